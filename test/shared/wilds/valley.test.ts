import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_LOOK, HERO_CLASSES } from "../../../shared/content/looks.ts";
import { WILDS } from "../../../shared/content/wilds/rules.ts";
import { VALLEY } from "../../../shared/content/wilds/valley.ts";
import { between, distance } from "../../../shared/math/geometry.ts";
import { NO_INTENT } from "../../../shared/raid/hero-body.ts";
import { announceWeather } from "../../../shared/weather/exposure.ts";
import { isInBounds, obstacleAt, stepWalker } from "../../../shared/wilds/ground.ts";
import {
  arrangeParty,
  entrantOf,
  isHerbGrown,
  partyOf,
  readProgress,
  reserveOf,
  standingsOf,
  throwLead,
  walk,
} from "../../../shared/wilds/index.ts";
import { Survey } from "../../../shared/wilds/survey.ts";
import {
  battle,
  contentWith,
  flee,
  foe,
  healths,
  moment,
  place,
  playOut,
  SPOT,
  stateOf,
  step,
  visit,
} from "../../support/wilds.ts";

const WEAK = { wild: [foe("mudcroak")] };
const CONTENT = contentWith(WEAK);
const ids = (members) => members.map(({ id }) => id);
const inMetres = ({ x, y }) => ({ x: x / 1000, y: y / 1000 });
const saved = ({ progress }) => readProgress(JSON.stringify(progress));

test("the route is clear, and every place, herb and fireside can be walked to", () => {
  const { route, places, herbs, braziers, camp } = VALLEY;
  const trodden = route
    .slice(1)
    .flatMap((to, leg) => [0, 1, 2, 3, 4].map((part) => between(route[leg], to, part / 5)));
  const survey = new Survey(VALLEY, camp.bed);
  const firesides = [camp, ...braziers].map(({ x, y }) => ({ x: x + 1500, y }));
  const spots = [...trodden, ...Object.values(places), ...Object.values(herbs), ...firesides];
  expect(spots.filter((spot) => !survey.reaches(spot))).toEqual([]);
});

test("whatever the inputs, a walker stays in the open, and a client predicts each step exactly", () => {
  const survey = new Survey(VALLEY, VALLEY.camp.bed);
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
        const wilds = visit(CONTENT, { look: { ...DEFAULT_LOOK, heroClass } });
        place(wilds, start);
        const predicted = { ...wilds.body };
        announceWeather(predicted, "storm");
        for (const held of intents) {
          for (let tick = 0; tick < 25; tick++) {
            walk(wilds, held, moment(0, "storm"));
            stepWalker(VALLEY, predicted, held);
          }
          expect(wilds.body).toEqual(predicted);
          expect(Object.values(predicted).every(Number.isInteger) && predicted.combo === 0).toBe(true);
          expect(isInBounds(VALLEY, predicted) && !obstacleAt(VALLEY, predicted)).toBe(true);
          expect(survey.reaches(survey.wayBack(predicted))).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("snow and storms slow a walker by a fifth", () => {
  const strides = ["cloudy", "snow", "storm"].map((weather) => {
    const wilds = visit(CONTENT, { at: moment(0, weather) });
    const from = { ...wilds.body };
    step(wilds, moment(0, weather));
    return distance(from, wilds.body);
  });
  expect(strides).toEqual([187, 150, 150]);
});

test("the member that is thrown leads, and the actor is hidden until the battle is over", () => {
  const wilds = visit(CONTENT);
  expect(throwLead(wilds, "hero", "t", moment()).events).toMatchObject([{ cause: "thrown", lead: "hero" }]);
  expect(wilds.fight.state.teams[0].party[0].combatant.name).toBe("Ayla");
  expect(stateOf(wilds)).toBe("fighting");
  const body = { ...wilds.body };
  step(wilds);
  expect(wilds.body).toEqual(body);
  expect(throwLead(wilds, "hero", "t", moment())).toEqual({ refusal: "in-battle" });
  expect(arrangeParty(wilds, ["hero"])).toEqual({ refusal: "in-battle" });
  playOut(wilds);
  expect(stateOf(wilds)).toBe("waiting");
  expect(ids(partyOf(wilds))).toEqual(["griffin", "hero", "mudcroak"]);
});

test("a throw needs a target within range, and a member who can stand", () => {
  const wilds = visit(CONTENT);
  const refusal = (member, target = "t") => throwLead(wilds, member, target, moment()).refusal;
  wilds.progress.members[0].health = 0;
  expect([refusal("griffin"), refusal("yeti"), refusal("hero", "constructor")]).toEqual([
    "member-down",
    "no-such-member",
    "no-such-target",
  ]);
  place(wilds, { ...SPOT, x: SPOT.x + 8.001 });
  expect(refusal("hero")).toBe("out-of-range");
  place(wilds, { ...SPOT, x: SPOT.x + 8 });
  expect(refusal("hero")).toBeUndefined();
});

test("a trainer challenges whoever steps into the zone, until beaten, and the first able member leads", () => {
  const wilds = visit(contentWith({ party: [foe("golem")] }, { detectionRadius: 3 }));
  expect(walk(wilds, NO_INTENT, moment())).toEqual([]);
  place(wilds, { ...SPOT, x: SPOT.x + 3.3 });
  expect(step(wilds, moment(), 128)).toEqual([]);
  for (const member of wilds.progress.members) member.health = 0;
  expect(step(wilds, moment(), 128)).toEqual([]);
  wilds.progress.members[1].health = 1;
  expect(step(wilds)).toMatchObject([{ type: "battle_started", cause: "spotted", lead: "hero" }]);
  expect(wilds.fight.state.teams[0].slots).toEqual([1]);
  playOut(wilds);
  expect(step(wilds, moment(1e9), 128)).toEqual([]);
});

test("after a defeat a trainer waits, and then until the player has stepped away, even across a reload", () => {
  const content = contentWith({ party: [foe("yeti", 30)] }, { detectionRadius: 5 });
  const loser = visit(content);
  battle(loser);
  const wilds = visit(content, { progress: saved(loser) });
  place(wilds, SPOT);
  for (let now = WILDS.truceMs - 1000; now < WILDS.truceMs + 9000; now += 1000)
    expect(step(wilds, moment(now))).toEqual([]);
  expect(step(wilds, moment(2 * WILDS.truceMs))).toMatchObject([{ cause: "spotted" }]);
});

test("an actor marked for removal goes only when beaten, and only for that player", () => {
  const content = contentWith(WEAK, { removeOnWin: true });
  const wilds = visit(content);
  throwLead(wilds, "hero", "t", moment());
  flee(wilds);
  expect(stateOf(wilds)).toBe("waiting");
  battle(wilds);
  expect([stateOf(wilds, 1e12), stateOf(visit(content))]).toEqual(["removed", "waiting"]);
  expect(throwLead(wilds, "hero", "t", moment())).toEqual({ refusal: "target-away" });
});

test.each([
  [WEAK, {}, "cloudy", 100_000],
  [WEAK, { removeOnWin: true }, "cloudy", 100_000],
  [WEAK, {}, "rain", 95_000],
  [{ party: WEAK.wild }, {}, "rain", 100_000],
])("%j %j, beaten in %s weather, returns after %i ms", (encounter, target, weather, backAt) => {
  const wilds = visit(contentWith(encounter, { ...target, returnSeconds: 100 }));
  battle(wilds, moment(0, weather));
  expect(standingsOf(wilds, backAt - 1).t).toMatchObject({ state: "away", backAt });
  expect(stateOf(wilds, backAt)).toBe("waiting");
});

test("a gate neither fights nor challenges until its targets are beaten, and a shared encounter beats only one", () => {
  const { t } = CONTENT.targets;
  const targets = { t, u: t, gate: { ...t, beatFirst: ["t", "u"], detectionRadius: 5000 } };
  const wilds = visit({ ...CONTENT, targets });
  battle(wilds);
  expect(standingsOf(wilds, 0).gate).toMatchObject({ state: "locked", waitsFor: ["u"] });
  expect(throwLead(wilds, "hero", "gate", moment())).toEqual({ refusal: "target-locked" });
  expect(step(wilds)).toEqual([]);
  battle(wilds, moment(), "u");
  expect(step(wilds)).toMatchObject([{ target: "gate" }]);
});

test("health carries over exactly, and as a share when the level rises", () => {
  const wilds = visit(contentWith({ wild: [foe("thief", 4)] }));
  throwLead(wilds, "hero", "t", moment());
  const { combatant } = wilds.fight.state.teams[0].party[0];
  playOut(wilds);
  expect(combatant.health).toBeLessThan(combatant.maxHealth);
  const healthAt = (lvl) => {
    const later = visit(wilds.content, { lvl, progress: saved(wilds) });
    return entrantOf(later, partyOf(later)[1]).combatant.health;
  };
  expect([healthAt(5), healthAt(10)]).toEqual([combatant.health, 2 * combatant.health]);
});

test.each([
  ["cloudy", 120_000],
  ["rain", 60_000],
])("a herb mends those who stand, is not wasted, and in %s weather grows again in %i ms", (weather, ms) => {
  const wilds = visit(CONTENT);
  const stand = () => walk(wilds, NO_INTENT, moment(0, weather));
  place(wilds, inMetres(VALLEY.herbs.shore));
  wilds.progress.members[0].health = 0;
  expect(stand()).toEqual([]);
  wilds.progress.members[1].health = 0.25;
  expect([stand(), stand()]).toEqual([[{ type: "herb_picked", herb: "shore" }], []]);
  expect(healths(wilds)).toEqual([0, 0.75]);
  expect([ms - 1, ms].map((now) => isHerbGrown(wilds.progress, "shore", now))).toEqual([false, true]);
});

test("the cold of a snowy night sends a player back to camp, unharmed, unless a fire is near", () => {
  function after30Seconds(spot, at) {
    const wilds = visit(CONTENT);
    place(wilds, spot);
    const events = Array.from({ length: 900 }, () => walk(wilds, NO_INTENT, at)).flat();
    return { events, at: wilds.progress.at, healths: healths(wilds) };
  }
  const night = moment(0, "snow", 1);
  expect(after30Seconds(SPOT, night)).toEqual({
    events: [{ type: "frozen" }],
    at: VALLEY.camp.bed,
    healths: [1, 1],
  });
  expect(after30Seconds(inMetres(VALLEY.braziers[0]), night).events).toEqual([]);
  expect(after30Seconds(inMetres(VALLEY.camp.bed), night).events).toEqual([]);
  expect(after30Seconds(SPOT, moment(0, "snow", 12)).events).toEqual([]);
  expect(after30Seconds(SPOT, moment(0, "rain", 1)).events).toEqual([]);
});

const join = (wilds, ...species) =>
  wilds.progress.members.push(...species.map((id) => ({ id, health: 1, inReserve: false })));

test("each wild species joins once, at the hero's level, and past six waits in reserve", () => {
  const wilds = visit(
    contentWith({ wild: [foe("griffin"), foe("golem", 1, { nature: "rash" }), foe("yeti")] }),
    { lvl: 20 },
  );
  join(wilds, "dragon", "assassin", "tidecoil");
  expect([1, 2, 3].map(() => battle(wilds).rewards.recruit)).toEqual([
    { species: "golem", inReserve: false },
    { species: "yeti", inReserve: true },
    undefined,
  ]);
  expect(entrantOf(wilds, partyOf(wilds)[5])).toMatchObject({
    combatant: { lvl: 20 },
    nature: { id: "rash" },
  });
  expect(
    battle(visit(contentWith({ ...WEAK, rewards: { recruit: false } }))).rewards.recruit,
  ).toBeUndefined();

  const all = ids(wilds.progress.members);
  for (const bad of [[], ["yeti"], ["hero", "hero"], ["hero", "mudcroak"], all])
    expect(arrangeParty(wilds, bad)).toEqual({ refusal: "bad-party" });
  expect(ids(wilds.progress.members)).toEqual(all);
  arrangeParty(wilds, ["yeti", "hero"]);
  expect(ids(partyOf(wilds))).toEqual(["yeti", "hero"]);
  expect(reserveOf(wilds)).toHaveLength(5);
});

test("progress outlives removed content, and loses nothing when it comes back", () => {
  const own = { species: { newt: { basedOn: "mudcroak" } }, natures: { odd: { names: "Odd" } } };
  const content = contentWith({ wild: [foe("newt", 1, { nature: "odd" })] }, { removeOnWin: true }, own);
  const first = visit(content);
  battle(first);
  first.progress.members[0].nature = "odd";

  const without = visit({ ...CONTENT, targets: { other: CONTENT.targets.t } }, { progress: saved(first) });
  expect(ids(partyOf(without))).toEqual(["griffin", "hero"]);
  expect(battle(without, moment(), "other").outcome).toBe("PLAYER_WON");
  join(without, "dragon", "golem", "yeti");
  arrangeParty(without, ids(partyOf(without)).reverse());

  const back = visit(content, { progress: saved(without) });
  expect(stateOf(back)).toBe("removed");
  expect(partyOf(back)).toHaveLength(6);
  expect(reserveOf(back)).toMatchObject([{ id: "newt", nature: "odd" }]);
});

test("a later version's progress is refused, and a saved spot that is now blocked gives way to the camp", () => {
  const progress = saved(visit(CONTENT));
  expect(() => readProgress(JSON.stringify({ ...progress, version: 2 }))).toThrow("version 2");
  const { x, y } = VALLEY.obstacles[0];
  expect(visit(CONTENT, { progress: { ...progress, at: { x, y } } }).body).toMatchObject(VALLEY.camp.bed);
});
