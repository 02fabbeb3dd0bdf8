import type { DifficultyName } from "../content/difficulties.ts";
import type { HeroLook } from "../content/looks.ts";
import { seconds } from "../math/units.ts";
import { botInputsFor, type Temperament } from "./bot.ts";
import type { InputCommand } from "./commands.ts";
import { createRaid, type RaidState } from "./state.ts";
import { stepRaid } from "./step.ts";

const GIVE_UP_TICKS = seconds(10 * 60);

export interface Trial {
  seed: number;
  heroes: number;
  difficulty: DifficultyName;
  temperament: Temperament;
  lookOf?: (seat: number) => HeroLook;
}

/** This tick's input for every seat, as a bot of that temperament would play it. */
export const botInputs = (state: RaidState, temperament: Temperament): InputCommand[] =>
  botInputsFor(state, state.heroes, temperament);

/** Plays one whole fight with bots in the players' seats. */
export function simulateFight({ seed, heroes, difficulty, temperament, lookOf }: Trial): RaidState {
  const state = createRaid({ seed, difficulty, waitsForParty: true });
  const party = Array.from(
    { length: heroes },
    (_, seat) => ({ type: "join", seat, name: "Bot", look: lookOf?.(seat) }) as const,
  );
  stepRaid(state, [...party, { type: "start" }]);
  while (state.stage === "fighting" && state.tick < GIVE_UP_TICKS)
    stepRaid(state, botInputs(state, temperament));
  return state;
}
