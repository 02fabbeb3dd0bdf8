import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { GIFT, type AudienceChoice, type Gift } from "../../../shared/view/audience-choice.ts";
import type { IconName } from "../../platform/icon-paths.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { mechanicName } from "./mechanic-texts.ts";

const en = {
  gifts: { mend: "Healing", shield: "Shield", stagger: "Stagger" } satisfies Record<Gift, string>,
  effects: {
    mend: `everyone regains ${GIFT.mendPercent}% of their health`,
    shield: `nobody can be hurt for ${GIFT.shieldSeconds} s`,
    stagger: "the boss’s guard breaks",
  },
  askTrick: "Pick the boss’s next attack",
  askGift: "Pick a gift for the heroes",
  trick: (name: string) => `The audience calls for ${name}`,
  fetch: (name: string) => `A gift from the audience: ${name}. Go and get it!`,
  taken: (name: string, effect: string) => `${name}: ${effect}`,
};
const fr: typeof en = {
  gifts: { mend: "Soin", shield: "Bouclier", stagger: "Coup de massue" },
  effects: {
    mend: `chacun regagne ${GIFT.mendPercent}\u00a0% de sa vie`,
    shield: `personne n’est blessé pendant ${GIFT.shieldSeconds}\u00a0s`,
    stagger: "la garde du boss est brisée",
  },
  askTrick: "Choisissez la prochaine attaque du boss",
  askGift: "Choisissez un cadeau pour les héros",
  trick: (name) => `Le public réclame\u00a0: ${name}`,
  fetch: (name) => `Cadeau du public\u00a0: ${name}. Allez le chercher\u00a0!`,
  taken: (name, effect) => `${name}\u00a0: ${effect}`,
};

export const audienceTexts = () => inLanguage({ en, fr });

export const CHOICE_ICONS: Record<AudienceChoice["kind"], IconName> = {
  trick: "claws",
  mend: "plus",
  shield: "helm",
  stagger: "bolt",
};

export const choiceName = (
  encounter: RaidEncounter,
  { kind, attack }: Pick<AudienceChoice, "kind" | "attack">,
): string => (kind === "trick" ? mechanicName(encounter, attack) : audienceTexts().gifts[kind]);
