import { HERO_CLASSES } from "./looks.ts";

export const CREATURE_MODELS = [
  "dragon",
  "golem",
  "assassin",
  "griffin",
  "berserker",
  "werewolf",
  "yeti",
  "mudcroak",
  "tidecoil",
] as const;
export type CreatureModel = (typeof CREATURE_MODELS)[number];

/** What the client knows how to draw. Every species names one. */
export const MODEL_NAMES = [...HERO_CLASSES, ...CREATURE_MODELS] as const;
export type ModelName = (typeof MODEL_NAMES)[number];
