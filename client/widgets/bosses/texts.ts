import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";

/** A boss's gender is unknown, so no word agrees with it. */
const en = {
  fight: (boss: string) => `Fight ${boss}`,
  withFriends: "With friends",
  ownBest: "Your best",
  custom: "Made here",
  gone: (id: string) => `${id} (no longer here)`,
  next: (boss: string) => `Next boss: ${boss}`,
  phase: (number: number) => `Phase ${number}`,
  practice: "Practice",
  noReward: "No reward",
  practiceSign: "Practice, no reward",
};

const fr: typeof en = {
  fight: (boss) => `Affronter ${boss}`,
  withFriends: "Entre amis",
  ownBest: "Votre record",
  custom: "Fait maison",
  gone: (id) => `${id} (n’est plus ici)`,
  next: (boss) => `Prochain boss\u00a0: ${boss}`,
  phase: (number) => `Phase ${number}`,
  practice: "Entraînement",
  noReward: "Sans gain",
  practiceSign: "Entraînement, sans gain",
};

export const bossTexts = () => inLanguage({ en, fr });

export const fightLabel = ({ names }: Pick<ListedBoss, "names">): string =>
  bossTexts().fight(texts.value.midSentence(inLanguage(names)));

/** Records outlive their boss, and then only its id is known. So it is until the list has come. */
export function nameOfBossId(id: string, bosses: readonly ListedBoss[] | undefined): string {
  const boss = bosses?.find((each) => each.id === id);
  return boss ? inLanguage(boss.names) : bosses ? bossTexts().gone(id) : id;
}
