// How a boss's mechanics name each other. The schema has made sure that none starts itself.

import type { Mechanic, Phase, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import type { ContentProblem, JsonPath } from "../problems.ts";

/** Something wrong with a boss, and where in it. It is an error unless it says otherwise. */
export type Finding = [path: JsonPath, message: string, severity?: ContentProblem["severity"]];

export const castIds = ({ casts }: Phase): readonly string[] =>
  Array.isArray(casts) ? (casts as string[]) : Object.keys(casts);

/** The mechanics that it starts within the same attack. */
export const partsOf = ({ with: parts = [], onPass, onFail }: Mechanic): string[] =>
  [...parts, onPass ?? [], onFail ?? []].flat();

export const nextOf = ({ next }: Mechanic): string[] => (next ? [next] : []);

/** These ids, and all that `links` leads to from them, in the order that they are found. */
export function reachedFrom(
  { mechanics }: RaidEncounter,
  ids: Iterable<string>,
  links: (mechanic: Mechanic) => readonly string[],
): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) for (const other of mechanics[id] ? links(mechanics[id]) : []) reached.add(other);
  return reached;
}

/** The mechanics that begin an attack: of the boss, and of its creatures. */
export function attacksOf(encounter: RaidEncounter): Record<"boss" | "creatures", Set<string>> {
  const { boss, phases, interludes = [], creatures = {} } = encounter;
  const named = [
    ...phases.flatMap(castIds),
    ...[...boss.basics, ...interludes].map(({ mechanic }) => mechanic),
  ];
  return {
    boss: reachedFrom(encounter, named, nextOf),
    creatures: new Set(Object.values(creatures).flatMap(({ attack, dive = attack }) => [attack, dive])),
  };
}
