import type { Content } from "../../../shared/content/wilds/types.ts";
import type { Standing } from "../../../shared/wilds/targets.ts";
import { bendNear, goalOf } from "../../render/valley/goal.ts";

export interface Chapter {
  encounter: string;
  state: "won" | "open" | "locked";
  optional: boolean;
}

/** The valley's encounters in the order of its path, each once however many targets share it. */
export function chaptersOf({ targets, valley }: Content, standings: Record<string, Standing>): Chapter[] {
  const all = Object.entries(targets).sort(
    ([, a], [, b]) => bendNear(valley.route, a) - bendNear(valley.route, b),
  );
  return [...new Set(all.map(([, { encounter }]) => encounter))].map((encounter) => {
    const sharing = all.filter(([, target]) => target.encounter === encounter);
    const own = sharing.map(([id]) => standings[id]);
    const isLocked = own.every((standing) => standing?.state === "locked");
    const state = own.some((standing) => standing?.beaten) ? "won" : isLocked ? "locked" : "open";
    return { encounter, state, optional: sharing.every(([, target]) => target.optional) };
  });
}

export function nextGoal(content: Content, standings: Record<string, Standing>): string | undefined {
  const needed = Object.entries(content.targets).filter(([, { optional }]) => !optional);
  return goalOf({ ...content, targets: Object.fromEntries(needed) }, standings);
}

/** How much of the campaign is won. Optional encounters do not count. */
export function scoreOf(chapters: readonly Chapter[]): [won: number, all: number] {
  const needed = chapters.filter(({ optional }) => !optional);
  return [needed.filter(({ state }) => state === "won").length, needed.length];
}
