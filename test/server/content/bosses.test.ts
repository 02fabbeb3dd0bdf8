import { Encoder } from "@colyseus/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOSS_LIMITS } from "../../../server/content/bosses/limits.ts";
import "../../../server/rooms/raid/raid-room.ts";
import { inflate } from "../../../server/util/inflate.ts";
import { ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { MAX_HAZARDS } from "../../../shared/content/enemy-rules.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { createRaidWriter } from "../../../server/rooms/raid/raid-writer.ts";
import { RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import { bossWith, loadBoss, loadContentFiles, SLAM } from "../../support/content.ts";
import { startTestFight } from "../../support/raid.ts";
import { recordRaid, replayFileOf } from "../../support/replays.ts";

const slam = (fields) => bossWith({ slam: { ...SLAM, ...fields } });
const beside = (keys) => bossWith(undefined, keys);
const phases = (...list) => beside({ phases: list.map((phase) => ({ casts: ["slam"], ...phase })) });
const obstacle = (x, y) => beside({ obstacles: [{ x, y, radius: 1 }] });
const CALL = { warning: 1, summon: { species: ["werewolf"], count: 1 } };
const werewolf = (fields, bite = {}) =>
  bossWith(
    { call: CALL, bite: { ...SLAM, ...bite } },
    { creatures: { werewolf: { attack: "bite", ...fields } } },
  );
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** Each of these mechanics names the one after it. */
const linked = (count, link) =>
  Object.fromEntries(
    times(count, (at) => [`m${at}`, { ...SLAM, ...(at + 1 < count && link(`m${at + 1}`)) }]),
  );
const EVERYONE = { ...SLAM, heroes: { count: 8 } };
const puddles = (seconds) => ({ ...EVERYONE, lingers: { seconds, damage: 1 } });

test.each(Object.values(ENCOUNTERS))(
  "a copy of $id passes every rule, and loads as it is",
  ({ id, ...boss }) => {
    expect(loadBoss(boss), id).toEqual({ said: [], encounter: { ...boss, id: "b" } });
  },
);

test("what a boss leaves out is filled in", () => {
  const { encounter, said } = loadBoss({
    look: { arena: "caldera" },
    boss: { species: "dragon", height: 8 },
    sky: { hour: 12 },
    phases: [
      { casts: ["call-pack"], pause: 5 },
      { below: 50, casts: ["call-pack"], names: { fr: "Fin" } },
    ],
    mechanics: { "call-pack": CALL },
    difficulties: { hard: { pauses: 80 } },
  });
  expect(said).toEqual([]);
  expect(encounter).toMatchObject({
    boss: { health: 1200, strength: 100, radius: 3, basics: [{ within: 5.2 }, { beyond: 7 }] },
    sky: { weather: "heatwave", hour: 12 },
    phases: [{ names: { en: "Phase 1" } }, { names: { en: "Fin", fr: "Fin" }, pause: 5, rest: 1.2 }],
    mechanics: { "call-pack": { names: { en: "Call pack", fr: "Call pack" } } },
    creatures: { werewolf: { health: 100, attack: "basic-bite" } },
    difficulties: { hard: { pauses: 80, health: [105, 115, 125] }, normal: { pauses: 100 } },
  });
  // Or its hash would differ in a replay.
  expect(JSON.parse(JSON.stringify(encounter))).toStrictEqual(encounter);
});

test.each([
  ["phases[0].casts[0]", /no mechanic "slm". Did you mean "slam"/, phases({ casts: ["slm"] })],
  ["phases[0].casts.slm", /Did you mean "slam"/, phases({ casts: { slm: 1 } })],
  ["slam.with[0]", /no mechanic "constructor"/, slam({ with: ["constructor"] })],
  ["slam.onFail", /Did you mean "slam"/, slam({ onFail: "Slam" })],
  ["interludes[0].mechanic", /Did you mean/, beside({ interludes: [{ below: 5, mechanic: "slan" }] })],
  ["werewolf.attack", /Did you mean "bite"/, werewolf({ attack: "byte" })],
  ["creatures.wolf", /Did you mean "werewolf"/, beside({ creatures: { wolf: {} } })],
  ["shape.angel", /Did you mean "angle"/, slam({ shape: { radius: 2, angel: 90 } })],
  ["shape.width", /this key is missing/, slam({ shape: { length: 2 } })],
  ["slam.at", /Did you mean "hero"/, slam({ at: "heroes" })],
  ["damage[1]", /Remove the quotes/, slam({ damage: [1, "2"] })],
  ["look.skin", /a colour is written/, beside({ look: { skin: "red" } })],
  ["mechanics.roar", /keeps this id/, bossWith({ roar: SLAM })],
  ["mechanics.slam", /starts itself/, slam({ next: "slam" })],

  ["slam.needs", /nothing unless "judge"/, slam({ needs: 2 })],
  ["shape.inner", /leaves no area/, slam({ shape: { radius: 2, inner: 2 } })],
  ["slam.follows", /after its blast/, slam({ follows: 3 })],
  ["slam.follows", /only with "at": "hero"/, slam({ at: "self", follows: 1 })],
  ["slam.offset", /"follows" keeps/, slam({ follows: 1, offset: 2 })],
  [
    "slam.turn",
    /"follows" points/,
    slam({ at: "self", shape: { length: 9, width: 2 }, follows: 1, turn: 9 }),
  ],
  ["slam.at", /beside "scatter"/, slam({ scatter: 3 })],
  ["slam.aim", /a round area/, slam({ aim: "random" })],
  ["slam.heroes", /Add "at": "hero"/, slam({ at: "self", heroes: { count: 2 } })],
  ["slam.repeat", /all be the same/, slam({ repeat: { count: 2 } })],
  ["repeat.grow", /"radius"/, slam({ shape: { length: 2, width: 2 }, repeat: { count: 2, grow: 1 } })],
  ["slam.travel", /lands with the blast/, slam({ travel: 3 })],
  ["slam.lingers", /do nothing/, slam({ lingers: { seconds: 1 } })],
  ["lingers.solid", /only a disc/, slam({ shape: undefined, lingers: { seconds: 1, solid: true } })],
  ["slam.pierces", /no escape/, slam({ judge: "still", pierces: true })],
  ["slam.judge", /needs a "shape"/, slam({ judge: "count", shape: undefined })],
  ["slam.judge", /Add "follows": 2/, slam({ judge: "others" })],
  ["slam.judge", /nothing to hide behind/, slam({ judge: "sheltered" })],
  ["slam.judge", /no creature to kill/, slam({ judge: "creatures" })],
  ["slam.judge", /a chain is judged/, slam({ heroes: { pick: "pairs" }, judge: "share" })],
  ["heroes.pick", /a chain needs/, slam({ heroes: { pick: "pairs" }, at: "self" })],
  ["slam.from", /cannot be struck/, slam({ judge: "blows", from: "below" })],
  ["call.onFail", /nobody can fail/, bossWith({ call: { ...CALL, onFail: "slam" }, slam: SLAM })],
  [
    "part.from",
    /a part of an attack/,
    bossWith({ a: { ...SLAM, with: ["part"] }, part: { ...SLAM, from: "above" } }),
  ],
  ["bite.next", /a creature's attack/, werewolf({}, { next: "call" })],
  ["werewolf.dive", /does not fly/, werewolf({ dive: "call" })],
  ["werewolf.range", /stops 1.8 m/, werewolf({ range: 1 })],
  [
    "basics[0].within",
    /ever in range/,
    beside({ boss: { species: "yeti", basics: [{ mechanic: "slam", within: 1 }] } }),
  ],

  ["phases[0].below", /begins with the fight/, phases({ below: 50 })],
  ["phases[1]", /never begins/, phases({}, {})],
  ["phases[1].below", /never below 0/, phases({}, { below: 0 })],
  ["phases[3].below", /less than the 40/, phases({}, { below: 40 }, { after: 9 }, { below: 60 })],
  ["phases[2].after", /more than the 60/, phases({}, { after: 60 }, { after: 30 })],
  ["phases[1].casts", /empty/, phases({}, { below: 50, casts: {} })],
  ["phases[0].casts", /empty/, phases({ casts: [] })],
  [
    "interludes[1].below",
    /20 at most/,
    beside({ interludes: [20, 60].map((below) => ({ below, mechanic: "slam" })) }),
  ],
  ["obstacles[0]", /on the boss/, obstacle(2, 2)],
  ["obstacles[0]", /ready circle/, obstacle(-5, 2)],
  ["obstacles[0]", /where heroes appear/, obstacle(8, 8)],
  ["obstacles[0]", /outside the arena/, obstacle(14, 14)],

  ["mechanics", /60 at most/, bossWith(linked(61, () => ({})))],
  ["mechanics.m0", /5 deep/, bossWith(linked(5, (id) => ({ onPass: id })))],
  ["mechanics.m0", /60 deep/, bossWith(linked(60, (id) => ({ with: times(8, () => id) })))],
  ["m0.next", /more than 10 attacks/, bossWith(linked(11, (next) => ({ next })))],
  ["mechanics.slam", /over 64 of "slam"/, slam({ ...EVERYONE, repeat: { count: 9, every: 1 } })],
  ["mechanics.a", /more than 64 areas/, bossWith({ a: { ...EVERYONE, onFail: "c" }, c: EVERYONE })],
  ["phases[0].casts", /on nightmare, .* left by the casts/, slam(puddles(21))],
  ["phases[0].casts", /belongs in an interlude/, slam({ lingers: { seconds: 3600, damage: 1 } })],
  ["creatures.werewolf", /of creatures/, werewolf({}, puddles(20))],
  [
    "interludes",
    /left by interludes/,
    bossWith(
      { slam: SLAM, pit: puddles(3600) },
      { interludes: times(7, () => ({ below: 50, mechanic: "pit" })) },
    ),
  ],
])("a mistake at %s is refused with %s", (path, words, boss) => {
  const { encounter, said } = loadBoss(boss);
  expect(said).toEqual([expect.stringMatching(words)]);
  expect(said[0]).toMatch(/^a\.json:1:\d+: error: bosses\.b\./);
  expect([said[0].includes(`.${path}: `), encounter]).toEqual([true, undefined]);
});

test.each([
  [/spare: nothing uses it/, bossWith({ slam: SLAM, spare: SLAM })],
  [/slam: it has no effect/, slam({ damage: undefined })],
  [/griffin: no mechanic has it/, beside({ creatures: { griffin: {} } })],
])("%s is only a warning", (words, boss) => {
  expect(loadBoss(boss)).toEqual({ said: [expect.stringMatching(words)], encounter: expect.anything() });
});

test("a built-in boss's id, a copy of its file, and one boss too many are refused", () => {
  const tooMany = Object.fromEntries(times(BOSS_LIMITS.bosses + 2, (index) => [`b${index}`, bossWith()]));
  expect(
    loadContentFiles({ bosses: { golem: bossWith() } }, ENCOUNTERS.golem, { bosses: tooMany }).said,
  ).toEqual([
    expect.stringContaining('keeps the id "golem" for itself'),
    expect.stringContaining('Put it in { "bosses"'),
    expect.stringContaining("b50: there may be 50 bosses at most"),
  ]);
});

test("no value anywhere in a boss makes the loader throw, or fall back on zod's own words", () => {
  const bosses = (value) => [
    ...[
      value,
      bossWith({ slam: value }),
      phases({ casts: value }),
      beside({ creatures: value, jobs: value }),
    ],
    ...[
      slam({ shape: value, at: value, aim: value, damage: value }),
      beside({ boss: value, difficulties: value }),
    ],
  ];
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 2 }), (value) => {
      const file = { bosses: Object.fromEntries(bosses(value).map((boss, index) => [`b${index}`, boss])) };
      expect(loadContentFiles(file).said.join()).not.toMatch(/Invalid|undefined/);
    }),
    { seed: 1, numRuns: 15 },
  );
});

describe("at the limits", () => {
  /** The last boss that loads, as `size` grows. */
  function largest(bossOf, size) {
    while (loadBoss(bossOf(size + 1)).encounter) size++;
    return loadBoss(bossOf(size)).encounter;
  }

  test("the longest puddles that load nearly fill the ground, and never do", () => {
    const encounter = largest((seconds) => slam({ ...puddles(seconds), follows: 0.1, damage: 0 }), 15);
    const setup = { encounter, difficulty: "nightmare", tuning: { bossHealth: 1000, bossStrength: 1 } };
    const { state } = startTestFight(
      times(8, () => ({ heroClass: "warrior" })),
      setup,
    );
    let most = 0;
    while (state.tick < secondsToTicks(30)) {
      stepRaid(state, botInputsFor(state, state.heroes, BALANCE_BOTS.mashers));
      most = Math.max(most, state.hazards.length);
    }
    expect([most > 32, most < MAX_HAZARDS]).toEqual([true, true]);
  });

  test("the largest boss fits a room's buffer and a replay", async () => {
    const longId = (index) => `m${index}`.padEnd(40, "-");
    const wordy = {
      ...EVERYONE,
      follows: 0.1,
      repeat: { count: 7, every: 0.1 },
      recovery: 1,
      hint: "é".repeat(60),
    };
    const bossOf = (count) => bossWith(Object.fromEntries(times(count, (index) => [longId(index), wordy])));
    const encounter = largest(bossOf, 30);
    expect(Buffer.byteLength(JSON.stringify(encounter))).toBeGreaterThan(BOSS_LIMITS.bytes - 700);

    const room = new RaidRoomSchema();
    const encoder = new Encoder(room);
    const write = createRaidWriter(room.raid);
    let most = 0;
    function onShown(snapshot) {
      if (snapshot.tick % 20 !== 0) return;
      write(snapshot);
      most = Math.max(most, encoder.encodeAll().length);
    }
    const { draft } = recordRaid({ encounter, heroes: 8, mostTicks: secondsToTicks(10), onShown });
    expect(most).toBeGreaterThan(BOSS_LIMITS.bytes + 4000);
    expect(most).toBeLessThan(Encoder.BUFFER_SIZE);
    expect((await verifyReplay(replayFileOf(draft), inflate)).status).toBe("verified");
  });
});
