import { hasFeat, type Achiever, type Feat } from "./feats.ts";

export const COSMETIC_SLOTS = ["helm", "cloak", "pose"] as const;
export type CosmeticSlot = (typeof COSMETIC_SLOTS)[number];

/** It is owned once all of these are met: a price has to be paid. */
export interface CosmeticTerms {
  slot: CosmeticSlot;
  price?: number;
  level?: number;
  feat?: Feat;
}

/** They change nothing in a fight. */
export const COSMETICS = {
  plume: { slot: "helm", price: 80 },
  wings: { slot: "helm", price: 600, level: 5 },
  antlers: { slot: "helm", level: 12 },
  horns: { slot: "helm", feat: "deep-one" },
  halo: { slot: "helm", feat: "lifesaver" },
  crown: { slot: "helm", feat: "champion" },
  crystals: { slot: "helm", price: 4000, level: 22 },
  flame: { slot: "helm", level: 30 },
  fur: { slot: "cloak", price: 300 },
  banner: { slot: "cloak", level: 15 },
  dragon: { slot: "cloak", feat: "dragon-slayer" },
  royal: { slot: "cloak", price: 3000, level: 20 },
  feathers: { slot: "cloak", level: 27 },
  salute: { slot: "pose", level: 3 },
  bow: { slot: "pose", price: 400 },
  leap: { slot: "pose", feat: "nimble" },
  kneel: { slot: "pose", level: 18 },
  float: { slot: "pose", level: 24 },
} as const satisfies Record<string, CosmeticTerms>;
export type Cosmetic = keyof typeof COSMETICS;
export const COSMETIC_NAMES = Object.keys(COSMETICS) as Cosmetic[];

export type CosmeticFor<Slot extends CosmeticSlot> = {
  [Name in Cosmetic]: (typeof COSMETICS)[Name]["slot"] extends Slot ? Name : never;
}[Cosmetic];

export const cosmeticsFor = <Slot extends CosmeticSlot>(slot: Slot): CosmeticFor<Slot>[] =>
  COSMETIC_NAMES.filter((name): name is CosmeticFor<Slot> => COSMETICS[name].slot === slot);

export function ownsCosmetic(name: Cosmetic, achiever: Achiever, bought: readonly Cosmetic[]): boolean {
  const { price, level = 1, feat }: CosmeticTerms = COSMETICS[name];
  return price ? bought.includes(name) : achiever.level >= level && (!feat || hasFeat(feat, achiever));
}
