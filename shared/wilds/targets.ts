import { getOwn } from "../content/get-own.ts";
import { WILDS_RULES } from "../content/wilds/rules.ts";
import type { WildsTarget } from "../content/wilds/types.ts";
import { distance } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { encounterFoes } from "./encounter.ts";
import type { TargetRecord, WildsProgress } from "./progress.ts";
import type { WildsState } from "./state.ts";
import { isInCircle } from "./walker-collision.ts";

/** A truce outlasts the player's last step in the zone by this much. */
const STEP_AWAY_MS = 3000;

type TargetContext = Pick<WildsState, "content"> &
  Partial<Pick<WildsState, "fight">> & { progress: Pick<WildsProgress, "targets"> };

export interface TargetStatus {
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

export const targetRecord = ({ progress }: TargetContext, id: string): TargetRecord =>
  getOwn(progress.targets, id) ?? { wins: 0 };

export function hasFoes({ content }: TargetContext, encounterId: string): boolean {
  const encounter = getOwn(content.encounters, encounterId);
  return encounter !== undefined && encounterFoes(content, encounter).length > 0;
}

/** Worked out from today's content, so a host who changes a target changes it for those who have beaten it too. */
export function targetStatus(
  wilds: TargetContext,
  id: string,
  target: WildsTarget,
  now: number,
): TargetStatus {
  const { wins, wonAt, returnTime = 100, truceUntil = 0 } = targetRecord(wilds, id);
  const { removeOnWin, returnSeconds, detectionRadius, beatFirst } = target;
  const beaten = wins > 0;
  const waitsFor = beaten
    ? []
    : beatFirst.filter((prerequisite) => targetRecord(wilds, prerequisite).wins === 0);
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

export const allTargetStatuses = (wilds: TargetContext, now: number): Record<string, TargetStatus> =>
  Object.fromEntries(
    Object.entries(wilds.content.targets).map(([id, target]) => [id, targetStatus(wilds, id, target, now)]),
  );

export function startTruce(wilds: WildsState, id: string, now: number): void {
  wilds.progress.targets[id] = { ...targetRecord(wilds, id), truceUntil: now + WILDS_RULES.truceMs };
}

const zonesAround = ({ content, body }: WildsState): [string, WildsTarget][] =>
  Object.entries(content.targets).filter(
    ([, target]) => target.detectionRadius && distance(body, target) <= target.detectionRadius,
  );

export function prolongTruces(wilds: WildsState, now: number): void {
  for (const [id] of zonesAround(wilds)) {
    const record = targetRecord(wilds, id);
    if (record.truceUntil && record.truceUntil > now)
      record.truceUntil = Math.max(record.truceUntil, now + STEP_AWAY_MS);
  }
}

/** The nearest target that sees the player. None does between the bed and the campfire. */
export function targetSeeingPlayer(wilds: WildsState, now: number): [string, WildsTarget] | undefined {
  const { camp } = wilds.content.valley;
  if (isInCircle(wilds.body, { ...camp, radius: distance(camp, camp.bed) + camp.radius })) return undefined;
  return zonesAround(wilds)
    .filter(([id, target]) => targetStatus(wilds, id, target, now).watching)
    .sort(([, a], [, b]) => distance(wilds.body, a) - distance(wilds.body, b))[0];
}
