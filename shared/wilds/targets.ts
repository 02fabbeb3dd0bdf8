import { own } from "../content/own.ts";
import { WILDS } from "../content/wilds/rules.ts";
import type { Target } from "../content/wilds/types.ts";
import { distance } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { foesOf } from "./encounter.ts";
import { isWithin } from "./ground.ts";
import type { TargetRecord, WildsProgress } from "./progress.ts";
import type { Wilds } from "./state.ts";

/** A truce outlasts the player's last step in the zone by this much. */
const STEP_AWAY_MS = 3000;

type Known = Pick<Wilds, "content"> &
  Partial<Pick<Wilds, "fight">> & { progress: Pick<WildsProgress, "targets"> };

export interface Standing {
  /** Only a `waiting` target can be fought. It and a `locked` one are the ones to draw. */
  state: "waiting" | "locked" | "fighting" | "away" | "removed";
  beaten: boolean;
  /** It would challenge a player who came within its detection radius. */
  watching: boolean;
  /** When one that is away returns. */
  backAt?: number;
  /** The targets that a locked one waits for. */
  waitsFor: string[];
}

export const recordOf = ({ progress }: Known, id: string): TargetRecord =>
  own(progress.targets, id) ?? { wins: 0 };

export function hasFoes({ content }: Known, encounterId: string): boolean {
  const encounter = own(content.encounters, encounterId);
  return encounter !== undefined && foesOf(content, encounter).length > 0;
}

/** Worked out from today's content, so a host who changes a target changes it for those who have beaten it too. */
export function standingOf(wilds: Known, id: string, target: Target, now: number): Standing {
  const { wins, wonAt, returnTime = 100, truceUntil = 0 } = recordOf(wilds, id);
  const { removeOnWin, returnSeconds, detectionRadius, beatFirst } = target;
  const beaten = wins > 0;
  const waitsFor = beaten ? [] : beatFirst.filter((gate) => recordOf(wilds, gate).wins === 0);
  const idle = { beaten, watching: false, waitsFor };
  if (wilds.fight?.record.target === id) return { ...idle, state: "fighting" };
  if (beaten && removeOnWin && returnSeconds === undefined) return { ...idle, state: "removed" };
  const backAt =
    wonAt !== undefined && returnSeconds ? wonAt + percentOf(returnSeconds * 1000, returnTime) : now;
  if (backAt > now) return { ...idle, state: "away", backAt };
  if (waitsFor.length > 0) return { ...idle, state: "locked" };
  const watching = !!detectionRadius && !beaten && truceUntil <= now && hasFoes(wilds, target.encounter);
  return { ...idle, state: "waiting", watching };
}

export const standingsOf = (wilds: Known, now: number): Record<string, Standing> =>
  Object.fromEntries(
    Object.entries(wilds.content.targets).map(([id, target]) => [id, standingOf(wilds, id, target, now)]),
  );

export function callTruce(wilds: Wilds, id: string, now: number): void {
  wilds.progress.targets[id] = { ...recordOf(wilds, id), truceUntil: now + WILDS.truceMs };
}

const zonesAround = ({ content, body }: Wilds): [string, Target][] =>
  Object.entries(content.targets).filter(
    ([, target]) => target.detectionRadius && distance(body, target) <= target.detectionRadius,
  );

export function prolongTruces(wilds: Wilds, now: number): void {
  for (const [id] of zonesAround(wilds)) {
    const record = recordOf(wilds, id);
    if (record.truceUntil && record.truceUntil > now)
      record.truceUntil = Math.max(record.truceUntil, now + STEP_AWAY_MS);
  }
}

/** The nearest target that sees the player. None does between the bed and the campfire. */
export function spotterOf(wilds: Wilds, now: number): [string, Target] | undefined {
  const { camp } = wilds.content.valley;
  if (isWithin(wilds.body, { ...camp, radius: distance(camp, camp.bed) + camp.radius })) return undefined;
  return zonesAround(wilds)
    .filter(([id, target]) => standingOf(wilds, id, target, now).watching)
    .sort(([, a], [, b]) => distance(wilds.body, a) - distance(wilds.body, b))[0];
}
