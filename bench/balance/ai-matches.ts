import { runStrategy, type Strategy } from "../../shared/battle/ai/index.ts";
import { createBattle, isWaitingForSide, submitChoices } from "../../shared/battle/engine.ts";
import { SIDES } from "../../shared/battle/fighter.ts";
import { createFighterSetup, type PartyEntry } from "../../shared/battle/party-entry.ts";
import type { BattleState } from "../../shared/battle/state.ts";
import { battleViewFor } from "../../shared/battle/view.ts";
import { randomBattleSky } from "../../shared/battle/weather.ts";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import { RACES } from "../../shared/content/looks.ts";
import { Random } from "../../shared/math/random.ts";

export interface AiMatchFormat {
  members: number;
  slots: number;
  level: number;
}

export const SINGLES_FORMAT: AiMatchFormat = { members: 3, slots: 1, level: 20 };

/** Plays a battle to its end, each side by its own strategy and from its own view. */
export function playWithStrategies(
  state: BattleState,
  strategies: readonly [Strategy, Strategy],
  random: Random,
): BattleState {
  while (state.phase !== "over") {
    const side = isWaitingForSide(state, 0) ? 0 : 1;
    const answer = submitChoices(
      state,
      side,
      runStrategy(strategies[side], battleViewFor(state, side), random),
    );
    if ("refusal" in answer) throw new Error(`A strategy's choice was refused: ${answer.refusal}`);
  }
  return state;
}

/** Different species, each with its usual moves, and any nature and race. */
export function randomParty(random: Random, { members, level }: AiMatchFormat): PartyEntry[] {
  const pool = Object.keys(BESTIARY.species);
  return Array.from({ length: members }, () => ({
    species: pool.splice(random.below(pool.length), 1)[0] ?? "",
    level,
    nature: random.pick(Object.keys(BESTIARY.natures)),
    race: random.pick(RACES),
  }));
}

/** Seeds 2n and 2n + 1 draw the same sky and two parties, and swap them, so that neither strategy gets the better ones. */
export function playAiMatch(
  seed: number,
  strategies: readonly [Strategy, Strategy],
  format = SINGLES_FORMAT,
): BattleState {
  const draw = new Random(seed >> 1);
  const parties = SIDES.map(() => randomParty(draw, format));
  const team = (index: number) => ({
    party: (parties[(index + seed) % 2] ?? []).map((entry) => createFighterSetup(entry)),
    slots: format.slots,
  });
  const sky = randomBattleSky(draw);
  return playWithStrategies(
    createBattle({ seed, teams: [team(0), team(1)], sky }),
    strategies,
    new Random(~seed),
  );
}
