import { z } from "zod";
import { AI_LEVEL_NAMES } from "../../battle/ai/levels.ts";
import { MAX_MOVES } from "../../battle/entrant.ts";
import { MAX_PARTY, MAX_SLOTS } from "../../battle/state.ts";
import { MAX_LEVEL } from "../../combat/progress.ts";
import { moveSchema, natureSchema, speciesSchema } from "../bestiary/schema.ts";
import { SPECIES } from "../bestiary/species.ts";
import { RACES } from "../looks.ts";
import { id, inLanguages, names, reference, shown, whole } from "../schema.ts";
import { RANDOM_NATURE, type Cue } from "./types.ts";
import { VALLEY } from "./valley.ts";

// What authors write. Their files must open for ever: add optional keys, and never change or remove one.

const FORMAT = 1;

export const SECTIONS = ["species", "moves", "natures", "trainers", "encounters", "targets"] as const;
export type Section = (typeof SECTIONS)[number];

/** The ids that may be referred to. */
export type Known = Record<Section, readonly string[]>;

const MAX_GOLD = 10_000;
const SECONDS_IN_A_WEEK = 604_800;

const hasNoRepeat = (list: readonly string[]) => new Set(list).size === list.length;

const entry = (known: Known) =>
  z.strictObject({
    species: z
      .union([reference("species", known.species), z.literal(""), z.null()])
      .optional()
      .describe("The id of a species. An entry with none is ignored, with a warning."),
    level: whole(1, MAX_LEVEL).default(1).describe("Multiplies both health and damage."),
    nickname: z.string().trim().max(40).overwrite(shown).default("").describe("Empty for the species' name."),
    nature: reference("nature", [RANDOM_NATURE, ...known.natures])
      .default(RANDOM_NATURE)
      .describe(`The id of a nature, or "${RANDOM_NATURE}" to draw one for each battle.`),
    moves: z
      .array(reference("move", known.moves))
      .max(MAX_MOVES)
      .refine(hasNoRepeat, "a move is listed twice: remove one")
      .default([])
      .describe("Any moves, learned or not. Empty for the last four learned by that level."),
    race: z.enum(RACES).optional().describe("For a warrior, a sorcerer or a thief. Default: humans."),
  });

export type WrittenEntry = z.output<ReturnType<typeof entry>>;

const species = (known: Known) =>
  speciesSchema(reference("move", known.moves)).extend({
    basedOn: z
      .enum(Object.keys(SPECIES))
      .optional()
      .describe("A built-in species, which gives every key that is left out. Without it, all are needed."),
  });

const trainer = (known: Known) =>
  z.strictObject({
    names,
    party: z
      .array(entry(known))
      .describe(`In order of entry. A party past ${MAX_PARTY} is cut, with a warning.`),
  });

const line = (when: string) =>
  inLanguages(400)
    .transform((text) => (text.en ? text : undefined))
    .optional()
    .describe(when);

const dialogue = z.strictObject({
  intro: line("As the battle starts."),
  locked: line("While other targets have to be beaten first."),
  won: line("After the player has won."),
  lost: line("After the player has lost."),
  fled: line("After the player has fled."),
  draw: line('After both sides have fallen together. Default: the "lost" text.'),
} satisfies Record<Cue, unknown>);

const rewards = z.strictObject({
  gold: whole(0, MAX_GOLD).default(0).describe("Paid for every win."),
  firstWinGold: whole(0, MAX_GOLD).default(0).describe("Paid on top, for the first win over each target."),
  recruit: z
    .boolean()
    .default(true)
    .describe("A beaten wild species joins the party. A trainer's never does."),
});

const encounter = (known: Known) =>
  z
    .strictObject({
      names: names.optional().describe("A title. Default: the trainer's name, or the first creature's."),
      wild: z
        .array(entry(known))
        .refine(
          (entries) => entries.filter(({ species }) => species).length <= MAX_SLOTS,
          `there are ${MAX_SLOTS} wild entries at most: remove some, or give them to a trainer`,
        )
        .optional()
        .describe(`Up to ${MAX_SLOTS} creatures. Each has its own slot, and none ever switches.`),
      trainer: reference("trainer", known.trainers)
        .optional()
        .describe('A trainer\'s id, in place of "wild".'),
      playerSlots: whole(1, MAX_SLOTS).default(1).describe("How many of the player's party fight at once."),
      trainerSlots: whole(1, MAX_SLOTS)
        .optional()
        .describe("How many of the trainer's party fight at once. Default: 1."),
      canFlee: z.boolean().optional().describe("Default: true from the wild, false from a trainer."),
      healOnDefeat: z.boolean().default(true).describe("The party wakes at camp already healed."),
      ai: z.enum(AI_LEVEL_NAMES).default("normal").describe("How well the foes play."),
      rewards: rewards.prefault({}).describe("What a win gives, besides xp."),
      dialogue: dialogue.default({}).describe('Each is one text for all, or { "en": "…", "fr": "…" }.'),
    })
    .refine(({ wild, trainer }) => !wild || trainer === undefined, {
      path: ["trainer"],
      error: 'an encounter has "wild" or "trainer", not both: remove one',
    })
    .refine(({ wild, trainerSlots }) => !wild || !trainerSlots, {
      path: ["trainerSlots"],
      error: 'each wild entry has its own slot: remove "trainerSlots"',
    });

const place = z.enum(Object.keys(VALLEY.places));

export const position = z.union([
  place,
  z.strictObject({
    place: place.optional().describe("Counts x and y from this place, instead of the valley's middle."),
    x: z.number().default(0).describe("Metres to the east, which is the right of the screen."),
    y: z.number().default(0).describe("Metres to the south, which is the bottom of the screen."),
  }),
]);

const target = (known: Known) =>
  z.strictObject({
    at: position.describe('A place, or { "place": "marsh", "x": 3, "y": -2 }. See: downworld map'),
    encounter: reference("encounter", known.encounters).describe("Its id. Targets may share one."),
    actor: reference("species", known.species)
      .optional()
      .describe(
        "The species that stands there. Default: the first wild entry's, or a warrior for a trainer.",
      ),
    removeOnWin: z
      .boolean()
      .default(false)
      .describe('Once beaten, it is gone for that player: for good, unless it has "returnSeconds".'),
    returnSeconds: whole(0, SECONDS_IN_A_WEEK).optional().describe("Once beaten, it stays away this long."),
    detectionRadius: z
      .number()
      .min(1)
      .max(15)
      .optional()
      .describe("Until it is beaten, it challenges a player who walks within this many metres."),
    beatFirst: z
      .array(reference("target", known.targets))
      .default([])
      .describe("The ids of targets that must all be beaten before this one will fight."),
  });

/** What one id holds, in each section of a file. */
export const definitions = (known: Known) => ({
  species: species(known),
  moves: moveSchema,
  natures: natureSchema,
  trainers: trainer(known),
  encounters: encounter(known),
  targets: target(known).nullable(),
});

export type Written = { [Name in Section]: z.output<ReturnType<typeof definitions>[Name]> };

const DESCRIPTIONS: Record<Section, string> = {
  species: "Species, by id.",
  moves: "Moves, by id.",
  natures: "Natures, by id.",
  trainers: "Trainers, by id.",
  encounters: "Battles, by id: against wild creatures or a trainer.",
  targets: "What stands in the valley, by id. null takes a built-in one away.",
};

/** A whole file, given what an id holds in each section. */
export const fileSchema = (holds: (section: Section) => z.ZodType) =>
  z.strictObject({
    $schema: z.string().optional().describe("Tells an editor where this schema is."),
    format: z
      .literal(FORMAT, `this version reads format ${FORMAT}: a later format needs a later downWorld`)
      .optional()
      .describe(`The version of this format. Default: ${FORMAT}.`),
    ...Object.fromEntries(
      SECTIONS.map((section) => [
        section,
        z.record(id, holds(section)).optional().describe(DESCRIPTIONS[section]),
      ]),
    ),
  });

/** For editors. They see one file at a time, so the loader checks more. */
export function jsonSchema(known: Known): object {
  const schemas = definitions(known);
  const { learnset, model, biome, affinity, stats } = schemas.species.shape;
  const complete = Object.keys({ names, model, biome, affinity, stats, learnset });
  const written = {
    ...schemas,
    species: schemas.species.partial().meta({ anyOf: [{ required: ["basedOn"] }, { required: complete }] }),
  };
  return {
    ...z.toJSONSchema(
      fileSchema((section) => written[section]).meta({
        title: "downWorld content",
        description: "Adds to the Wilds. An id that is built in is replaced.",
      }),
      { io: "input", target: "draft-7" },
    ),
    // Read by Visual Studio Code, which otherwise underlines them.
    allowComments: true,
    allowTrailingCommas: true,
  };
}
