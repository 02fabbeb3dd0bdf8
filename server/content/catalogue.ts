import { z } from "zod";
import { SPECIES } from "../../shared/content/bestiary/species.ts";
import { authoredBossSchema } from "../../shared/content/bosses/authored-schema.ts";
import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { MAX_DESCENT_CONTENT } from "../../shared/content/descent/types.ts";
import { getOwn } from "../../shared/content/get-own.ts";
import { contentIdSchema as idSchema } from "../../shared/content/schema.ts";
import {
  CONTENT_SECTIONS,
  contentFileSchema,
  sectionSchemas,
  type AuthoredDefinitions,
  type ContentSection,
  type KnownIds,
} from "../../shared/content/wilds/schema.ts";
import { HERO_MEMBER_ID, RANDOM_NATURE } from "../../shared/content/wilds/types.ts";
import { BOSS_LIMITS } from "./bosses/limits.ts";
import type { ContentDocument, ProblemMessage } from "./document.ts";
import { suggestNearest, type ContentProblem, type JsonPath } from "./problems.ts";
import { validateValue } from "./validate.ts";

/** In each section, the built-in ones included. */
export const MAX_IDS_PER_SECTION = 500;

/** A built-in boss cannot be replaced: its name must mean the same fight on every server. */
const RESERVED: Partial<Record<ContentSection, string[]>> = {
  species: [HERO_MEMBER_ID],
  natures: [RANDOM_NATURE],
  bosses: Object.keys(ENCOUNTERS),
};

/** For a copy of a built-in boss's file. */
const BARE_BOSS =
  'this is a boss on its own. Put it in { "bosses": { "an-id-of-yours": … } }, and remove its "id".';

/** What one id holds, and where it was written. */
export interface ContentDefinition<Value = unknown> {
  document: ContentDocument;
  isBuiltIn: boolean;
  written: unknown;
  /** Undefined if it has mistakes. */
  value?: Value;
  report(within: JsonPath, message: ProblemMessage, severity?: ContentProblem["severity"]): void;
}

export type ContentCatalogue = {
  [Name in ContentSection]: Map<string, ContentDefinition<AuthoredDefinitions[Name]>>;
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** One key of something that may have any shape. */
export const propertyOf = (value: unknown, key: string): unknown =>
  isRecord(value) ? getOwn(value, key) : undefined;

function withBase(species: unknown): unknown {
  const basedOn = propertyOf(species, "basedOn");
  if (!isRecord(species) || basedOn === undefined) return species;
  // Any base will do for a misspelt one, which is reported alone instead of with every key that it would have given.
  const base = (typeof basedOn === "string" && propertyOf(SPECIES, basedOn)) || SPECIES.warrior;
  return { ...base, ...species };
}

function mechanicIdsIn(boss: unknown): string[] {
  const mechanics = propertyOf(boss, "mechanics");
  return isRecord(mechanics) ? Object.keys(mechanics).filter((id) => id !== "__proto__") : [];
}

function define(
  table: Map<string, ContentDefinition>,
  section: ContentSection,
  document: ContentDocument,
  isBuiltIn: boolean,
) {
  const ids = propertyOf(document.value, section);
  const [most, counted] =
    section === "bosses"
      ? [BOSS_LIMITS.bosses, "besides the built-in ones"]
      : [getOwn(MAX_DESCENT_CONTENT, section) ?? MAX_IDS_PER_SECTION, "the built-in ones included"];
  return Object.entries(isRecord(ids) ? ids : {}).flatMap(([id, written]) => {
    const refuse = (message: ProblemMessage) => document.report([section, id], message, "error", "key");
    const earlier = table.get(id);
    const report: ContentDefinition["report"] = (within, ...rest) =>
      document.report([section, id, ...within], ...rest);
    const definition: ContentDefinition = { document, isBuiltIn, written, report };
    if (earlier && !earlier.isBuiltIn) {
      refuse(() => {
        const { file, line = 1 } = earlier.document.locate([section, id], "key");
        return `"${id}" is already defined in ${file}, line ${line}. Rename or remove one of them.`;
      });
    } else if (RESERVED[section]?.includes(id)) {
      refuse(`the game keeps the id "${id}" for itself. Choose another.`);
    } else if (!earlier && table.size >= most) {
      if (!document.problems.some(({ message }) => message.startsWith("there may be")))
        refuse(`there may be ${most} ${section} at most, ${counted}. Remove some.`);
      return [];
    } else if (!earlier && written === null && section === "targets") {
      report(
        [],
        () => `there is no such target to take away. ${suggestNearest(id, [...table.keys()])}`,
        "warning",
      );
    } else table.set(id, definition);
    return [{ section, id, definition }];
  });
}

function nameIfBlank(definition: ContentDefinition, id: string): void {
  const { value } = definition;
  if (!isRecord(value) || propertyOf(value.names, "en") !== "") return;
  value.names = { en: id, fr: id };
  definition.report(["names"], `nothing of this name would show, so "${id}" stands in for it.`, "warning");
}

export const knownIdsIn = (catalogue: ContentCatalogue): KnownIds =>
  Object.fromEntries(CONTENT_SECTIONS.map((section) => [section, [...catalogue[section].keys()]])) as Record<
    ContentSection,
    string[]
  >;

/** Gathers every id first, so that files may refer to each other in any order, then checks each on its own. */
export function buildCatalogue(
  builtIn: ContentDocument,
  custom: readonly ContentDocument[],
): ContentCatalogue {
  const catalogue = Object.fromEntries(
    CONTENT_SECTIONS.map((section) => [section, new Map()]),
  ) as ContentCatalogue;
  const outline = contentFileSchema(() => z.unknown());
  const found = [builtIn, ...custom].flatMap((document) => {
    if (propertyOf(document.value, "phases")) document.report([], BARE_BOSS);
    else if (document.isWellFormed) validateValue(document, [], outline, document.value);
    return CONTENT_SECTIONS.flatMap((section) =>
      define(catalogue[section], section, document, document === builtIn),
    );
  });

  const schemas = sectionSchemas(knownIdsIn(catalogue));
  for (const { section, id, definition } of found) {
    const { document, written } = definition;
    // zod passes over this one key in silence.
    if (id === "__proto__") validateValue(document, [section, id], idSchema, id);
    if (!document.isWellFormed) continue;
    const whole = section === "species" ? withBase(written) : written;
    const schema = section === "bosses" ? authoredBossSchema(mechanicIdsIn(written)) : schemas[section];
    definition.value = validateValue<unknown>(document, [section, id], schema, whole);
    nameIfBlank(definition, id);
  }
  return catalogue;
}
