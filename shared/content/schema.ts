import { z } from "zod";
import { printableText } from "../text/printable.ts";
import type { LocalisedText } from "./bestiary/types.ts";

export const integerSchema = (least: number, most: number) => z.int().min(least).max(most);

export const contentIdSchema = z
  .string()
  .regex(
    /^[a-z][a-z\d-]{0,39}$/,
    "an id is up to 40 small letters, digits and dashes, and starts with a letter",
  );

/** Empty if nothing of it would show. That is not an error, or a file that used to load would stop the server. */
export const printableOrEmpty = (written = ""): string => printableText(written) ?? "";

/** One text for everyone, or one for each language. A language that is left out uses the other's. */
export function localisedTextSchema(longest: number): z.ZodType<LocalisedText> {
  const text = z.string().trim().min(1).max(longest);
  return z
    .union([
      text,
      z
        .strictObject({
          en: text.optional().describe("In English."),
          fr: text.optional().describe("In French."),
        })
        .refine(({ en, fr }) => en ?? fr, 'a text needs "en", "fr" or both'),
    ])
    .transform((given) => {
      const [en, fr] =
        typeof given === "string"
          ? [printableOrEmpty(given), ""]
          : [printableOrEmpty(given.en), printableOrEmpty(given.fr)];
      return { en: en || fr, fr: fr || en };
    });
}

export const namesSchema = localisedTextSchema(40).describe('One name for all, or { "en": "…", "fr": "…" }.');

/** The id of something else. An editor suggests those that are `known`, and accepts any, since it sees one file. */
export const referenceSchema = (kind: string, known: readonly string[]) =>
  z
    .string()
    .check(({ value, issues }) => {
      if (known.includes(value)) return;
      const message = `there is no ${kind} ${JSON.stringify(value)}`;
      issues.push({ code: "custom", input: value, message, params: { known }, continue: true });
    })
    .meta({ examples: [...known] });
