import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_LOOK, HERO_CLASSES } from "../../../shared/content/looks.ts";
import { WILDS_RULES } from "../../../shared/content/wilds/rules.ts";
import { VALLEY } from "../../../shared/content/wilds/valley.ts";
import { distance, lerpPoint } from "../../../shared/math/geometry.ts";
import { NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";
import { scheduleBodyWeather } from "../../../shared/weather/body-weather.ts";
import { WalkingDistanceMap } from "../../../shared/wilds/distance-map.ts";
import {
  allTargetStatuses,
  arrangeParty,
  isHerbGrown,
  memberFighterSetup,
  readProgress,
  reserveMembers,
  startFightByThrow,
  stepWilds,
  wildsParty,
} from "../../../shared/wilds/index.ts";
import { isInBounds, obstacleAt, stepWalker } from "../../../shared/wilds/walker-collision.ts";
import {
  contentWithEncounter,
  enterTestWilds,
  fightTarget,
  fleeBattle,
  foeEntry,
  partyHealths,
  placePlayer,
  playBattleToEnd,
  TARGET_POSITION,
  targetState,
  timeAndSky,
  walkOneStep,
} from "../../support/wilds.ts";

const WEAK = { wild: [foeEntry("mudcroak")] };
const CONTENT = contentWithEncounter(WEAK);
const ids = (members) => members.map(({ id }) => id);
const inMetres = ({ x, y }) => ({ x: x / 1000, y: y / 1000 });
const saved = ({ progress }) => readProgress(JSON.stringify(progress));

test("the route is clear, and every place, herb and fireside can be walked to", () => {
  const { route, places, herbs, braziers, camp } = VALLEY;
  const trodden = route
    .slice(1)
    .flatMap((to, leg) => [0, 1, 2, 3, 4].map((part) => lerpPoint(route[leg], to, part / 5)));
  const survey = new WalkingDistanceMap(VALLEY, camp.bed);
  const firesides = [camp, ...braziers].map(({ x, y }) => ({ x: x + 1500, y }));
  const spots = [...trodden, ...Object.values(places), ...Object.values(herbs), ...firesides];
  expect(spots.filter((spot) => !survey.reaches(spot))).toEqual([]);
});

test("whatever the inputs, a walker stays in the open, and a client predicts each step exactly", () => {
  const survey = new WalkingDistanceMap(VALLEY, VALLEY.camp.bed);
  const intent = fc.record({
    heading: fc.nat(255),
    throttle: fc.integer({ min: 8, max: 15 }),
    buttons: fc.nat(3),
  });
  const starts = fc.constantFrom({ x: 0, y: -39 }, { x: -32, y: -37 }, { x: -27, y: 19 }, { x: 33, y: 48 });
  fc.assert(
    fc.property(
      starts,
      fc.constantFrom(...HERO_CLASSES),
      fc.array(intent, { minLength: 6 }),
      (start, heroClass, intents) => {
        const wilds = enterTestWilds(CONTENT, { look: { ...DEFAULT_LOOK, heroClass } });
        placePlayer(wilds, start);
        const predicted = { ...wilds.body };
        scheduleBodyWeather(predicted, "storm");
        for (const held of intents) {
          for (let tick = 0; tick < 25; tick++) {
            stepWilds(wilds, held, timeAndSky(0, "storm"));
            stepWalker(VALLEY, predicted, held);
          }
          expect(wilds.body).toEqual(predicted);
          expect(Object.values(predicted).every(Number.isInteger) && predicted.combo === 0).toBe(true);
          expect(isInBounds(VALLEY, predicted) && !obstacleAt(VALLEY, predicted)).toBe(true);
          expect(survey.reaches(survey.nextStepToStart(predicted))).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("snow and storms slow a walker by a fifth", () => {
  const strides = ["cloudy", "snow", "storm"].map((weather) => {
    const wilds = enterTestWilds(CONTENT, { at: timeAndSky(0, weather) });
    const from = { ...wilds.body };
    walkOneStep(wilds, timeAndSky(0, weather));
    return distance(from, wilds.body);
  });
  expect(strides).toEqual([187, 150, 150]);
});

test("the member that is thrown leads, and the actor is hidden until the battle is over", () => {
  const wilds = enterTestWilds(CONTENT);
  expect(startFightByThrow(wilds, "hero", "t", timeAndSky()).events).toMatchObject([
    { cause: "thrown", lead: "hero" },
  ]);
  expect(wilds.fight.state.teams[0].party[0].combatant.name).toBe("Ayla");
  expect(targetState(wilds)).toBe("fighting");
  const body = { ...wilds.body };
  walkOneStep(wilds);
  expect(wilds.body).toEqual(body);
  expect(startFightByThrow(wilds, "hero", "t", timeAndSky())).toEqual({ refusal: "in-battle" });
  expect(arrangeParty(wilds, ["hero"])).toEqual({ refusal: "in-battle" });
  playBattleToEnd(wilds);
  expect(targetState(wilds)).toBe("waiting");
  expect(ids(wildsParty(wilds))).toEqual(["griffin", "hero", "mudcroak"]);
});

test("a throw needs a target within range, and a member who can stand", () => {
  const wilds = enterTestWilds(CONTENT);
  const refusal = (member, target = "t") => startFightByThrow(wilds, member, target, timeAndSky()).refusal;
  wilds.progress.members[0].health = 0;
  expect([refusal("griffin"), refusal("yeti"), refusal("hero", "constructor")]).toEqual([
    "member-down",
    "no-such-member",
    "no-such-target",
  ]);
  placePlayer(wilds, { ...TARGET_POSITION, x: TARGET_POSITION.x + 8.001 });
  expect(refusal("hero")).toBe("out-of-range");
  placePlayer(wilds, { ...TARGET_POSITION, x: TARGET_POSITION.x + 8 });
  expect(refusal("hero")).toBeUndefined();
});

test("a trainer challenges whoever steps into the zone, until beaten, and the first able member leads", () => {
  const wilds = enterTestWilds(contentWithEncounter({ party: [foeEntry("golem")] }, { detectionRadius: 3 }));
  expect(stepWilds(wilds, NEUTRAL_INPUT, timeAndSky())).toEqual([]);
  placePlayer(wilds, { ...TARGET_POSITION, x: TARGET_POSITION.x + 3.3 });
  expect(walkOneStep(wilds, timeAndSky(), 128)).toEqual([]);
  for (const member of wilds.progress.members) member.health = 0;
  expect(walkOneStep(wilds, timeAndSky(), 128)).toEqual([]);
  wilds.progress.members[1].health = 1;
  expect(walkOneStep(wilds)).toMatchObject([{ type: "battle_started", cause: "spotted", lead: "hero" }]);
  expect(wilds.fight.state.teams[0].slots).toEqual([1]);
  playBattleToEnd(wilds);
  expect(walkOneStep(wilds, timeAndSky(1e9), 128)).toEqual([]);
});

test("after a defeat a trainer waits, and then until the player has stepped away, even across a reload", () => {
  const content = contentWithEncounter({ party: [foeEntry("yeti", 30)] }, { detectionRadius: 5 });
  const loser = enterTestWilds(content);
  fightTarget(loser);
  const wilds = enterTestWilds(content, { progress: saved(loser) });
  placePlayer(wilds, TARGET_POSITION);
  for (let now = WILDS_RULES.truceMs - 1000; now < WILDS_RULES.truceMs + 9000; now += 1000)
    expect(walkOneStep(wilds, timeAndSky(now))).toEqual([]);
  expect(walkOneStep(wilds, timeAndSky(2 * WILDS_RULES.truceMs))).toMatchObject([{ cause: "spotted" }]);
});

test("an actor marked for removal goes only when beaten, and only for that player", () => {
  const content = contentWithEncounter(WEAK, { removeOnWin: true });
  const wilds = enterTestWilds(content);
  startFightByThrow(wilds, "hero", "t", timeAndSky());
  fleeBattle(wilds);
  expect(targetState(wilds)).toBe("waiting");
  fightTarget(wilds);
  expect([targetState(wilds, 1e12), targetState(enterTestWilds(content))]).toEqual(["removed", "waiting"]);
  expect(startFightByThrow(wilds, "hero", "t", timeAndSky())).toEqual({ refusal: "target-away" });
});

test.each([
  [WEAK, {}, "cloudy", 100_000],
  [WEAK, { removeOnWin: true }, "cloudy", 100_000],
  [WEAK, {}, "rain", 95_000],
  [{ party: WEAK.wild }, {}, "rain", 100_000],
])("%j %j, beaten in %s weather, returns after %i ms", (encounter, target, weather, backAt) => {
  const wilds = enterTestWilds(contentWithEncounter(encounter, { ...target, returnSeconds: 100 }));
  fightTarget(wilds, timeAndSky(0, weather));
  expect(allTargetStatuses(wilds, backAt - 1).t).toMatchObject({ state: "away", backAt });
  expect(targetState(wilds, backAt)).toBe("waiting");
});

test("a gate neither fights nor challenges until its targets are beaten, and a shared encounter beats only one", () => {
  const { t } = CONTENT.targets;
  const targets = { t, u: t, gate: { ...t, beatFirst: ["t", "u"], detectionRadius: 5000 } };
  const wilds = enterTestWilds({ ...CONTENT, targets });
  fightTarget(wilds);
  expect(allTargetStatuses(wilds, 0).gate).toMatchObject({ state: "locked", waitsFor: ["u"] });
  expect(startFightByThrow(wilds, "hero", "gate", timeAndSky())).toEqual({ refusal: "target-locked" });
  expect(walkOneStep(wilds)).toEqual([]);
  fightTarget(wilds, timeAndSky(), "u");
  expect(walkOneStep(wilds)).toMatchObject([{ target: "gate" }]);
});

test("health carries over exactly, and as a share when the level rises", () => {
  const wilds = enterTestWilds(contentWithEncounter({ wild: [foeEntry("thief", 4)] }));
  startFightByThrow(wilds, "hero", "t", timeAndSky());
  const { combatant } = wilds.fight.state.teams[0].party[0];
  playBattleToEnd(wilds);
  expect(combatant.health).toBeLessThan(combatant.maxHealth);
  const healthAt = (lvl) => {
    const later = enterTestWilds(wilds.content, { lvl, progress: saved(wilds) });
    return memberFighterSetup(later, wildsParty(later)[1]).combatant.health;
  };
  expect([healthAt(5), healthAt(10)]).toEqual([combatant.health, 2 * combatant.health]);
});

test.each([
  ["cloudy", 120_000],
  ["rain", 60_000],
])(
  "a herb heals those who have not fainted, is not wasted, and in %s weather grows again in %i ms",
  (weather, ms) => {
    const wilds = enterTestWilds(CONTENT);
    const stand = () => stepWilds(wilds, NEUTRAL_INPUT, timeAndSky(0, weather));
    placePlayer(wilds, inMetres(VALLEY.herbs.shore));
    wilds.progress.members[0].health = 0;
    expect(stand()).toEqual([]);
    wilds.progress.members[1].health = 0.25;
    expect([stand(), stand()]).toEqual([[{ type: "herb_picked", herb: "shore" }], []]);
    expect(partyHealths(wilds)).toEqual([0, 0.75]);
    expect([ms - 1, ms].map((now) => isHerbGrown(wilds.progress, "shore", now))).toEqual([false, true]);
  },
);

test("the cold of a snowy night sends a player back to camp, unharmed, unless a fire is near", () => {
  function after30Seconds(spot, at) {
    const wilds = enterTestWilds(CONTENT);
    placePlayer(wilds, spot);
    const events = Array.from({ length: 900 }, () => stepWilds(wilds, NEUTRAL_INPUT, at)).flat();
    return { events, at: wilds.progress.at, healths: partyHealths(wilds) };
  }
  const night = timeAndSky(0, "snow", 1);
  expect(after30Seconds(TARGET_POSITION, night)).toEqual({
    events: [{ type: "frozen" }],
    at: VALLEY.camp.bed,
    healths: [1, 1],
  });
  expect(after30Seconds(inMetres(VALLEY.braziers[0]), night).events).toEqual([]);
  expect(after30Seconds(inMetres(VALLEY.camp.bed), night).events).toEqual([]);
  expect(after30Seconds(TARGET_POSITION, timeAndSky(0, "snow", 12)).events).toEqual([]);
  expect(after30Seconds(TARGET_POSITION, timeAndSky(0, "rain", 1)).events).toEqual([]);
});

const join = (wilds, ...species) =>
  wilds.progress.members.push(...species.map((id) => ({ id, health: 1, inReserve: false })));

test("each wild species joins once, at the hero's level, and past six waits in reserve", () => {
  const wilds = enterTestWilds(
    contentWithEncounter({
      wild: [foeEntry("griffin"), foeEntry("golem", 1, { nature: "rash" }), foeEntry("yeti")],
    }),
    { lvl: 20 },
  );
  join(wilds, "dragon", "assassin", "tidecoil");
  expect([1, 2, 3].map(() => fightTarget(wilds).rewards.recruit)).toEqual([
    { species: "golem", inReserve: false },
    { species: "yeti", inReserve: true },
    undefined,
  ]);
  expect(memberFighterSetup(wilds, wildsParty(wilds)[5])).toMatchObject({
    combatant: { lvl: 20 },
    nature: { id: "rash" },
  });
  expect(
    fightTarget(enterTestWilds(contentWithEncounter({ ...WEAK, rewards: { recruit: false } }))).rewards
      .recruit,
  ).toBeUndefined();

  const all = ids(wilds.progress.members);
  for (const bad of [[], ["yeti"], ["hero", "hero"], ["hero", "mudcroak"], all])
    expect(arrangeParty(wilds, bad)).toEqual({ refusal: "bad-party" });
  expect(ids(wilds.progress.members)).toEqual(all);
  arrangeParty(wilds, ["yeti", "hero"]);
  expect(ids(wildsParty(wilds))).toEqual(["yeti", "hero"]);
  expect(reserveMembers(wilds)).toHaveLength(5);
});

test("progress outlives removed content, and loses nothing when it comes back", () => {
  const own = { species: { newt: { basedOn: "mudcroak" } }, natures: { odd: { names: "Odd" } } };
  const content = contentWithEncounter(
    { wild: [foeEntry("newt", 1, { nature: "odd" })] },
    { removeOnWin: true },
    own,
  );
  const first = enterTestWilds(content);
  fightTarget(first);
  first.progress.members[0].nature = "odd";

  const without = enterTestWilds(
    { ...CONTENT, targets: { other: CONTENT.targets.t } },
    { progress: saved(first) },
  );
  expect(ids(wildsParty(without))).toEqual(["griffin", "hero"]);
  expect(fightTarget(without, timeAndSky(), "other").outcome).toBe("PLAYER_WON");
  join(without, "dragon", "golem", "yeti");
  arrangeParty(without, ids(wildsParty(without)).reverse());

  const back = enterTestWilds(content, { progress: saved(without) });
  expect(targetState(back)).toBe("removed");
  expect(wildsParty(back)).toHaveLength(6);
  expect(reserveMembers(back)).toMatchObject([{ id: "newt", nature: "odd" }]);
});

test("a later version's progress is refused, and a saved spot that is now blocked gives way to the camp", () => {
  const progress = saved(enterTestWilds(CONTENT));
  expect(() => readProgress(JSON.stringify({ ...progress, version: 2 }))).toThrow("version 2");
  const { x, y } = VALLEY.obstacles[0];
  expect(enterTestWilds(CONTENT, { progress: { ...progress, at: { x, y } } }).body).toMatchObject(
    VALLEY.camp.bed,
  );
});
