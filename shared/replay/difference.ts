import type { Track } from "./file/track-format.ts";

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** The path of the first thing that differs, as JSON would hold them. It goes no deeper than `expected` does. */
export function firstDifference(expected: unknown, found: unknown, path: string): string | undefined {
  if (!isBranch(expected) || !isBranch(found))
    return (expected ?? null) === (found ?? null) ? undefined : path;
  for (const key of Object.keys(expected)) {
    const difference = firstDifference(expected[key], found[key], `${path}.${key}`);
    if (difference) return difference;
  }
  return Object.keys(found).some((key) => !Object.hasOwn(expected, key) && found[key] !== undefined)
    ? path
    : undefined;
}

export const isSameTrack = (expected: Track | undefined, found: Track | undefined): boolean =>
  !firstDifference(expected?.index, found?.index, "index") &&
  (expected?.bytes.every((byte, offset) => byte === found?.bytes[offset]) ?? true);
