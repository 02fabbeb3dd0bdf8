import type { Side } from "../../../shared/battle/fighter.ts";
import { MAX_PARTY_SIZE } from "../../../shared/battle/state.ts";
import type { BattleView, FighterView } from "../../../shared/battle/view.ts";
import { requireEntry } from "../../../shared/combat/checks.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import type { LocalisedText, Move, Species } from "../../../shared/content/bestiary/types.ts";
import { bidiIsolate } from "../../../shared/text/bidi.ts";

export const sideOfFighter = (id: number): Side => (id < MAX_PARTY_SIZE ? 0 : 1);

export const fighterViewOf = ({ teams }: BattleView, id: number): FighterView =>
  teams[sideOfFighter(id)].party[id % MAX_PARTY_SIZE] as FighterView;

export const speciesOf = ({ species }: { species: string }): Species =>
  requireEntry("species", species, BESTIARY.species);

export const moveById = (id: string): Move => requireEntry("move", id, BESTIARY.moves);

/** The engine names a fighter with no nickname after its species, in English. */
export function fighterName(view: BattleView, id: number, language: keyof LocalisedText): string {
  const seen = fighterViewOf(view, id);
  const { names } = speciesOf(seen);
  return seen.nickname === names.en ? names[language] : bidiIsolate(seen.nickname);
}
