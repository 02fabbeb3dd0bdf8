import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { encounterHash } from "../../../shared/content/bosses/hash.ts";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { encounterSchema } from "../../../shared/content/bosses/schema.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import { MIN_WARNING_TICKS } from "../../../shared/content/enemy-rules.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { isCarried, isGroupMarker, isThreat, markerOf } from "../../../shared/raid/mechanic.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { encounterOf } from "../../support/families.ts";
import { startTestFight } from "../../support/raid.ts";

const changed = (change) => {
  const encounter = structuredClone(DEFAULT_ENCOUNTER);
  change(encounter);
  return encounter;
};

describe.each(Object.values(ENCOUNTERS))("$id", (encounter) => {
  const { mechanics, phases } = encounter;

  test("fits the schema", () => expect(encounterSchema.parse(encounter)).toEqual(encounter));

  test("gives time to answer each mechanic once its place is fixed", () => {
    for (const [id, mechanic] of Object.entries(mechanics)) {
      if (!isThreat(mechanic) || markerOf(mechanic) === "brace") continue;
      const fixedFor = mechanic.warning - (isCarried(mechanic) ? 0 : (mechanic.follows ?? 0));
      expect(secondsToTicks(fixedFor), id).toBeGreaterThanOrEqual(MIN_WARNING_TICKS);
    }
  });

  test("needs the party from its first phase on Normal, and adds mechanics on each harder difficulty", () => {
    const first = phases[0].casts.map((id) => mechanics[id]).filter(({ difficulty }) => !difficulty);
    expect(first.map(markerOf).some(isGroupMarker)).toBe(true);
    for (const name of DIFFICULTY_NAMES.slice(1))
      expect(Object.values(mechanics).filter(({ difficulty }) => difficulty === name).length).toBeGreaterThan(
        2,
      );
  });
});

test.each([
  ["an unknown field", ({ mechanics }) => (mechanics.swipe.colour = "red"), "mechanics.swipe"],
  ["a cast that names nothing", ({ phases }) => phases[0].casts.push("nothing"), "phases"],
  ["a creature that it lacks", ({ creatures }) => delete creatures.griffin, "mechanics.call.summon"],
  [
    "a mechanic that starts itself",
    ({ mechanics }) => (mechanics.pillar.onFail = "pillars"),
    "mechanics.pillars",
  ],
  ["the id of a plain action", ({ mechanics }) => (mechanics.chase = mechanics.swipe), "mechanics.chase"],
])("the schema refuses %s", (_, change, path) => {
  expect(encounterSchema.safeParse(changed(change)).error.issues[0].path.join(".")).toBe(path);
});

test("the hash follows the fight, and not its words, looks or order of keys", () => {
  const hashWith = (change) => encounterHash(changed(change));
  const hash = encounterHash(DEFAULT_ENCOUNTER);
  expect(hashWith(({ mechanics }) => mechanics.swipe.damage++)).not.toBe(hash);
  expect(hashWith(({ phases }) => phases[1].casts.reverse())).not.toBe(hash);
  expect(
    hashWith(({ mechanics }) =>
      Object.assign(mechanics.swipe, { names: { en: "Slap", fr: "Claque" }, look: {} }),
    ),
  ).toBe(hash);
  expect(
    hashWith(
      (encounter) =>
        (encounter.mechanics = Object.fromEntries(Object.entries(encounter.mechanics).reverse())),
    ),
  ).toBe(hash);
});

describe("the boss's choices", () => {
  const pool = encounterOf(["area", "tower", "cleave", "adds"]);
  pool.phases[0].casts = { area: 3, tower: 2, cleave: 1, adds: 1 };
  pool.boss.basics = [{ mechanic: "maul" }];

  /** Each cast, with the direction of its first tower. */
  function choicesOf(seed, heroes, bots) {
    const { state } = startTestFight(Array(heroes).fill({}), {
      encounter: pool,
      seed,
      tuning: { bossHealth: 100, bossStrength: 1 },
    });
    const choices = [];
    while (state.boss.castsMade < 12) {
      stepRaid(state, botInputsFor(state, state.heroes, { ...BALANCE_BOTS[bots], flawSeed: heroes }));
      const { kind } = state.boss.action;
      if (state.boss.castsMade > choices.length) choices.push(kind === "tower" ? state.boss.facing : kind);
    }
    return choices;
  }

  test("are the same for every party that has the seed, and differ with it", () => {
    const choices = choicesOf(5, 1, "team");
    expect(new Set(choices).size).toBeGreaterThan(3);
    expect(choicesOf(5, 6, "mashers")).toEqual(choices);
    expect(choicesOf(6, 1, "team")).not.toEqual(choices);
  });
});

test("a phase can begin at a time, whatever the boss's health", () => {
  const encounter = encounterOf(["area", "raid-wide"]);
  encounter.phases = [
    { ...encounter.phases[0], casts: ["area"] },
    { ...encounter.phases[0], casts: ["raid-wide"], after: 8, weather: "rain" },
  ];
  const { state, until } = startTestFight([{}], { encounter });
  until(() => state.phase === 1);
  expect(state.fightTicks / 30).toBeGreaterThanOrEqual(8);
  until(() => state.boss.action.kind === "raid-wide");
  expect([state.weather, state.fightTicks / 30 < 15]).toEqual(["rain", true]);
});

test("the rules and the client's general raid code name no boss and no attack", () => {
  const root = new URL("../../../", import.meta.url);
  const folders = [
    "shared/raid",
    "client/modes/raid",
    "client/render/raid",
    "client/audio/raid",
    "client/net",
    "client/viewing",
    "client/widgets/raid",
  ];
  /** These ids are also a shape, a season and a rig's motion. */
  const PLAIN_WORDS = ["ring", "winter", "dive"];
  const VOICES_BY_SPECIES = "species-voices.ts";
  const forbidden = Object.values(ENCOUNTERS).flatMap(({ id, mechanics }) => [
    new RegExp(`${id}(?!Percent)`, "i"),
    ...Object.entries(mechanics).flatMap(([key, { names }]) => [
      ...(PLAIN_WORDS.includes(key) ? [] : [new RegExp(`"${key}"`)]),
      ...(names.en.includes(" ") ? [new RegExp(names.en)] : []),
    ]),
  ]);
  const files = folders.flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true })
      .filter((name) => /\.(tsx?|css)$/.test(name) && name !== VOICES_BY_SPECIES)
      .map((name) => `${folder}/${name}`),
  );
  expect(files.length).toBeGreaterThan(100);
  const found = files.flatMap((file) => {
    const text = readFileSync(new URL(file, root), "utf8");
    return forbidden.filter((name) => name.test(text)).map((name) => `${file}: ${name.source}`);
  });
  expect(found).toEqual([]);
});
