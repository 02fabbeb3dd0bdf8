import type { Effect, Move } from "../../../shared/content/bestiary/types.ts";
import { arrows } from "./arrows.ts";
import { battleWords } from "./describe.ts";
import { hudTexts } from "./hud-texts.ts";

function tagOf(effect: Effect, { target }: Move): string {
  const { tags } = hudTexts();
  const { statuses, stats } = battleWords();
  if (effect.type === "status") return statuses[effect.status];
  if ("percent" in effect) return tags[effect.type](effect.percent);
  if (effect.type !== "stage") return tags[effect.type];
  const isOnFoe = !effect.onUser && (target === "foe" || target === "foes");
  return `${isOnFoe ? tags.foeStage(stats[effect.stat]) : stats[effect.stat]}\u00a0${arrows(effect.by)}`;
}

/** What a move does, in the few words that fit on a button, the weightiest first. `describeMove` tells all. */
export function moveTags(move: Move, hasManySlots: boolean): string[] {
  const { tags } = hudTexts();
  const words = battleWords().move;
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
