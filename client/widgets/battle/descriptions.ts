import { FLYING_BONUSES } from "../../../shared/combat/enemy.ts";
import { STATUSES, type StatusName } from "../../../shared/content/bestiary/statuses.ts";
import type { Move, MoveEffect, SpeciesTraits } from "../../../shared/content/bestiary/types.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { statArrows } from "./stat-arrows.ts";
import { en } from "./terms-en.ts";
import { fr } from "./terms-fr.ts";

export const battleTerms = () => inLanguage({ en, fr });

const keepStrings = (sentences: (string | false | 0 | undefined)[]): string[] =>
  sentences.filter((sentence) => typeof sentence === "string");

export function describeStatus(name: StatusName): string {
  const { status, statuses } = battleTerms();
  if (name === "stun") return status.stun;
  const { turns, harm, speed, power, healing } = STATUSES[name];
  const parts = keepStrings([
    harm && status.harm(harm),
    speed && status.speed(100 - speed),
    power && status.power(100 - power),
    healing && status.healing(100 - healing),
  ]);
  return status.name(statuses[name], turns, parts.join(", "));
}

function describeEffect(effect: MoveEffect, { target }: Move): string {
  const { move: words, stats } = battleTerms();
  if (effect.type === "status") return describeStatus(effect.status);
  if ("percent" in effect) return words[effect.type](effect.percent);
  if (effect.type !== "stage") return words[effect.type];
  const phrase = effect.onUser
    ? words.ownStage
    : target === "foe" || target === "foes"
      ? words.foeStage
      : words.stage;
  return phrase(stats[effect.stat], statArrows(effect.by));
}

/** Written from the move's data, so that it cannot fall behind a rebalancing. */
export function describeMove(move: Move): string {
  const words = battleTerms().move;
  const { priority, bonus, cooldown } = move;
  const sentences = keepStrings([
    priority && (priority > 0 ? words.first : words.last),
    move.windUp && words.windUp,
    words.targets[move.target],
    bonus && words.bonus(bonus.percent - 100, words.conditions[bonus.when]),
    ...(move.effects ?? []).map((effect) => describeEffect(effect, move)),
    move.pierces && words.pierces,
    move.ground && words.ground,
    cooldown && words.cooldown(cooldown),
  ]);
  return sentences.join(" ") || words.plain;
}

export function describeTraits({ resistance, cancelChance, momentum, flyer }: SpeciesTraits): string[] {
  const words = battleTerms().traits;
  return keepStrings([
    resistance && words.resistance(resistance),
    cancelChance && words.cancelChance(cancelChance),
    momentum && words.momentum(momentum),
    flyer && words.flyer(FLYING_BONUSES.resistance, FLYING_BONUSES.divePower - 100),
  ]);
}
