import { FLIGHT } from "../../../shared/combat/enemy.ts";
import { STATUSES, type StatusName } from "../../../shared/content/bestiary/statuses.ts";
import type { Effect, Move, Traits } from "../../../shared/content/bestiary/types.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { arrows } from "./arrows.ts";
import { en } from "./words-en.ts";
import { fr } from "./words-fr.ts";

export const battleWords = () => inLanguage({ en, fr });

const present = (sentences: (string | false | 0 | undefined)[]): string[] =>
  sentences.filter((sentence) => typeof sentence === "string");

export function describeStatus(name: StatusName): string {
  const { status, statuses } = battleWords();
  if (name === "stun") return status.stun;
  const { turns, harm, speed, power, healing } = STATUSES[name];
  const parts = present([
    harm && status.harm(harm),
    speed && status.speed(100 - speed),
    power && status.power(100 - power),
    healing && status.healing(100 - healing),
  ]);
  return status.name(statuses[name], turns, parts.join(", "));
}

function describeEffect(effect: Effect, { target }: Move): string {
  const { move: words, stats } = battleWords();
  if (effect.type === "status") return describeStatus(effect.status);
  if ("percent" in effect) return words[effect.type](effect.percent);
  if (effect.type !== "stage") return words[effect.type];
  const phrase = effect.onUser
    ? words.ownStage
    : target === "foe" || target === "foes"
      ? words.foeStage
      : words.stage;
  return phrase(stats[effect.stat], arrows(effect.by));
}

/** Written from the move's data, so that it cannot fall behind a rebalancing. */
export function describeMove(move: Move): string {
  const words = battleWords().move;
  const { priority, bonus, cooldown } = move;
  const sentences = present([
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

export function describeTraits({ resistance, cancelChance, momentum, flyer }: Traits): string[] {
  const words = battleWords().traits;
  return present([
    resistance && words.resistance(resistance),
    cancelChance && words.cancelChance(cancelChance),
    momentum && words.momentum(momentum),
    flyer && words.flyer(FLIGHT.resistance, FLIGHT.divePower - 100),
  ]);
}
