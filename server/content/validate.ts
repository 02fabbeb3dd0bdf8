import type { z } from "zod";
import type { Document } from "./document.ts";
import { quoted, suggestion, type Path } from "./problems.ts";

type Issue = z.core.$ZodIssue;

const SHAPES: Record<string, string> = {
  string: 'a text in "quotes"',
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list in [ ]",
  object: "keys in { }",
  record: "ids in { }",
};
const UNITS: Record<string, string> = { string: " characters", array: " items" };

const shapeOf = (issue: Issue): string =>
  issue.code === "invalid_type" ? (SHAPES[issue.expected] ?? issue.expected) : 'a text in "quotes"';

function wrongShape(expected: string, input: unknown): string {
  if (input === undefined) return `this key is missing. Add it, with ${expected}.`;
  const isQuoted = typeof input === "string" && /^(-?[\d.]+|true|false)$/.test(input);
  return `this must be ${expected}, not ${quoted(input)}.${isQuoted ? " Remove the quotes." : ""}`;
}

function wrongWord(input: unknown, valid: readonly unknown[]): string {
  const words = valid.map(String);
  if (typeof input !== "string") return wrongShape(`one of ${words.join(", ")}`, input);
  return `${quoted(input)} is not a choice here. ${suggestion(input, words)}`;
}

/** Words the issues that the schemas leave to zod. An unknown key gets the valid ones, which `explain` picks from. */
const wording: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodObject).shape).join();
    case "invalid_type":
      return wrongShape(SHAPES[issue.expected] ?? issue.expected, issue.input);
    case "invalid_value":
      return wrongWord(issue.input, issue.values);
    case "too_big":
      return `this must be ${issue.maximum}${UNITS[issue.origin] ?? ""} at most.`;
    case "too_small":
      return issue.origin === "string"
        ? "this is empty. Fill it in."
        : `this must be at least ${issue.minimum}.`;
    case "invalid_union":
      if (typeof issue.discriminator !== "string") return undefined;
      return wrongWord(
        (issue.input as Record<string, unknown>)[issue.discriminator],
        issue.options as unknown[],
      );
    default:
      return undefined;
  }
};

/** Whether a branch of a union was meant for another type of value altogether. */
const isAnotherShape = ([first]: Issue[]): boolean =>
  first?.path.length === 0 &&
  (first.code === "invalid_type" || (first.code === "invalid_value" && typeof first.input !== "string"));

const sentence = (message: string): string => (/[.?]$/.test(message) ? message : `${message}.`);

function explain(document: Document, issues: readonly Issue[], within: Path): void {
  for (const issue of issues) {
    if (document.isHopeless) return;
    const path = [...within, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys) {
        const message = () =>
          `there is no key ${quoted(key)} here. ${suggestion(key, issue.message.split(","))}`;
        document.report([...path, key], message, "error", "key");
      }
    } else if (issue.code === "invalid_key") {
      document.report(path, sentence(issue.issues[0]?.message ?? issue.message), "error", "key");
    } else if (issue.code === "invalid_union" && issue.errors.length > 0) {
      const meant = issue.errors.find((branch) => !isAnotherShape(branch));
      const shapes = new Set(issue.errors.flat().map(shapeOf));
      if (meant) explain(document, meant, path);
      else document.report(path, wrongShape([...shapes].join(" or "), issue.input));
    } else {
      const known = issue.code === "custom" ? (issue.params?.known as string[] | undefined) : undefined;
      document.report(
        path,
        sentence(issue.message) + (known ? ` ${suggestion(String(issue.input), known)}` : ""),
      );
    }
  }
}

/** The value as the schema reads it. Otherwise undefined, and the document has been told why. */
export function validate<Value>(
  document: Document,
  path: Path,
  schema: z.ZodType<Value>,
  value: unknown,
): Value | undefined {
  if (document.isHopeless) return undefined;
  const { data, error } = schema.safeParse(value, { error: wording, reportInput: true });
  if (error) explain(document, error.issues, path);
  return data;
}
