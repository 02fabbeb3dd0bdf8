// Which names strangers are not shown. The English terms come with `obscenity`. The French ones are from the List of Dirty,
// Naughty, Obscene, and Otherwise Bad Words (Shutterstock and its contributors, CC BY 4.0), with the changes below.

import FRENCH from "naughty-words/fr.json" with { type: "json" };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { generateName } from "../shared/content/name-generator.ts";
import { Random } from "../shared/math/random.ts";
import type { NameFilterSettings } from "./config/settings.ts";

/** Mild, or ordinary in one of the two languages. */
const ALLOWED =
  `bander bite bordel bourre bourree caca con folle gerbe gerber gueule meuf pedale peter pipi ramoner tanche
  trique dick fanny cumming cummings penistone`.split(/\s+/);
/** What the French list lacks, and what is rude only in company. */
const ALSO_BLOCKED =
  `batard, bougnoule, couille, fdp, ntm, nique ta, nique la, niquer, pd, suceur, suceuse, youpin, hitler, nazi, grosse bite,
  ma bite, petite bite, gros con, sale con, big dick, my dick, dick head`.split(/,\s+/);
/** No ordinary word holds one of these, so they are found inside words too. */
const STEMS = /encul[ea]|connard|connass|salope(?!tte|k)|fuck|nigger|faggot|hitler/;
const LOOK_ALIKES: Partial<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  "@": "a",
  $: "s",
};

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Without case or accents. A capital begins a new word, and single letters in a row make one. */
const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[01345@$](?=[\d@$]*\p{L})/gu, (sign) => LOOK_ALIKES[sign] ?? sign)
    .replace(/(?<=(?:^|\P{L})\p{L})\P{L}+(?=\p{L}(?:\P{L}|$))/gu, "")
    .split(/\P{L}+/u)
    .filter(Boolean);

const phrasesOf = (list: readonly string[]) =>
  list.map((phrase) => wordsOf(phrase).join(" ")).filter(Boolean);
const BLOCKED = phrasesOf([...FRENCH, ...ALSO_BLOCKED]).filter((phrase) => !ALLOWED.includes(phrase));

/** Only where the term is most of the word: Scunthorpe and Cockburn are ordinary. */
const isRudeInEnglish = (word: string): boolean =>
  english.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const [before, after] = [word.slice(0, startIndex), word.slice(endIndex + 1)];
    return (
      /^(dumb|jack|bull|dip|horse)?$/.test(before) &&
      /^(.)?\1*(s|y|er|ers|ed|ing|head|face|hole|sucker)?$/.test(after) &&
      !/^[aeiou]$/.test(after)
    );
  });

let filter = { isOn: true, blocked: BLOCKED, allowed: [] as string[] };

/** Each thread that shows names calls this as it starts. */
export function filterNamesBy({ isOn = true, blocked = [], allowed = [] }: NameFilterSettings = {}): void {
  filter = { isOn, blocked: [...BLOCKED, ...phrasesOf(blocked)], allowed: allowed.flatMap(wordsOf) };
}

export function isRudeName(name: string): boolean {
  if (!filter.isOn) return false;
  const checkedWordsOf = (text: string) => wordsOf(text).filter((word) => !filter.allowed.includes(word));
  const words = checkedWordsOf(name);
  const text = ` ${words.join(" ")} `;
  return (
    filter.blocked.some((phrase) => text.includes(` ${phrase} `) || text.includes(` ${phrase}s `)) ||
    name.split(/\s+/).some((part) => STEMS.test(checkedWordsOf(part).join(""))) ||
    words.some((word) => !ALLOWED.includes(word) && isRudeInEnglish(word))
  );
}

/** The name that strangers see. A rude one always gives the same made-up name. */
export function publicName(name: string): string {
  if (!isRudeName(name)) return name;
  const seed = Array.from(name).reduce(
    (hash, letter) => Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0),
    0,
  );
  return generateName(new Random(seed));
}
