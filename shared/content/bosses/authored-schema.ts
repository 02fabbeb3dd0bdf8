// A boss as its author writes it: the engine's fields, many of them optional, with texts and references as in other content.
// Authors' files must open for ever: add optional keys, and never change or remove one.

import { z } from "zod";
import { DIFFICULTY_NAMES } from "../difficulties.ts";
import { HERO_CLASSES } from "../looks.ts";
import { contentIdSchema, localisedTextSchema, namesSchema, referenceSchema } from "../schema.ts";
import {
  basicSchema,
  bodySchema,
  castsOf,
  creatureSchema,
  encounterFields,
  interludeSchema,
  MAX_LENGTHS,
  MAX_PHASES,
  mechanicSchema,
  phaseSchema,
  scaleSchema,
} from "./schema.ts";

const names = namesSchema.optional();
const line = localisedTextSchema(MAX_LENGTHS.line);

/** `mechanicIds` are those that this boss defines. */
export function authoredBossSchema(mechanicIds: readonly string[]) {
  const reference = referenceSchema("mechanic", mechanicIds);
  const link = reference.optional();
  const { look, sky, obstacles } = encounterFields.shape;
  const { species } = bodySchema.shape;
  const basics = z
    .array(z.strictObject({ ...basicSchema.shape, mechanic: reference }))
    .max(MAX_LENGTHS.basics);
  const phase = z
    .strictObject(phaseSchema.shape)
    .partial()
    .extend({ names, casts: castsOf(reference) });
  const interlude = z.strictObject({ ...interludeSchema.shape, mechanic: reference });
  const mechanic = z.strictObject({
    ...mechanicSchema.shape,
    names,
    hint: line.optional(),
    with: z.array(reference).min(1).max(MAX_LENGTHS.parts).optional(),
    next: link,
    onPass: link,
    onFail: link,
  });
  const creature = z.strictObject({ ...creatureSchema.shape, attack: link, dive: link }).partial();

  return z.strictObject({
    names,
    about: line.optional(),
    look,
    boss: z
      .strictObject({ ...bodySchema.shape, basics })
      .partial()
      .extend({ species }),
    sky: z.strictObject(sky.shape).partial().optional(),
    obstacles,
    phases: z.array(phase).min(1).max(MAX_PHASES),
    interludes: z.array(interlude).max(MAX_LENGTHS.interludes).optional(),
    mechanics: z.record(contentIdSchema, mechanic),
    creatures: z.partialRecord(species, creature).optional(),
    difficulties: z
      .partialRecord(z.enum(DIFFICULTY_NAMES), z.strictObject(scaleSchema.shape).partial())
      .optional(),
    jobs: z.record(z.enum(HERO_CLASSES), line).optional(),
  });
}

export type AuthoredBoss = z.output<ReturnType<typeof authoredBossSchema>>;
