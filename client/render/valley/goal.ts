import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { distance, type Point } from "../../../shared/math/geometry.ts";
import type { TargetStatuses } from "./types.ts";

/** The index of the path's nearest bend. */
export function nearestRouteIndex(route: readonly Point[], point: Point): number {
  const distances = route.map((bend) => distance(bend, point));
  return distances.indexOf(Math.min(...distances));
}

/**
 * The next target: the first along the path that can be fought and was never beaten. If its encounter was already
 * won at another target, it counts only if it unlocks something. Call this when the standings change.
 */
export function nextGoalTarget(
  { targets, valley }: WildsContent,
  standings: TargetStatuses,
): string | undefined {
  const all = Object.entries(targets);
  const won = new Set(all.filter(([id]) => standings[id]?.beaten).map(([, { encounter }]) => encounter));
  const gates = new Set(all.flatMap(([, { beatFirst }]) => beatFirst));
  const [first] = all
    .filter(([id]) => standings[id]?.state === "waiting" && !standings[id].beaten)
    .filter(([id, { encounter }]) => gates.has(id) || !won.has(encounter))
    .map(([id, target]) => ({ id, bend: nearestRouteIndex(valley.route, target) }))
    .sort((a, b) => a.bend - b.bend);
  return first?.id;
}
