import fc from "fast-check";
import { expect, test } from "vitest";
import { ARENA } from "../../../shared/content/arena.ts";
import { YETI_ATTACKS } from "../../../shared/content/yeti.ts";
import { distance, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { decideBotInput } from "../../../shared/raid/bots/decide.ts";
import { YETI_ROAM_RADIUS } from "../../../shared/raid/yeti-attacks.ts";
import {
  ATTACK,
  botViewOf,
  createTestRaid,
  RIGHT,
  runIntent,
  startScriptedFight,
  startTestFight,
  UP,
} from "../../support/raid.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";

const KINDS = Object.keys(YETI_ATTACKS);
const HARMLESS = { tuning: { bossHealth: 100, bossStrength: 1 } };
const NEAR = { x: 0, y: 3000 };

/** The attacks made in a minute against heroes who keep running, with the Yeti at this share of its health. */
function attacksSeen(healthShare, places) {
  const raid = startTestFight(places, HARMLESS);
  raid.boss.fighter.setHealth(Math.floor(raid.boss.fighter.getMaxHealth() * healthShare));
  const seen = new Set();
  for (let tick = 0; tick < secondsToTicks(120); tick++) {
    raid.tick(1, ...places.map(() => ({ ...runIntent(tick >> 2), throttle: tick % 900 < 450 ? 15 : 1 })));
    seen.add(raid.boss.action.kind);
  }
  return KINDS.filter((kind) => seen.has(kind));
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
  raid.tick(secondsToTicks(1), runIntent(RIGHT));
  expect(raid.boss.x).toBeGreaterThan(1000);
  expect(raid.boss.x).toBeLessThan((raid.hero().x - 6000) / 2);
});

test("it stands still to cast the Horrid Spell, on the spot where its target is", () => {
  const raid = startTestFight([{ x: 6000, y: 0 }]);
  raid.until(() => raid.boss.action.kind === "spell");
  const { x } = raid.boss;
  expect(raid.state.hazards[0].telegraph).toMatchObject({ shape: "circle", x: 6000, y: 0 });
  raid.tick(YETI_ATTACKS.spell.windupTicks);
  expect([raid.boss.x, raid.health()]).toEqual([x, 360]);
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

test("each phase adds its attacks, and the marked circle needs a party", () => {
  const first = ["swipe", "spell", "leap"];
  expect(attacksSeen(0.67, [NEAR, NEAR])).toEqual(first);
  expect(attacksSeen(0.66, [NEAR, NEAR])).toEqual([...first, "charge", "shards"]);
  expect(attacksSeen(0.33, [NEAR, NEAR])).toEqual(KINDS);
  expect(attacksSeen(0.33, [NEAR])).toEqual([...first, "charge", "shards", "ring"]);
});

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
  expect(YETI_ATTACKS[kind].windupTicks).toBeGreaterThanOrEqual(secondsToTicks(0.9 + 0.2));
  expect(YETI_ATTACKS[kind].recoveryTicks).toBeGreaterThanOrEqual(secondsToTicks(0.5));
});

test.each(KINDS)("%s hurts a hero who stays, and can be escaped from anywhere", (kind) => {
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
