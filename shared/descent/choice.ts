import type { Handicap } from "../content/descent/types.ts";
import type { RunChoice } from "../protocol/descent.ts";

/** Undefined if it names a handicap that there is not, or takes one into the daily. */
export function readRunChoice(asked: Partial<RunChoice>, known: readonly Handicap[]): RunChoice | undefined {
  const { handicaps: wanted = [], daily = wanted.length === 0 } = asked;
  const handicaps = known.map(({ id }) => id).filter((id) => wanted.includes(id));
  const isSound = wanted.every((id) => handicaps.includes(id)) && !(daily && handicaps.length > 0);
  return isSound ? { daily, handicaps } : undefined;
}
