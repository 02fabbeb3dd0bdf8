import type { Move, MoveEffect } from "../../../shared/content/bestiary/types.ts";
import { battleTerms } from "./descriptions.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { statArrows } from "./stat-arrows.ts";

function tagOf(effect: MoveEffect, { target }: Move): string {
  const { tags } = battleHudTexts();
  const { statuses, stats } = battleTerms();
  if (effect.type === "status") return statuses[effect.status];
  if ("percent" in effect) return tags[effect.type](effect.percent);
  if (effect.type !== "stage") return tags[effect.type];
  const isOnFoe = !effect.onUser && (target === "foe" || target === "foes");
  return `${isOnFoe ? tags.foeStage(stats[effect.stat]) : stats[effect.stat]}\u00a0${statArrows(effect.by)}`;
}

/** What a move does, in the few words that fit on a button, the most important first. `describeMove` gives it in full. */
export function moveTags(move: Move, hasManySlots: boolean): string[] {
  const { tags } = battleHudTexts();
  const words = battleTerms().move;
  const { priority, bonus, target, hits, cooldown } = move;
  const all = [
    move.windUp && tags.windUp,
    ...(move.effects ?? []).map((effect) => tagOf(effect, move)),
    hasManySlots && (target === "foes" || target === "allies") && tags[target],
    priority && (priority > 0 ? tags.first : tags.last),
    hits && tags.hits(hits),
    move.pierces && tags.pierces,
    bonus && words.bonus(bonus.percent - 100, words.conditions[bonus.when]).slice(0, -1),
    cooldown && tags.rest(cooldown),
  ].filter((tag) => typeof tag === "string");
  return all.length > 0 ? all : [tags.plain];
}
