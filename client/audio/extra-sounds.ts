// What the default raid has no use for, in one download. Other code imports only its types: see `requestExtraSounds`.

import type { SpeciesId } from "../../shared/content/bestiary/species.ts";
import type { ArenaTheme } from "../../shared/content/bosses/types.ts";
import type { ArenaSound } from "./arenas/arena-sound.ts";
import { CALDERA } from "./arenas/caldera.ts";
import { FORGE } from "./arenas/forge.ts";
import { SHRINE } from "./arenas/shrine.ts";
import { DRAGON_CRIES } from "./bosses/dragon.ts";
import { GOLEM_CRIES } from "./bosses/golem.ts";
import { TIDECOIL_CRIES } from "./bosses/tidecoil.ts";
import type { BossCries } from "./raid/cries.ts";
import type { ExtraSpecies } from "./request-extra-sounds.ts";

export { ArmourAudio, armourSoundsOf } from "./raid/armour-audio.ts";
export { ELEMENTAL_STYLES } from "./raid/elemental-styles.ts";
export { StanceAudio, stanceSoundsOf } from "./raid/stance-audio.ts";

export const ARENA_SOUNDS: Readonly<Record<Exclude<ArenaTheme, "plateau">, ArenaSound>> = {
  caldera: CALDERA,
  forge: FORGE,
  shrine: SHRINE,
};

/** Any other boss has the cries that are made from its species' voice. */
export const BOSS_CRIES: Readonly<Partial<Record<SpeciesId, BossCries>>> = {
  dragon: DRAGON_CRIES,
  golem: GOLEM_CRIES,
  tidecoil: TIDECOIL_CRIES,
} satisfies Record<ExtraSpecies, BossCries>;
