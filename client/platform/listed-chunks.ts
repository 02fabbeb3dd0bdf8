/** The modules that `fetchChunk` can fetch, with their paths under client/. The build lists their files in the page. */
export const LISTED_CHUNKS = {
  en: "platform/language/en.ts",
  fr: "platform/language/fr.ts",
  sound: "audio/live-engine.ts",
  qr: "ui/qr-path.ts",
  newcomer: "modes/raid/first-fight/newcomer-card.tsx",
  outcome: "modes/raid/outcome/outcome.tsx",
  assassin: "render/creatures/assassin/index.ts",
  berserker: "render/creatures/berserker/index.ts",
  dragon: "render/creatures/dragon/index.ts",
  golem: "render/creatures/golem/index.ts",
  griffin: "render/creatures/griffin/index.ts",
  mudcroak: "render/creatures/mudcroak/index.ts",
  tidecoil: "render/creatures/tidecoil/index.ts",
  werewolf: "render/creatures/werewolf/index.ts",
  yeti: "render/creatures/yeti.ts",
  dragonBoss: "render/creatures/dragon/boss.ts",
  golemBoss: "render/creatures/golem/boss.ts",
  tidecoilBoss: "render/creatures/tidecoil/boss.ts",
  creatureActor: "render/raid/creatures/creature-actor.ts",
  creatureBody: "render/raid/boss/creature-body.ts",
  stanceEffects: "render/raid/boss/stance-effects.ts",
};

export type ListedChunk = keyof typeof LISTED_CHUNKS;
