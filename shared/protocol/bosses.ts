import type { SpeciesId } from "../content/bestiary/species.ts";
import type { Mechanic, Phase, RaidEncounter } from "../content/bosses/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { Marker } from "../raid/mechanic.ts";

/** In a request or a message. It is looser than a boss's file, so that a wrong id is refused as unknown. */
export const BOSS_ID_PATTERN = /^[\w-]{1,64}$/;

export interface ListedAttack extends Pick<Mechanic, "names" | "hint"> {
  /** Its key among the encounter's mechanics. */
  id: string;
  marker: Marker;
  /** The lowest on which it is used. */
  difficulty: DifficultyName;
}

export interface ListedBoss extends Pick<RaidEncounter, "id" | "names" | "about" | "look" | "jobs"> {
  builtIn: boolean;
  species: SpeciesId;
  height: number;
  phases: Pick<Phase, "names">[];
  /** Normal's first, then those that each difficulty adds. The parts of one attack are listed once for each marker. */
  attacks: ListedAttack[];
}

/** The answer to `GET /api/bosses`. The built-in ones come first. */
export interface BossList {
  bosses: ListedBoss[];
}
