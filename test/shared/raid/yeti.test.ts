import fc from "fast-check";
import { expect, test } from "vitest";
import { ARENA } from "../../../shared/content/arena.ts";
import { distance, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { secondsToTicks, metres } from "../../../shared/math/units.ts";
import { decideBotInput } from "../../../shared/raid/bots/decide.ts";
import {
  ATTACK,
  botViewOf,
  createTestRaid,
  RIGHT,
  runIntent,
  startScriptedFight,
  startTestFight,
  UP,
  MECHANICS,
  woundOf,
  YETI,
} from "../../support/raid.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { roamRadiusOf } from "../../../shared/raid/arena-collision.ts";
import { markerOf } from "../../../shared/raid/mechanic.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";

const { phases } = DEFAULT_ENCOUNTER;
const BASICS = YETI.basics.map(({ mechanic }) => mechanic);
const KINDS = [...new Set([...BASICS, ...phases.flatMap(({ casts }) => casts)])];
/** Those on Normal that a lone hero has to get out of, or dash through. */
const DODGED = KINDS.filter(
  (kind) => !MECHANICS[kind].difficulty && ["avoid", "dash"].includes(markerOf(MECHANICS[kind])),
);
const YETI_ROAM_RADIUS = roamRadiusOf({ radius: metres(YETI.radius) });
const HARMLESS = { tuning: { bossHealth: 100, bossStrength: 1 } };
const NEAR = { x: 0, y: 3000 };

/** The casts made in a few minutes against heroes who keep running, with the Yeti at this percent of its health. */
function castsSeen(healthPercent, places, difficulty) {
  const raid = startTestFight(places, { tuning: { ...HARMLESS.tuning, weather: "cloudy" }, difficulty });
  raid.boss.fighter.setHealth(Math.ceil((raid.boss.fighter.getMaxHealth() * healthPercent) / 100));
  const seen = new Set();
  for (let tick = 0; tick < secondsToTicks(200); tick++) {
    for (const { fighter } of raid.state.heroes) fighter.heal(fighter.getMaxHealth());
    raid.tick(1, ...places.map(() => ({ ...runIntent(tick >> 2), throttle: tick % 900 < 450 ? 15 : 1 })));
    seen.add(raid.boss.action.kind);
  }
  return new Set(KINDS.filter((kind) => seen.has(kind) && !BASICS.includes(kind)));
}

test("the Yeti sleeps until somebody comes close", () => {
  const raid = createTestRaid([{ x: 0, y: 8500 }]);
  raid.tick(secondsToTicks(20));
  expect(raid.state.stage).toBe("sleeping");
  raid.until(() => raid.state.stage === "fighting", runIntent(UP));
  expect(raid.hero().y).toBeGreaterThan(ARENA.wakeRadius - 200);
});

test("in a private raid, neither a visit nor a blow wakes it", () => {
  const raid = createTestRaid([NEAR], { waitsForParty: true });
  raid.tick(secondsToTicks(3), ATTACK);
  expect([raid.state.stage, raid.hero().damage]).toEqual(["sleeping", 0]);
});

test("a private raid starts once everyone has stood in the ready circle, bots aside", () => {
  const inside = { x: ARENA.readyCircle.x, y: ARENA.readyCircle.y };
  const raid = createTestRaid([inside, NEAR], { waitsForParty: true });
  raid.command({ type: "addBot" });
  raid.tick(secondsToTicks(5));
  expect(raid.state.stage).toBe("sleeping");
  Object.assign(raid.hero(1), inside);
  raid.tick(ARENA.readyCircle.ticks);
  expect(raid.state.stage).toBe("fighting");
});

test("it chases its target, more slowly than a hero runs", () => {
  const raid = startTestFight([{ x: 6000, y: 0 }]);
  raid.until(() => raid.boss.action.kind === "chase");
  raid.boss.action.endTick = Infinity;
  raid.tick(secondsToTicks(1), runIntent(RIGHT));
  expect(raid.boss.x).toBeGreaterThan(1000);
  expect(raid.boss.x).toBeLessThan((raid.hero().x - 6000) / 2);
});

test("it stands still to cast the Horrid Spell, on the spot where its target is", () => {
  const raid = startTestFight([{ x: 6000, y: 0 }]);
  raid.boss.castsMade = phases[0].casts.indexOf("spell");
  raid.until(() => raid.boss.action.kind === "spell");
  const { x } = raid.boss;
  expect(raid.state.hazards[0].telegraph).toMatchObject({ shape: "circle", x: 6000, y: 0 });
  raid.tick(secondsToTicks(MECHANICS.spell.warning));
  expect([raid.boss.x, raid.health()]).toEqual([x, 500 - woundOf("spell")]);
});

test.each([
  ["swipe", 3000],
  ["leap", 13_000],
])("between spells it uses a %s on a hero %i mm away", (kind, y) => {
  const raid = startTestFight([{ x: 0, y }]);
  raid.boss.nextCastTick = Infinity;
  raid.until(() => raid.state.hazards.length > 0);
  expect(raid.boss.action.kind).toBe(kind);
});

test.each(DIFFICULTY_NAMES)(
  "on %s each phase has its own casts, and some of them need a party",
  (difficulty) => {
    const rank = (name) => DIFFICULTY_NAMES.indexOf(name ?? "normal");
    for (const [index, { casts }] of phases.entries()) {
      // At the very threshold of the next phase, which has not begun.
      const healthPercent = phases[index + 1]?.below ?? 1;
      const forTwo = casts.filter((kind) => rank(MECHANICS[kind].difficulty) <= rank(difficulty));
      const forOne = forTwo.filter((kind) => !MECHANICS[kind].minHeroes);
      expect(castsSeen(healthPercent, [NEAR, NEAR], difficulty)).toEqual(new Set(forTwo));
      expect(castsSeen(healthPercent, [NEAR], difficulty)).toEqual(new Set(forOne));
      expect(forOne.length).toBeLessThan(forTwo.length);
    }
  },
);

test("a new phase gives standing heroes a second wind", () => {
  const raid = startTestFight([NEAR]);
  raid.hero().fighter.setHealth(100);
  raid.boss.fighter.setHealth(Math.floor(raid.boss.fighter.getMaxHealth() / 2));
  raid.until(() => raid.state.phase === 1);
  expect(raid.health()).toBe(250);
});

test("it counts as flying while it leaps, and lands on its circle", () => {
  const raid = startScriptedFight([{ x: 0, y: 9000 }]);
  const { blastTick } = raid.cast("leap");
  raid.until(() => raid.state.tick === blastTick - 5);
  expect(raid.boss.fighter.flying).toBe(true);
  raid.tick(5);
  expect([raid.boss.fighter.flying, raid.boss.y]).toEqual([false, 9000]);
});

test.each(KINDS)("%s is shown for 0.9 s or more even at 200 ms of lag, and leaves an opening", (kind) => {
  for (const part of [kind, ...(MECHANICS[kind].with ?? [])])
    expect(secondsToTicks(MECHANICS[part].warning)).toBeGreaterThanOrEqual(secondsToTicks(0.9 + 0.2));
  expect(MECHANICS[kind].recovery).toBeGreaterThanOrEqual(0.5);
});

test.each(DODGED)("%s hurts a hero who stays, and can be escaped from anywhere", (kind) => {
  const heading = fc.integer({ min: 0, max: 255 });
  const places = fc
    .tuple(
      heading,
      fc.integer({ min: 0, max: YETI_ROAM_RADIUS }),
      heading,
      fc.integer({ min: 2000, max: 4200 }),
    )
    .map(([yetiSide, yetiOut, heroSide, gap]) => {
      const boss = moveAlong(ORIGIN, yetiSide, yetiOut);
      return { boss, hero: moveAlong(boss, heroSide, gap) };
    })
    .filter(({ hero }) => distance(hero, ORIGIN) <= ARENA.radius);

  const staying = startScriptedFight([NEAR]);
  staying.cast(kind);
  staying.until(() => staying.state.hazards.length === 0);
  expect(staying.health()).toBeLessThan(500);

  fc.assert(
    fc.property(places, fc.nat(), ({ boss, hero }, seed) => {
      const raid = startScriptedFight([hero], { seed });
      Object.assign(raid.boss, boss);
      raid.cast(kind);
      while (raid.state.hazards.length > 0)
        raid.tick(1, decideBotInput(botViewOf(raid.state, raid.hero()), ALLY_BOT_SKILL));
      expect(raid.health()).toBe(500);
      expect(distance(raid.boss, ORIGIN)).toBeLessThanOrEqual(YETI_ROAM_RADIUS + 2);
    }),
    { seed: 1, numRuns: 150 },
  );
});
