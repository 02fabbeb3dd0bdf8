const RULES = { en: new Intl.PluralRules("en"), fr: new Intl.PluralRules("fr") };

/** The wording that goes with `count`. French uses the singular for 0, and English does not. */
export const plural = (language: keyof typeof RULES, count: number, one: string, other: string): string =>
  RULES[language].select(count) === "one" ? one : other;
