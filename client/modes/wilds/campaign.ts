import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import type { TargetStatus } from "../../../shared/wilds/targets.ts";
import { nearestRouteIndex, nextGoalTarget } from "../../render/valley/goal.ts";

export interface CampaignEncounter {
  encounter: string;
  state: "won" | "open" | "locked";
  optional: boolean;
}

/** The valley's encounters in the order of its path, each once however many targets share it. */
export function campaignEncounters(
  { targets, valley }: WildsContent,
  standings: Record<string, TargetStatus>,
): CampaignEncounter[] {
  const all = Object.entries(targets).sort(
    ([, a], [, b]) => nearestRouteIndex(valley.route, a) - nearestRouteIndex(valley.route, b),
  );
  return [...new Set(all.map(([, { encounter }]) => encounter))].map((encounter) => {
    const itsTargets = all.filter(([, target]) => target.encounter === encounter);
    const own = itsTargets.map(([id]) => standings[id]);
    const isLocked = own.every((standing) => standing?.state === "locked");
    const state = own.some((standing) => standing?.beaten) ? "won" : isLocked ? "locked" : "open";
    return { encounter, state, optional: itsTargets.every(([, target]) => target.optional) };
  });
}

export function nextGoal(content: WildsContent, standings: Record<string, TargetStatus>): string | undefined {
  const needed = Object.entries(content.targets).filter(([, { optional }]) => !optional);
  return nextGoalTarget({ ...content, targets: Object.fromEntries(needed) }, standings);
}

/** How much of the campaign is won. Optional encounters do not count. */
export function campaignScore(encounters: readonly CampaignEncounter[]): [won: number, all: number] {
  const needed = encounters.filter(({ optional }) => !optional);
  return [needed.filter(({ state }) => state === "won").length, needed.length];
}
