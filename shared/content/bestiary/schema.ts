import { z } from "zod";
import { MAX_LEVEL } from "../../combat/levels.ts";
import { MODEL_NAMES } from "../models.ts";
import { contentIdSchema, integerSchema, namesSchema } from "../schema.ts";
import { AFFINITIES } from "./affinities.ts";
import { STATUS_NAMES } from "./statuses.ts";
import {
  BIOMES,
  BONUS_CONDITIONS,
  MOVE_TARGETS,
  PARAMETERLESS_EFFECTS,
  STATS,
  type Bestiary,
  type Move,
  type Nature,
  type Species,
} from "./types.ts";

const effect = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(PARAMETERLESS_EFFECTS).describe("An effect that needs no figure.") }),
  z.strictObject({
    type: z.enum(["heal", "drain", "recoil"]).describe("Health given, stolen or paid."),
    percent: integerSchema(1, 100).describe(
      "Of the target's full health for heal; otherwise of the harm done.",
    ),
  }),
  z.strictObject({
    type: z.literal("status").describe("Afflicts the target."),
    status: z.enum(STATUS_NAMES).describe("What it suffers."),
  }),
  z.strictObject({
    type: z.literal("stage").describe("Raises or lowers a stat."),
    stat: z.enum(STATS).describe("The stat that changes."),
    by: integerSchema(-4, 4).describe("Each stage is worth 25%."),
    onUser: z.boolean().optional().describe("Falls on the user instead of the target."),
  }),
]);

export const moveSchema: z.ZodType<Move> = z
  .strictObject({
    names: namesSchema,
    affinity: z.enum(AFFINITIES).optional().describe("With none, it is neutral against everything."),
    target: z.enum(MOVE_TARGETS).describe("Whom it falls on. An ally may be the user."),
    power: integerSchema(1, 500).optional().describe("Percent of the user's base damage, for each hit."),
    hits: integerSchema(1, 5).optional().describe("How many times it strikes. Default: 1."),
    bonus: z
      .strictObject({
        when: z.enum(BONUS_CONDITIONS).describe("Weak is half health or less."),
        percent: integerSchema(101, 300).describe("Multiplies the power."),
      })
      .optional()
      .describe("More power while a condition holds."),
    priority: integerSchema(-3, 3)
      .optional()
      .describe("The higher goes first, whatever the speeds. Default: 0."),
    cooldown: integerSchema(0, 9).optional().describe("Turns to wait before it can be used again."),
    windUp: z.boolean().optional().describe("Announced on one turn, and dealt on the next."),
    ground: z.boolean().optional().describe("Misses whatever flies."),
    pierces: z.boolean().optional().describe("Goes through a guard."),
    effects: z.array(effect).max(4).optional().describe("What it does besides damage."),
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

/** `move` says what may be learned. */
export const speciesSchema = (move: z.ZodType<string>) =>
  z.strictObject({
    names: namesSchema,
    model: z.enum(MODEL_NAMES).describe("The built-in model that draws it."),
    colour: z
      .string()
      .regex(/^#[\da-fA-F]{6}$/, 'a colour is written like "#ff8800"')
      .optional()
      .describe('Recolours the model, such as "#ff8800".'),
    size: z.number().min(0.5).max(2).optional().describe("Resizes the model. Default: 1."),
    biome: z.enum(BIOMES).describe("Its home. Some weathers favour some biomes."),
    affinity: z.enum(AFFINITIES).describe("Decides which moves hurt it more, and which less."),
    stats: z
      .strictObject({
        health: integerSchema(1, 1000).describe("Multiplied by the level. Most have 40 to 110."),
        strength: integerSchema(1, 200).describe("Multiplied by the level, for damage. Most have about 25."),
        speed: integerSchema(1, 200).describe("The faster acts first. Most have 20 to 95."),
      })
      .describe("At level 1."),
    traits: z
      .strictObject({
        resistance: integerSchema(0, 80).optional().describe("Percent taken off every blow."),
        cancelChance: integerSchema(0, 80).optional().describe("Percent of blows that do nothing."),
        momentum: integerSchema(0, 50)
          .optional()
          .describe("Each attack is this many percent stronger than the last."),
        momentumCap: integerSchema(0, 100).optional().describe("How many times momentum compounds, at most."),
        flyer: z.boolean().optional().describe("It can use moves that take off."),
      })
      .default({})
      .describe("What it is born with. Default: nothing."),
    learnset: z
      .array(
        z.strictObject({
          level: integerSchema(1, MAX_LEVEL).describe("The level at which it is learned."),
          move: move.describe("The id of a move."),
        }),
      )
      .refine((entries) => entries[0]?.level === 1, "the first move is learned at level 1")
      .refine(
        (entries) => entries.every(({ level }, index) => level >= (entries[index - 1]?.level ?? 1)),
        "moves are listed in the order that they are learned",
      )
      .refine(
        (entries) => new Set(entries.map(({ move }) => move)).size === entries.length,
        "a move is learned once",
      )
      .describe("Its moves, in the order that they are learned, from level 1."),
  }) satisfies z.ZodType<Species>;

export const natureSchema: z.ZodType<Nature> = z
  .strictObject({
    names: namesSchema,
    raises: z.enum(STATS).optional().describe("The stat that it raises."),
    lowers: z.enum(STATS).optional().describe("The stat that it lowers."),
  })
  .refine(
    ({ raises, lowers }) => (raises ? lowers && lowers !== raises : !lowers),
    "a nature raises one stat and lowers another, or does neither",
  );

export const cannotLearn = (move: Move | undefined, { traits }: Species): boolean =>
  !traits.flyer && (move?.effects ?? []).some(({ type }) => type === "take-off");

export const bestiarySchema: z.ZodType<Bestiary> = z
  .strictObject({
    species: z.record(contentIdSchema, speciesSchema(contentIdSchema)),
    moves: z.record(contentIdSchema, moveSchema),
    natures: z.record(contentIdSchema, natureSchema),
  })
  .superRefine(({ species, moves }, context) => {
    for (const [speciesId, learner] of Object.entries(species)) {
      learner.learnset.forEach(({ move }, index) => {
        const refuse = (message: string) =>
          context.addIssue({
            code: "custom",
            message,
            path: ["species", speciesId, "learnset", index, "move"],
          });
        if (!Object.hasOwn(moves, move)) refuse(`there is no move "${move}"`);
        else if (cannotLearn(moves[move], learner)) refuse(`only a flyer can learn "${move}"`);
      });
    }
  });
