import { defer, deferUntilAsked } from "../../../platform/deferred.ts";

export const attackEffects = defer("blasts", async () => (await import("./attack-effects.ts")).AttackEffects);

export const requestElementalEffects = deferUntilAsked(
  "elemental",
  async () => (await import("./elemental/index.ts")).ElementalEffects,
);
