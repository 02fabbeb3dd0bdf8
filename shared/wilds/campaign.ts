import type { WildsContent } from "../content/wilds/types.ts";

type Targets = WildsContent["targets"];

/** Every target that must be beaten before one of these. */
export function prerequisiteTargets(targets: Targets, ids: readonly string[]): Set<string> {
  const prerequisites = new Set(ids.flatMap((id) => targets[id]?.beatFirst ?? []));
  for (const prerequisite of prerequisites)
    for (const earlier of targets[prerequisite]?.beatFirst ?? []) prerequisites.add(earlier);
  return prerequisites;
}

/** The campaign ends with its target that has the most others to beat first. With no such order, it has no end. */
export function finalTargetId({ targets }: WildsContent): string | undefined {
  const ids = Object.keys(targets).filter((id) => !targets[id]?.optional);
  const counts = ids.map((id) => prerequisiteTargets(targets, [id]).size);
  return ids[counts.lastIndexOf(Math.max(1, ...counts))];
}
