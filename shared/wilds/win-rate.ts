import { AI_LEVELS, decide } from "../battle/ai/index.ts";
import { commit, isAsked } from "../battle/engine.ts";
import { viewOf } from "../battle/view.ts";
import { MAX_LEVEL } from "../combat/progress.ts";
import { HERO_CLASSES } from "../content/looks.ts";
import { RANDOM_NATURE, type Content, type Encounter } from "../content/wilds/types.ts";
import { Random } from "../math/random.ts";
import { foesChoices, freshFighter, openBattle } from "./encounter.ts";

/** What a player has after the marsh, besides the hero. */
export const USUAL_COMPANIONS = ["griffin", "werewolf", "mudcroak"];

export interface Trial {
  companions: readonly string[];
  level: number;
  battles: number;
  seed: number;
}

/** Plays an encounter with the normal AI, for a rested party: a hero of each class in turn, and its companions. */
export function winRate(content: Content, encounter: Encounter, { companions, level, battles, seed }: Trial) {
  const random = new Random(seed);
  let [wins, turns] = [0, 0];
  for (let battle = 0; battle < battles; battle++) {
    const party = [HERO_CLASSES[battle % HERO_CLASSES.length] ?? "", ...companions].map((species) =>
      freshFighter(content, { species, level, nickname: "", nature: RANDOM_NATURE, moves: [] }, random),
    );
    const state = openBattle(content, encounter, party, random);
    while (!state.outcome) {
      if (isAsked(state, 1)) commit(state, 1, foesChoices(content, encounter, state, random));
      else commit(state, 0, decide(AI_LEVELS.normal, viewOf(state, 0), random, content.bestiary));
    }
    wins += Number(state.outcome === "PLAYER_WON");
    turns += state.turn;
  }
  return { rate: wins / battles, turns: turns / battles };
}

/** The lowest level at which `isEnough` holds, searching from a guess. Undefined if there is none. */
export function lowestLevel(isEnough: (level: number) => boolean, guess: number): number | undefined {
  let level = guess;
  if (isEnough(level)) {
    while (level > 1 && isEnough(level - 1)) level--;
    return level;
  }
  while (++level <= MAX_LEVEL) if (isEnough(level)) return level;
  return undefined;
}
