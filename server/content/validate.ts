import { z } from "zod";
import type { ContentDocument } from "./document.ts";
import { quoteValue, suggestNearest, type JsonPath } from "./problems.ts";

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
  return `this must be ${expected}, not ${quoteValue(input)}.${isQuoted ? " Remove the quotes." : ""}`;
}

function wrongWord(input: unknown, valid: readonly unknown[]): string {
  const words = valid.map(String);
  if (typeof input !== "string") return wrongShape(`one of ${words.join(", ")}`, input);
  return `${quoteValue(input)} is not a choice here. ${suggestNearest(input, words)}`;
}

const validKeysOf = ({ _zod: { def } }: z.core.$ZodObject | z.core.$ZodRecord): unknown[] =>
  def.type === "object" ? Object.keys(def.shape) : [...(def.keyType._zod.values ?? [])];

/** The messages of the issues that the schemas leave to zod. An unknown key gets the valid ones, for `reportIssues`. */
const errorMap: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "unrecognized_keys":
      return validKeysOf(issue.inst as z.core.$ZodObject | z.core.$ZodRecord).join();
    case "invalid_type":
      return wrongShape(SHAPES[issue.expected] ?? issue.expected, issue.input);
    case "invalid_value":
      return wrongWord(issue.input, issue.values);
    case "too_big":
      return `this must be ${issue.maximum}${UNITS[issue.origin] ?? ""} at most.`;
    case "too_small":
      return issue.origin === "string" || (issue.origin === "array" && issue.minimum === 1)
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

const countMistakes = (issues: Issue[]): number =>
  issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? issue.keys.length : 1), 0);

function explain(issue: Issue): string {
  const sentence = /[.?]$/.test(issue.message) ? issue.message : `${issue.message}.`;
  const known = issue.code === "custom" ? (issue.params?.known as string[] | undefined) : undefined;
  return known ? `${sentence} ${suggestNearest(String(issue.input), known)}` : sentence;
}

function reportIssues(document: ContentDocument, issues: readonly Issue[], within: JsonPath): void {
  for (const issue of issues) {
    if (document.hasTooManyProblems) return;
    const path = [...within, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys) {
        const message = () =>
          `there is no key ${quoteValue(key)} here. ${suggestNearest(key, issue.message.split(","))}`;
        document.report([...path, key], message, "error", "key");
      }
    } else if (issue.code === "invalid_key") {
      document.report(path, () => explain(issue.issues[0] ?? issue), "error", "key");
    } else if (issue.code === "invalid_union" && issue.errors.length > 0) {
      const [meant] = issue.errors
        .filter((branch) => !isAnotherShape(branch))
        .sort((a, b) => countMistakes(a) - countMistakes(b));
      const shapes = new Set(issue.errors.flat().map(shapeOf));
      if (meant) reportIssues(document, meant, path);
      else document.report(path, wrongShape([...shapes].join(" or "), issue.input));
    } else document.report(path, () => explain(issue));
  }
}

/** The value as the schema reads it. Otherwise undefined, with the reasons reported to the document. */
export function validateValue<Value>(
  document: ContentDocument,
  path: JsonPath,
  schema: z.core.$ZodType<Value>,
  value: unknown,
): Value | undefined {
  if (document.hasTooManyProblems) return undefined;
  const { data, error } = z.safeParse(schema, value, { error: errorMap, reportInput: true });
  if (error) reportIssues(document, error.issues, path);
  return data;
}
