import { z } from "zod";
import { SPECIES } from "../../shared/content/bestiary/species.ts";
import { own } from "../../shared/content/own.ts";
import { id as idSchema } from "../../shared/content/schema.ts";
import {
  definitions,
  fileSchema,
  SECTIONS,
  type Known,
  type Section,
  type Written,
} from "../../shared/content/wilds/schema.ts";
import { HERO_MEMBER, RANDOM_NATURE } from "../../shared/content/wilds/types.ts";
import type { Document, Message } from "./document.ts";
import { suggestion, type Path, type Problem } from "./problems.ts";
import { validate } from "./validate.ts";

/** In each section, the built-in ones included. */
export const MAX_IDS = 500;

const RESERVED: Partial<Record<Section, string>> = { species: HERO_MEMBER, natures: RANDOM_NATURE };

/** What one id holds, and where it was written. */
export interface Definition<Value = unknown> {
  document: Document;
  isBuiltIn: boolean;
  written: unknown;
  /** Undefined if it has mistakes. */
  value?: Value;
  report(within: Path, message: Message, severity?: Problem["severity"]): void;
}

export type Catalogue = { [Name in Section]: Map<string, Definition<Written[Name]>> };

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** One key of something that may have any shape. */
export const keyOf = (value: unknown, key: string): unknown => (isTable(value) ? own(value, key) : undefined);

function withBase(species: unknown): unknown {
  const basedOn = keyOf(species, "basedOn");
  if (!isTable(species) || basedOn === undefined) return species;
  // Any base will do for a misspelt one, which is reported alone instead of with every key that it would have given.
  const base = (typeof basedOn === "string" && keyOf(SPECIES, basedOn)) || SPECIES.warrior;
  return { ...base, ...species };
}

function define(table: Map<string, Definition>, section: Section, document: Document, isBuiltIn: boolean) {
  const ids = keyOf(document.value, section);
  return Object.entries(isTable(ids) ? ids : {}).flatMap(([id, written]) => {
    const refuse = (message: Message) => document.report([section, id], message, "error", "key");
    const earlier = table.get(id);
    const report: Definition["report"] = (within, ...rest) =>
      document.report([section, id, ...within], ...rest);
    const definition: Definition = { document, isBuiltIn, written, report };
    if (earlier && !earlier.isBuiltIn) {
      refuse(() => {
        const { file, line = 1 } = earlier.document.locate([section, id], "key");
        return `"${id}" is already defined in ${file}, line ${line}. Rename or remove one of them.`;
      });
    } else if (id === RESERVED[section]) {
      refuse(`the game keeps the id "${id}" for itself. Choose another.`);
    } else if (!earlier && table.size >= MAX_IDS) {
      if (!document.problems.some(({ message }) => message.startsWith("there may be")))
        refuse(`there may be ${MAX_IDS} ${section} at most, the built-in ones included. Remove some.`);
      return [];
    } else if (!earlier && written === null && section === "targets") {
      report(
        [],
        () => `there is no such target to take away. ${suggestion(id, [...table.keys()])}`,
        "warning",
      );
    } else table.set(id, definition);
    return [{ section, id, definition }];
  });
}

function nameIfBlank(definition: Definition, id: string): void {
  const { value } = definition;
  if (!isTable(value) || keyOf(value.names, "en") !== "") return;
  value.names = { en: id, fr: id };
  definition.report(["names"], `nothing of this name would show, so "${id}" stands in for it.`, "warning");
}

export const knownIn = (catalogue: Catalogue): Known =>
  Object.fromEntries(SECTIONS.map((section) => [section, [...catalogue[section].keys()]])) as Record<
    Section,
    string[]
  >;

/** Gathers every id first, so that files may refer to each other in any order, then checks each on its own. */
export function catalogueOf(builtIn: Document, hosts: readonly Document[]): Catalogue {
  const catalogue = Object.fromEntries(SECTIONS.map((section) => [section, new Map()])) as Catalogue;
  const outline = fileSchema(() => z.unknown());
  const found = [builtIn, ...hosts].flatMap((document) => {
    if (document.isWellFormed) validate(document, [], outline, document.value);
    return SECTIONS.flatMap((section) => define(catalogue[section], section, document, document === builtIn));
  });

  const schemas = definitions(knownIn(catalogue));
  for (const { section, id, definition } of found) {
    const { document, written } = definition;
    // zod passes over this one key in silence.
    if (id === "__proto__") validate(document, [section, id], idSchema, id);
    if (!document.isWellFormed) continue;
    const whole = section === "species" ? withBase(written) : written;
    definition.value = validate<unknown>(document, [section, id], schemas[section], whole);
    nameIfBlank(definition, id);
  }
  return catalogue;
}
