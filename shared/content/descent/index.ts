import builtIn from "./built-in.json";
import type { Boon, DescentContent, Handicap } from "./types.ts";

/** From a file's form, where each is under its id. */
export const withIds = <Value>(table: Record<string, Value>): (Value & { id: string })[] =>
  Object.entries(table).map(([id, value]) => ({ id, ...value }));

/** A server checks them as it does a host's. */
export const BUILT_IN_DESCENT: DescentContent = {
  boons: withIds(builtIn.boons as Record<string, Omit<Boon, "id">>),
  handicaps: withIds(builtIn.handicaps as Record<string, Omit<Handicap, "id">>),
};
