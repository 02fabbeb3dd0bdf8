import { expect, test } from "vitest";
import { createFighterSetup } from "../../../shared/battle/party-entry.ts";
import { ENEMY_CLASSES } from "../../../shared/combat/enemies.ts";
import { Hero } from "../../../shared/combat/hero.ts";
import { AFFINITIES, effectivenessOf } from "../../../shared/content/bestiary/affinities.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { bestiarySchema } from "../../../shared/content/bestiary/schema.ts";
import { RACES } from "../../../shared/content/looks.ts";
import { MODEL_NAMES } from "../../../shared/content/models.ts";

const species = Object.values(BESTIARY.species);
const moves = Object.values(BESTIARY.moves);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test("the bestiary is valid, with at least 12 species and 40 moves", () => {
  expect(bestiarySchema.parse(BESTIARY)).toEqual(BESTIARY);
  expect(species.length).toBeGreaterThanOrEqual(12);
  expect(moves.length).toBeGreaterThanOrEqual(40);
});

test("each species has a model and a learnset of its own; each move is learned, and is like no other", () => {
  expect(species.map(({ model }) => model).sort()).toEqual([...MODEL_NAMES].sort());
  expect(distinct(species.map(({ learnset }) => learnset.map(({ move }) => move).sort()))).toBe(
    species.length,
  );
  expect(distinct(species.flatMap(({ learnset }) => learnset.map(({ move }) => move)))).toBe(moves.length);
  expect(distinct(moves.map((move) => ({ ...move, names: undefined })))).toBe(moves.length);
});

test.each(AFFINITIES)("%s is strong against two affinities, and weak against two", (affinity) => {
  const verdicts = AFFINITIES.map((other) => effectivenessOf(affinity, other));
  expect(verdicts.sort()).toEqual(["neutral", "neutral", "strong", "strong", "weak", "weak"]);
});

test("fighters are the exported classes", () => {
  for (const [id, Kind] of Object.entries({ ...ENEMY_CLASSES, thief: Hero }))
    expect(createFighterSetup({ species: id, level: 1 }).combatant).toBeInstanceOf(Kind);
});

test.each([1, 10, 30])(
  "at level %i, anyone knocks out anyone in three to five plain hits that land",
  (level) => {
    const everyone = Object.keys(BESTIARY.species).flatMap((id) =>
      RACES.map((race) => ({ species: id, level, race })),
    );
    const counts = new Set();
    for (const one of everyone) {
      for (const other of everyone) {
        const [attacker, target] = [one, other].map((entry) => createFighterSetup(entry).combatant);
        let hits = 0;
        for (; target.isAlive(); hits++) attacker.attack(target, { random: { chance: () => false } });
        counts.add(hits);
      }
    }
    expect([...counts].sort()).toEqual([3, 4, 5]);
  },
);

test.each([
  ["species.golem.learnset.2.move", "bolder", 'there is no move "bolder"'],
  ["species.golem.learnset.2.move", "take-off", "only a flyer"],
  ["species.golem.learnset.2.move", "strike", "learned once"],
  ["species.golem.learnset.2.level", 29, "in the order"],
  ["species.golem.traits.resistance", 100, "<=80"],
  ["species.golem.model", "teapot", "expected one of"],
  ["moves.strike.powr", 1, 'Unrecognized key: "powr"'],
  ["moves.strike.power", undefined, "needs a power or an effect"],
  ["moves.strike.target", "self", "aimed at foes"],
  ["moves.guard.hits", 2, "need a power"],
  ["natures.fierce.lowers", "strength", "raises one stat and lowers another"],
])("%s set to %j is a mistake", (path, value, message) => {
  const copy = structuredClone(BESTIARY);
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  expect(bestiarySchema.safeParse(copy).error.issues).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});
