import type { Side } from "../../../shared/battle/fighter.ts";
import { MAX_PARTY } from "../../../shared/battle/state.ts";
import type { BattleView, FighterView } from "../../../shared/battle/view.ts";
import { entryOf } from "../../../shared/combat/checks.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import type { Move, Names, Species } from "../../../shared/content/bestiary/types.ts";
import { isolated } from "../../../shared/text/isolated.ts";

export const sideOfId = (id: number): Side => (id < MAX_PARTY ? 0 : 1);

export const seenOf = ({ teams }: BattleView, id: number): FighterView =>
  teams[sideOfId(id)].party[id % MAX_PARTY] as FighterView;

export const speciesOf = ({ species }: { species: string }): Species =>
  entryOf("species", species, BESTIARY.species);

export const moveCalled = (id: string): Move => entryOf("move", id, BESTIARY.moves);

/** The engine names a fighter with no nickname after its species, in English. */
export function fighterName(view: BattleView, id: number, language: keyof Names): string {
  const seen = seenOf(view, id);
  const { names } = speciesOf(seen);
  return seen.nickname === names.en ? names[language] : isolated(seen.nickname);
}
