import type { Side } from "../../../shared/battle/fighter.ts";
import { MAX_PARTY_SIZE } from "../../../shared/battle/state.ts";
import type { BattleView, FighterView } from "../../../shared/battle/view.ts";
import { requireEntry } from "../../../shared/combat/checks.ts";
import type { Bestiary, LocalisedText, Move, Species } from "../../../shared/content/bestiary/types.ts";
import { bidiIsolate } from "../../../shared/text/bidi.ts";

export const sideOfFighter = (id: number): Side => (id < MAX_PARTY_SIZE ? 0 : 1);

export const fighterViewOf = ({ teams }: BattleView, id: number): FighterView =>
  teams[sideOfFighter(id)].party[id % MAX_PARTY_SIZE] as FighterView;

export const speciesOf = ({ species }: { species: string }, bestiary: Bestiary): Species =>
  requireEntry("species", species, bestiary.species);

export const moveById = (id: string, bestiary: Bestiary): Move => requireEntry("move", id, bestiary.moves);

/** The engine names a fighter with no nickname after its species, in English. */
export function fighterName(
  view: BattleView,
  id: number,
  bestiary: Bestiary,
  language: keyof LocalisedText,
): string {
  const seen = fighterViewOf(view, id);
  const { names } = speciesOf(seen, bestiary);
  return seen.nickname === names.en ? names[language] : bidiIsolate(seen.nickname);
}
