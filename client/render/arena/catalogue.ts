// The themes of arena. Only the home page's is in the first download.

import type { ArenaTheme } from "../../../shared/content/bosses/types.ts";
import { defer, type Deferred } from "../../platform/deferred.ts";
import type { ArenaLook } from "./arena-look.ts";

export type DeferredTheme = Exclude<ArenaTheme, "plateau">;

const IMPORTS: Record<DeferredTheme, () => Promise<ArenaLook>> = {
  caldera: async () => (await import("./caldera/index.ts")).CALDERA,
  forge: async () => (await import("./forge/index.ts")).FORGE,
  shrine: async () => (await import("./shrine/index.ts")).SHRINE,
};

const requested: Partial<Record<DeferredTheme, Deferred<ArenaLook>>> = {};

/** The first call starts its download. */
export const requestArena = (theme: DeferredTheme): Deferred<ArenaLook> =>
  (requested[theme] ??= defer(theme, IMPORTS[theme]));
