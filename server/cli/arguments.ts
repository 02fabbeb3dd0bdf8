import { parseArgs } from "node:util";
import { StartError } from "../config/config.ts";

export const usageError = (problem: string): StartError =>
  new StartError(`${problem}. See: downworld --help`);

/** Reads a command's options: those in `names` take a value, and those in `flagNames` none. */
export function readArguments<Option extends string, Flag extends string = never>(
  args: string[],
  names: readonly Option[],
  flagNames: readonly Flag[] = [],
) {
  try {
    const options = Object.fromEntries<{ type: "string" | "boolean" }>([
      ...names.map((name) => [name, { type: "string" }] as const),
      ...flagNames.map((name) => [name, { type: "boolean" }] as const),
    ]);
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return {
      values: values as Partial<Record<Option, string>>,
      flags: values as Partial<Record<Flag, boolean>>,
      positionals,
    };
  } catch (error) {
    throw usageError((error as Error).message.split(/\.\s/)[0] ?? "");
  }
}

export function integerOption(
  name: string,
  text: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw usageError(
    `--${name} is ${JSON.stringify(text)}, but must be a whole number from ${least} to ${most}`,
  );
}

export function choiceOption<Value extends string>(
  name: string,
  text: string | undefined,
  values: readonly Value[],
): Value | undefined {
  const value = values.find((known) => known === text?.toLowerCase());
  if (text === undefined || value) return value;
  throw usageError(`--${name} is ${JSON.stringify(text)}, but must be one of ${values.join(", ")}`);
}
