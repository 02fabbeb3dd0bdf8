/** The modules that `fetchChunk` can fetch, with their paths under client/. The build lists their files in the page. */
export const LISTED_CHUNKS = {
  en: "platform/language/en.ts",
  fr: "platform/language/fr.ts",
  sound: "audio/live-engine.ts",
  qr: "ui/qr-path.ts",
  newcomer: "modes/raid/first-fight/newcomer-card.tsx",
  outcome: "modes/raid/outcome/outcome.tsx",
};

export type ListedChunk = keyof typeof LISTED_CHUNKS;
