import { defer } from "../../../platform/deferred.ts";

export const attackEffects = defer("blasts", async () => (await import("./attack-effects.ts")).AttackEffects);
