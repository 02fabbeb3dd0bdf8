import { AI_STRATEGIES, runStrategy } from "../battle/ai/index.ts";
import { commitChoices, isWaitingForSide } from "../battle/engine.ts";
import { battleViewFor } from "../battle/view.ts";
import { MAX_LEVEL } from "../combat/levels.ts";
import { HERO_CLASSES } from "../content/looks.ts";
import { RANDOM_NATURE, type Encounter, type WildsContent } from "../content/wilds/types.ts";
import { Random } from "../math/random.ts";
import { chooseForFoes, createEncounterBattle, fighterFromTemplate } from "./encounter.ts";

/** What a player has after the marsh, besides the hero. */
export const DEFAULT_COMPANIONS = ["griffin", "werewolf", "mudcroak"];

export interface WinRateOptions {
  companions: readonly string[];
  level: number;
  battles: number;
  seed: number;
}

/** Plays an encounter with the normal AI, for a rested party: a hero of each class in turn, and its companions. */
export function encounterWinRate(
  content: WildsContent,
  encounter: Encounter,
  { companions, level, battles, seed }: WinRateOptions,
) {
  const random = new Random(seed);
  let [wins, turns] = [0, 0];
  for (let battle = 0; battle < battles; battle++) {
    const party = [HERO_CLASSES[battle % HERO_CLASSES.length] ?? "", ...companions].map((species) =>
      fighterFromTemplate(
        content,
        { species, level, nickname: "", nature: RANDOM_NATURE, moves: [] },
        random,
      ),
    );
    const state = createEncounterBattle(content, encounter, party, random);
    while (!state.outcome) {
      if (isWaitingForSide(state, 1))
        commitChoices(state, 1, chooseForFoes(content, encounter, state, random));
      else
        commitChoices(
          state,
          0,
          runStrategy(AI_STRATEGIES.normal, battleViewFor(state, 0), random, content.bestiary),
        );
    }
    wins += Number(state.outcome === "PLAYER_WON");
    turns += state.turn;
  }
  return { rate: wins / battles, turns: turns / battles };
}

/** The lowest level at which `isEnough` holds, searching from a guess. Undefined if there is none. */
export function lowestSufficientLevel(
  isEnough: (level: number) => boolean,
  guess: number,
): number | undefined {
  let level = guess;
  if (isEnough(level)) {
    while (level > 1 && isEnough(level - 1)) level--;
    return level;
  }
  while (++level <= MAX_LEVEL) if (isEnough(level)) return level;
  return undefined;
}
