import { z } from "zod";
import { MAX_LEVEL } from "../../combat/progress.ts";
import { MODELS } from "../models.ts";
import { AFFINITIES } from "./affinities.ts";
import { STATUS_NAMES } from "./statuses.ts";
import {
  BIOMES,
  BONUS_CONDITIONS,
  PLAIN_EFFECTS,
  STATS,
  TARGETS,
  type Bestiary,
  type Move,
  type Nature,
  type Species,
} from "./types.ts";

const whole = (least: number, most: number) => z.int().min(least).max(most);
const id = z.string().regex(/^[a-z][a-z\d-]{0,39}$/, "an id is in lower case, with dashes for spaces");
const name = z.string().trim().min(1).max(40);
const names = z.strictObject({ en: name, fr: name });

const effect = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(PLAIN_EFFECTS) }),
  z.strictObject({ type: z.enum(["heal", "drain", "recoil"]), percent: whole(1, 100) }),
  z.strictObject({ type: z.literal("status"), status: z.enum(STATUS_NAMES) }),
  z.strictObject({
    type: z.literal("stage"),
    stat: z.enum(STATS),
    by: whole(-4, 4),
    onUser: z.boolean().optional(),
  }),
]);

const move: z.ZodType<Move> = z
  .strictObject({
    names,
    affinity: z.enum(AFFINITIES).optional(),
    target: z.enum(TARGETS),
    power: whole(1, 500).optional(),
    hits: whole(1, 5).optional(),
    bonus: z.strictObject({ when: z.enum(BONUS_CONDITIONS), percent: whole(101, 300) }).optional(),
    priority: whole(-3, 3).optional(),
    cooldown: whole(0, 9).optional(),
    windUp: z.boolean().optional(),
    ground: z.boolean().optional(),
    pierces: z.boolean().optional(),
    effects: z.array(effect).max(4).optional(),
  })
  .refine(({ power, effects }) => power ?? effects?.length, "a move needs a power or an effect")
  .refine(
    ({ power, target }) => !power || target === "foe" || target === "foes",
    "a move with a power is aimed at foes",
  )
  .refine(
    ({ power, hits, bonus, effects = [] }) =>
      power ?? !(hits ?? bonus ?? effects.some(({ type }) => type === "drain" || type === "recoil")),
    "hits, a bonus, a drain and a recoil need a power",
  );

const species: z.ZodType<Species> = z.strictObject({
  names,
  model: z.enum(MODELS),
  biome: z.enum(BIOMES),
  affinity: z.enum(AFFINITIES),
  stats: z.strictObject({ health: whole(1, 1000), strength: whole(1, 200), speed: whole(1, 200) }),
  traits: z.strictObject({
    resistance: whole(0, 80).optional(),
    cancelChance: whole(0, 80).optional(),
    momentum: whole(0, 50).optional(),
    momentumCap: whole(0, 100).optional(),
    flyer: z.boolean().optional(),
  }),
  learnset: z
    .array(z.strictObject({ level: whole(1, MAX_LEVEL), move: id }))
    .refine((lessons) => lessons[0]?.level === 1, "the first move is learned at level 1")
    .refine(
      (lessons) => lessons.every(({ level }, index) => level >= (lessons[index - 1]?.level ?? 1)),
      "moves are listed in the order that they are learned",
    )
    .refine(
      (lessons) => new Set(lessons.map(({ move }) => move)).size === lessons.length,
      "a move is learned once",
    ),
});

const nature: z.ZodType<Nature> = z
  .strictObject({ names, raises: z.enum(STATS).optional(), lowers: z.enum(STATS).optional() })
  .refine(
    ({ raises, lowers }) => (raises ? lowers && lowers !== raises : !lowers),
    "a nature raises one stat and lowers another, or does neither",
  );

export const bestiarySchema: z.ZodType<Bestiary> = z
  .strictObject({ species: z.record(id, species), moves: z.record(id, move), natures: z.record(id, nature) })
  .superRefine(({ species, moves }, context) => {
    for (const [speciesId, { learnset, traits }] of Object.entries(species)) {
      learnset.forEach(({ move }, index) => {
        const refuse = (message: string) =>
          context.addIssue({
            code: "custom",
            message,
            path: ["species", speciesId, "learnset", index, "move"],
          });
        if (!Object.hasOwn(moves, move)) refuse(`there is no move "${move}"`);
        else if (!traits.flyer && moves[move]?.effects?.some(({ type }) => type === "take-off"))
          refuse(`only a flyer can learn "${move}"`);
      });
    }
  });
