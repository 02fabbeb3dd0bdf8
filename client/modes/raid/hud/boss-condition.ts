import type { Mechanic, Stance } from "../../../../shared/content/bosses/types.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { bossTakesFrom } from "../../../../shared/raid/ground.ts";
import { findMechanic, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { stanceAt } from "../../../../shared/raid/stance.ts";
import { cancelsBlows } from "../../../../shared/raid/traits.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";

/** What makes the boss take blows otherwise than usual. */
export interface BossCondition {
  kind: Stance | "invulnerable" | "guarded" | "armoured" | "openable" | "open" | "weakSide";
  /** For an opening. */
  ticksLeft?: number;
}

const isOpening = (mechanic: Mechanic | undefined): boolean => (mechanic?.bossTakes ?? 100) > 100;

/** The one that matters most to a hero at `from`. With no hero, a boss that has a weak side is not invulnerable. */
export function conditionOf(frame: RaidFrame, from: Point = frame.boss): BossCondition | undefined {
  const { encounter, boss, stage, tick } = frame;
  if (stage !== "fighting") return undefined;
  const stance = stanceAt(encounter, boss.action, tick);
  if (stance === "below") return { kind: stance };
  const takes = bossTakesFrom(frame, from);
  if (takes === 0) return { kind: "invulnerable" };

  const isArmoured = cancelsBlows(encounter.boss.species);
  const live = frame.telegraphs.filter(({ startTick, blastTick }) => startTick <= tick && tick <= blastTick);
  const openings = live.filter((area) => isOpening(mechanicOf(encounter, area)));
  const allRound = openings
    .filter((area) => !mechanicOf(encounter, area).shape)
    .map((area) => area.blastTick);
  if (isArmoured && boss.action.kind === "stagger") allRound.push(boss.action.endTick);
  if (allRound.length > 0) return { kind: "open", ticksLeft: Math.max(...allRound) - tick };
  if (openings.length > 0)
    return { kind: "weakSide", ticksLeft: Math.max(...openings.map((area) => area.blastTick)) - tick };
  if (takes < 100) return { kind: "guarded" };
  if (stance) return { kind: stance };
  const rewards = live.map((area) => findMechanic(encounter, mechanicOf(encounter, area).onPass ?? ""));
  if (rewards.some(isOpening)) return { kind: "openable" };
  return isArmoured ? { kind: "armoured" } : undefined;
}
