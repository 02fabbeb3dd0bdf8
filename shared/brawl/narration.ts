import type { Language } from "../battle/report/translations.ts";
import type { HeroClass } from "../content/looks.ts";
import { plural } from "../text/plural.ts";
import type { BrawlFight } from "./brawl.ts";
import { truncateForDisplay, type BrawlFighter } from "./fighter.ts";
import { matchupRule } from "./matchups.ts";
import { formatThousands } from "./roster/problem-texts.ts";

const CLASS_WORDS: Record<Language, Record<HeroClass, string>> = {
  en: { warrior: "warrior", sorcerer: "sorcerer", thief: "thief" },
  fr: { warrior: "guerrier", sorcerer: "sorcier", thief: "voleur" },
};

const en = {
  lives: (count: number) => `${formatThousands(count, "en")} ${plural("en", count, "life", "lives")}`,
  always: (attacker: string, defender: string) => `A ${attacker} who attacks a ${defender} always wins.`,
  skill: (winner: string, loser: string) => `Between thieves, skill ${winner} beats skill ${loser}.`,
  strength: (attacker: string, defender: string, sum: string) =>
    `${attacker} against ${defender}: strength ${sum}.`,
  won: (attacker: string, defender: string) => `${attacker} attacks ${defender} and wins.`,
  lost: (attacker: string, defender: string) => `${attacker} attacks ${defender} and loses.`,
  left: (name: string, lives: string) => `${name} has ${lives} left.`,
  out: (name: string) => `${name} is out.`,
  victory: (name: string, fights: number, lives: string) =>
    `${name} wins after ${formatThousands(fights, "en")} ${plural("en", fights, "fight", "fights")}, with ${lives} left.`,
};

const fr: typeof en = {
  lives: (count) => `${formatThousands(count, "fr")} ${plural("fr", count, "vie", "vies")}`,
  always: (attacker, defender) => `Un ${attacker} qui attaque un ${defender} gagne toujours.`,
  skill: (winner, loser) => `Entre voleurs, le talent ${winner} bat le talent ${loser}.`,
  strength: (attacker, defender, sum) => `${attacker} contre ${defender}\u00a0: force ${sum}.`,
  won: (attacker, defender) => `${attacker} attaque ${defender} et gagne.`,
  lost: (attacker, defender) => `${attacker} attaque ${defender} et perd.`,
  left: (name, lives) => `Il reste ${lives} à ${name}.`,
  out: (name) => `${name} quitte l’arène.`,
  victory: (name, fights, lives) =>
    `${name} l’emporte après ${formatThousands(fights, "fr")} ${plural("fr", fights, "combat", "combats")}, avec ${lives}.`,
};

export const NARRATION_TEXTS = { en, fr };

/** "thief B", "guerrier". */
export const fighterClassLabel = ({ class: heroClass, skill }: BrawlFighter, language: Language): string =>
  CLASS_WORDS[language][heroClass] + (skill ? ` ${skill}` : "");

/** The rule that decided a fight, with its figures. It names nobody. */
export function explainFight(fight: BrawlFight, language: Language): string {
  const words = NARRATION_TEXTS[language];
  const [attacker, defender] = [fight.attacker.fighter, fight.defender.fighter];
  const test = matchupRule(attacker, defender);
  if (test.by === "class")
    return words.always(CLASS_WORDS[language][attacker.class], CLASS_WORDS[language][defender.class]);
  if (test.by === "skill")
    return words.skill(fight.winner.fighter.skill ?? "", fight.loser.fighter.skill ?? "");
  const sign = fight.winner === fight.attacker ? "≥" : "<";
  const sum = `${attacker.strength} ${sign} ${defender.strength}${test.margin > 0 ? ` + ${test.margin}` : ""}`;
  const text = words.strength(
    fighterClassLabel(attacker, language),
    fighterClassLabel(defender, language),
    sum,
  );
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A whole fight on one line, for a terminal or a bug report. */
export function fightText(fight: BrawlFight, language: Language): string {
  const words = NARRATION_TEXTS[language];
  const { number, attacker, defender, winner, loser, livesLeft } = fight;
  const tell = winner === attacker ? words.won : words.lost;
  const fallen = truncateForDisplay(loser.fighter.name);
  return [
    `${number}.`,
    tell(truncateForDisplay(attacker.fighter.name), truncateForDisplay(defender.fighter.name)),
    explainFight(fight, language),
    livesLeft > 0 ? words.left(fallen, words.lives(livesLeft)) : words.out(fallen),
  ].join(" ");
}
