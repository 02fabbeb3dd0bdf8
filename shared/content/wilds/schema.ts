import { z } from "zod";
import { AI_LEVEL_NAMES } from "../../battle/ai/levels.ts";
import { MAX_MOVES } from "../../battle/party-entry.ts";
import { MAX_PARTY_SIZE, MAX_SLOTS } from "../../battle/state.ts";
import { MAX_LEVEL } from "../../combat/levels.ts";
import { moveSchema, natureSchema, speciesSchema } from "../bestiary/schema.ts";
import { SPECIES } from "../bestiary/species.ts";
import { authoredBossSchema } from "../bosses/authored-schema.ts";
import { describeBossKeys } from "../bosses/descriptions.ts";
import { RACES } from "../looks.ts";
import {
  contentIdSchema,
  integerSchema,
  localisedTextSchema,
  namesSchema,
  printableOrEmpty,
  referenceSchema,
} from "../schema.ts";
import { RANDOM_NATURE, type DialogueCue } from "./types.ts";
import { VALLEY } from "./valley.ts";
import { authoredBoonSchema, authoredHandicapSchema } from "../descent/schema.ts";

// What authors write. Their files must open for ever: add optional keys, and never change or remove one.

const FORMAT = 1;

export const CONTENT_SECTIONS = [
  "species",
  "moves",
  "natures",
  "trainers",
  "encounters",
  "targets",
  "bosses",
  "boons",
  "handicaps",
] as const;
export type ContentSection = (typeof CONTENT_SECTIONS)[number];

/** The ids that may be referred to. */
export type KnownIds = Record<ContentSection, readonly string[]>;

const MAX_GOLD = 10_000;
const SECONDS_IN_A_WEEK = 604_800;

const hasNoRepeat = (list: readonly string[]) => new Set(list).size === list.length;

const entry = (known: KnownIds) =>
  z.strictObject({
    species: z
      .union([referenceSchema("species", known.species), z.literal(""), z.null()])
      .optional()
      .describe("The id of a species. An entry with none is ignored, with a warning."),
    level: integerSchema(1, MAX_LEVEL).default(1).describe("Multiplies both health and damage."),
    nickname: z
      .string()
      .trim()
      .max(40)
      .overwrite(printableOrEmpty)
      .default("")
      .describe("Empty for the species' name."),
    nature: referenceSchema("nature", [RANDOM_NATURE, ...known.natures])
      .default(RANDOM_NATURE)
      .describe(`The id of a nature, or "${RANDOM_NATURE}" to draw one for each battle.`),
    moves: z
      .array(referenceSchema("move", known.moves))
      .max(MAX_MOVES)
      .refine(hasNoRepeat, "a move is listed twice: remove one")
      .default([])
      .describe("Any moves, learned or not. Empty for the last four learned by that level."),
    race: z.enum(RACES).optional().describe("For a warrior, a sorcerer or a thief. Default: humans."),
  });

export type AuthoredFighter = z.output<ReturnType<typeof entry>>;

const species = (known: KnownIds) =>
  speciesSchema(referenceSchema("move", known.moves)).extend({
    basedOn: z
      .enum(Object.keys(SPECIES))
      .optional()
      .describe("A built-in species, which gives every key that is left out. Without it, all are needed."),
  });

const trainer = (known: KnownIds) =>
  z.strictObject({
    names: namesSchema,
    party: z
      .array(entry(known))
      .describe(`In order of entry. A party past ${MAX_PARTY_SIZE} is cut, with a warning.`),
  });

const line = (when: string) =>
  localisedTextSchema(400)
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
} satisfies Record<DialogueCue, unknown>);

const rewards = z.strictObject({
  gold: integerSchema(0, MAX_GOLD).default(0).describe("Paid for every win."),
  firstWinGold: integerSchema(0, MAX_GOLD)
    .default(0)
    .describe("Paid on top, for the first win over each target."),
  recruit: z
    .boolean()
    .default(true)
    .describe("A beaten wild species joins the party. A trainer's never does."),
});

const encounter = (known: KnownIds) =>
  z
    .strictObject({
      names: namesSchema
        .optional()
        .describe("A title. Default: the trainer's name, or the first creature's."),
      wild: z
        .array(entry(known))
        .refine(
          (entries) => entries.filter(({ species }) => species).length <= MAX_SLOTS,
          `there are ${MAX_SLOTS} wild entries at most: remove some, or give them to a trainer`,
        )
        .optional()
        .describe(`Up to ${MAX_SLOTS} creatures. Each has its own slot, and none ever switches.`),
      trainer: referenceSchema("trainer", known.trainers)
        .optional()
        .describe('A trainer\'s id, in place of "wild".'),
      playerSlots: integerSchema(1, MAX_SLOTS)
        .default(1)
        .describe("How many of the player's party fight at once."),
      trainerSlots: integerSchema(1, MAX_SLOTS)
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

export const positionSchema = z.union([
  place,
  z.strictObject({
    place: place.optional().describe("Counts x and y from this place, instead of the valley's middle."),
    x: z.number().default(0).describe("Metres to the east, which is the right of the screen."),
    y: z.number().default(0).describe("Metres to the south, which is the bottom of the screen."),
  }),
]);

const target = (known: KnownIds) =>
  z.strictObject({
    at: positionSchema.describe('A place, or { "place": "marsh", "x": 3, "y": -2 }. See: downworld map'),
    encounter: referenceSchema("encounter", known.encounters).describe("Its id. Targets may share one."),
    actor: referenceSchema("species", known.species)
      .optional()
      .describe(
        "The species that stands there. Default: the first wild entry's, or a warrior for a trainer.",
      ),
    removeOnWin: z
      .boolean()
      .default(false)
      .describe('Once beaten, it is gone for that player: for good, unless it has "returnSeconds".'),
    returnSeconds: integerSchema(0, SECONDS_IN_A_WEEK)
      .optional()
      .describe("Once beaten, it stays away this long."),
    detectionRadius: z
      .number()
      .min(1)
      .max(15)
      .optional()
      .describe("Until it is beaten, it challenges a player who walks within this many metres."),
    beatFirst: z
      .array(referenceSchema("target", known.targets))
      .default([])
      .describe("The ids of targets that must all be beaten before this one will fight."),
  });

/** What one id holds, in each section of a file. */
export const sectionSchemas = (known: KnownIds) => ({
  species: species(known),
  moves: moveSchema,
  natures: natureSchema,
  trainers: trainer(known),
  encounters: encounter(known),
  targets: target(known).nullable(),
  bosses: authoredBossSchema([]),
  boons: authoredBoonSchema,
  handicaps: authoredHandicapSchema,
});

export type AuthoredDefinitions = {
  [Name in ContentSection]: z.output<ReturnType<typeof sectionSchemas>[Name]>;
};

const DESCRIPTIONS: Record<ContentSection, string> = {
  species: "Species, by id.",
  moves: "Moves, by id.",
  natures: "Natures, by id.",
  trainers: "Trainers, by id.",
  encounters: "Battles, by id: against wild creatures or a trainer.",
  targets: "What stands in the valley, by id. null takes a built-in one away.",
  bosses: "Raid bosses, by id. A running server reads them again when they change.",
  boons: "Boons for the Descent, by id.",
  handicaps: "Handicaps for the Descent, by id.",
};

/** A whole file, given what an id holds in each section. */
export const contentFileSchema = (holds: (section: ContentSection) => z.ZodType) =>
  z.strictObject({
    $schema: z.string().optional().describe("Tells an editor where this schema is."),
    format: z
      .literal(FORMAT, `this version reads format ${FORMAT}: a later format needs a later downWorld`)
      .optional()
      .describe(`The version of this format. Default: ${FORMAT}.`),
    ...Object.fromEntries(
      CONTENT_SECTIONS.map((section) => [
        section,
        z.record(contentIdSchema, holds(section)).optional().describe(DESCRIPTIONS[section]),
      ]),
    ),
  });

/** For editors. They see one file at a time, so the loader checks more. */
export function contentJsonSchema(known: KnownIds): object {
  const schemas = sectionSchemas(known);
  const { learnset, model, biome, affinity, stats } = schemas.species.shape;
  const complete = Object.keys({ names: namesSchema, model, biome, affinity, stats, learnset });
  const written = {
    ...schemas,
    species: schemas.species.partial().meta({ anyOf: [{ required: ["basedOn"] }, { required: complete }] }),
  };
  const file = z.toJSONSchema(
    contentFileSchema((section) => written[section]).meta({
      title: "downWorld content",
      description:
        "Adds raid bosses, and adds to the Descent and the Wilds, where an id that is built in is replaced.",
    }),
    { io: "input", target: "draft-7" },
  );
  describeBossKeys(file.properties?.bosses);
  return {
    ...file,
    // Read by Visual Studio Code, which otherwise underlines them.
    allowComments: true,
    allowTrailingCommas: true,
  };
}
