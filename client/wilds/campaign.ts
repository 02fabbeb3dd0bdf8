import type { Content } from "../../shared/content/wilds/types.ts";
import type { Standing } from "../../shared/wilds/targets.ts";
import { bendNear } from "../scene/valley/goal.ts";

export interface Chapter {
  encounter: string;
  state: "won" | "open" | "locked";
}

/** The valley's encounters in the order of its path, each once however many targets share it. */
export function chaptersOf({ targets, valley }: Content, standings: Record<string, Standing>): Chapter[] {
  const all = Object.entries(targets).sort(
    ([, a], [, b]) => bendNear(valley.route, a) - bendNear(valley.route, b),
  );
  return [...new Set(all.map(([, { encounter }]) => encounter))].map((encounter) => {
    const own = all.filter(([, target]) => target.encounter === encounter).map(([id]) => standings[id]);
    if (own.some((standing) => standing?.beaten)) return { encounter, state: "won" };
    return { encounter, state: own.every((standing) => standing?.state === "locked") ? "locked" : "open" };
  });
}

/** The campaign ends with the target that has the most others to beat first. With no such order, it has no end. */
export function finaleOf({ targets }: Content): string | undefined {
  function gatesBefore(id: string): number {
    const gates = new Set(targets[id]?.beatFirst);
    for (const gate of gates) for (const earlier of targets[gate]?.beatFirst ?? []) gates.add(earlier);
    return gates.size;
  }
  const ids = Object.keys(targets);
  const counts = ids.map(gatesBefore);
  return ids[counts.lastIndexOf(Math.max(1, ...counts))];
}
