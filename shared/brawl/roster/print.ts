import type { Language } from "../../battle/report/translations.ts";
import type { BrawlFighter } from "../fighter.ts";

/** A name that opens like a quoted cell, or ends like a row's padding, would not be read back as it is. */
const NEEDS_QUOTES = /^(\p{L} )?"|[;,]$/u;

const nameCell = (name: string): string =>
  NEEDS_QUOTES.test(name) ? `"${name.replaceAll('"', '""')}"` : name;

const FRENCH_CLASSES = { warrior: "Guerrier", sorcerer: "Sorcier", thief: "Voleur" };

export const rosterClassName = (heroClass: BrawlFighter["class"], language: Language): string =>
  language === "fr" ? FRENCH_CLASSES[heroClass] : heroClass;

/** The clean form, which reads back as the same fighters. */
export const formatRoster = (fighters: readonly BrawlFighter[], language: Language = "en"): string =>
  fighters
    .map(({ class: heroClass, lives, strength, skill, name }) =>
      [
        rosterClassName(heroClass, language),
        lives,
        strength,
        ...(skill ? [skill] : []),
        `${nameCell(name)}\n`,
      ].join(" "),
    )
    .join("");
