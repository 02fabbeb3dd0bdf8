import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  cheer: "Cheer",
  cheers: { clap: "Applaud", fire: "On fire", heart: "Love it", gasp: "Gasp" },
  cheersLeft: "Cheers left",
  mute: "Mute the cheers",
  muted: "Cheers are muted",
  unmuted: "Cheers are back on",
};

const fr: typeof en = {
  cheer: "Encourager",
  cheers: { clap: "Applaudir", fire: "En feu", heart: "J’adore", gasp: "Oh\u00a0!" },
  cheersLeft: "Encouragements restants",
  mute: "Faire taire le public",
  muted: "Le public est en sourdine",
  unmuted: "On entend de nouveau le public",
};

export const audienceTexts = () => inLanguage({ en, fr });
