import { SPECIES } from "../../../../shared/content/bestiary/species.ts";
import type { Stance } from "../../../../shared/content/bosses/types.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { bossTakesFrom } from "../../../../shared/raid/ground.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { stanceAt } from "../../../../shared/raid/stance.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";

/** What makes the boss take blows otherwise than usual. */
export interface BossCondition {
  kind: Stance | "invulnerable" | "armoured" | "open" | "weakSide";
  /** For an opening. */
  ticksLeft?: number;
}

/** The one that matters most to a hero at `from`. With no hero, a boss that has a weak side is not invulnerable. */
export function conditionOf(frame: RaidFrame, from: Point = frame.boss): BossCondition | undefined {
  const { encounter, boss, stage, tick } = frame;
  if (stage !== "fighting") return undefined;
  const stance = stanceAt(encounter, boss.action, tick);
  if (stance === "below") return { kind: stance };
  if (bossTakesFrom(frame, from) === 0) return { kind: "invulnerable" };

  const isArmoured = !!SPECIES[encounter.boss.species].traits.cancelChance;
  const openings = frame.telegraphs.filter(
    (area) => tick <= area.blastTick && (mechanicOf(encounter, area).bossTakes ?? 100) > 100,
  );
  const allRound = openings
    .filter((area) => !mechanicOf(encounter, area).shape)
    .map((area) => area.blastTick);
  if (isArmoured && boss.action.kind === "stagger") allRound.push(boss.action.endTick);
  if (allRound.length > 0) return { kind: "open", ticksLeft: Math.max(...allRound) - tick };
  if (openings.length > 0)
    return { kind: "weakSide", ticksLeft: Math.max(...openings.map((area) => area.blastTick)) - tick };
  if (stance) return { kind: stance };
  return isArmoured ? { kind: "armoured" } : undefined;
}
