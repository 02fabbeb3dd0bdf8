import { printableName } from "../text/printable.ts";

export const MAX_NAME_LENGTH = 32;

/** A player's name as it will be shown, or undefined if it is blank or too long. */
export function cleanName(typed: string): string | undefined {
  const name = printableName(typed);
  return name && Array.from(name).length <= MAX_NAME_LENGTH ? name : undefined;
}
