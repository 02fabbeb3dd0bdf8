import type { Affinity } from "../../../shared/content/bestiary/affinities.ts";
import type { StatusName } from "../../../shared/content/bestiary/statuses.ts";
import type { BonusCondition, Move, Stat } from "../../../shared/content/bestiary/types.ts";
import { plural } from "../../../shared/text/plural.ts";
import { BIOME_NAMES } from "../../platform/language/biomes.ts";

export const en = {
  affinities: {
    fire: "Fire",
    frost: "Frost",
    water: "Water",
    stone: "Stone",
    storm: "Storm",
    shadow: "Shadow",
  } satisfies Record<Affinity, string>,
  neutral: "Neutral",
  biomes: BIOME_NAMES.en,
  health: "Health",
  power: "Power",
  stats: { strength: "Strength", defence: "Defence", speed: "Speed" } satisfies Record<Stat, string>,
  statuses: { burn: "Burn", frost: "Chill", poison: "Poison", stun: "Stun" } satisfies Record<
    StatusName,
    string
  >,

  traits: {
    resistance: (percent: number) => `Resists ${percent}% of every blow.`,
    cancelChance: (percent: number) => `${percent}% chance to cancel a hit.`,
    momentum: (percent: number) =>
      `Each attack is ${percent}% stronger than the last, until it leaves the field.`,
    flyer: (resistance: number, power: number) =>
      `Flies: ${resistance} more points of resistance in the air, and +${power}% on the blow that lands it.`,
  },

  status: {
    name: (name: string, turns: number, what: string) => `${name} for ${turns} turns: ${what}.`,
    harm: (percent: number) => `−${percent}% health a turn`,
    speed: (percent: number) => `−${percent}% speed`,
    power: (percent: number) => `−${percent}% damage`,
    healing: (percent: number) => `−${percent}% healing`,
    stun: "Stuns: the target loses its next action.",
  },

  move: {
    plain: "A plain blow, with no drawback.",
    targets: {
      foes: "Reaches every foe.",
      ally: "On itself or an ally.",
      allies: "On its whole side.",
    } as Partial<Record<Move["target"], string>>,
    first: "Goes first.",
    last: "Goes last.",
    windUp: "Winds up, and falls on the next turn.",
    ground: "Misses what flies.",
    pierces: "Goes through a guard.",
    cooldown: (turns: number) => plural("en", turns, "Not twice running.", `Rests for ${turns} turns.`),
    bonus: (percent: number, when: string) => `+${percent}% ${when}.`,
    conditions: {
      "target-weak": "on a target at half health or less",
      "target-afflicted": "on a target with an ailment",
      "target-yet-to-act": "on a target that has yet to act",
      "user-weak": "at half health or less",
      "user-struck": "if struck first this turn",
      "user-flying": "from the air",
    } satisfies Record<BonusCondition, string>,
    guard: "Stops every blow this turn.",
    "take-off": "Flies until its next attack.",
    cure: "Cures ailments.",
    interrupt: "Breaks a wind-up.",
    dispel: "Undoes raised stats.",
    heal: (percent: number) => `Heals ${percent}% of full health.`,
    drain: (percent: number) => `Heals by ${percent}% of the damage.`,
    recoil: (percent: number) => `Takes ${percent}% of the damage itself.`,
    stage: (stat: string, arrows: string) => `${stat} ${arrows}.`,
    ownStage: (stat: string, arrows: string) => `Its own ${stat.toLowerCase()} ${arrows}.`,
    foeStage: (stat: string, arrows: string) => `Target’s ${stat.toLowerCase()} ${arrows}.`,
  },
};
