import { BESTIARY } from "../../content/bestiary/index.ts";
import { RACES } from "../../content/looks.ts";
import { Random } from "../../math/random.ts";
import { decide, type Strategy } from "../ai/index.ts";
import { choose, createBattle, isAsked } from "../engine.ts";
import { createEntrant, type PartyEntry } from "../entrant.ts";
import { SIDES } from "../fighter.ts";
import { drawSky } from "../sky.ts";
import type { BattleState } from "../state.ts";
import { viewOf } from "../view.ts";

export interface Format {
  members: number;
  slots: number;
  level: number;
}

export const SINGLES: Format = { members: 3, slots: 1, level: 20 };

/** Plays a battle to its end, each side by its own strategy and from its own view. */
export function playOut(
  state: BattleState,
  strategies: readonly [Strategy, Strategy],
  random: Random,
): BattleState {
  while (state.phase !== "over") {
    const side = isAsked(state, 0) ? 0 : 1;
    const answer = choose(state, side, decide(strategies[side], viewOf(state, side), random));
    if ("refusal" in answer) throw new Error(`A strategy's choice was refused: ${answer.refusal}`);
  }
  return state;
}

/** Different species, each with its usual moves, and any nature and race. */
export function drawParty(random: Random, { members, level }: Format): PartyEntry[] {
  const pool = Object.keys(BESTIARY.species);
  return Array.from({ length: members }, () => ({
    species: pool.splice(random.below(pool.length), 1)[0] ?? "",
    level,
    nature: random.pick(Object.keys(BESTIARY.natures)),
    race: random.pick(RACES),
  }));
}

/** Seeds 2n and 2n + 1 draw the same sky and two parties, and swap them, so that neither strategy gets the better ones. */
export function playMatch(
  seed: number,
  strategies: readonly [Strategy, Strategy],
  format = SINGLES,
): BattleState {
  const draw = new Random(seed >> 1);
  const parties = SIDES.map(() => drawParty(draw, format));
  const team = (index: number) => ({
    party: (parties[(index + seed) % 2] ?? []).map((entry) => createEntrant(entry)),
    slots: format.slots,
  });
  const sky = drawSky(draw);
  return playOut(createBattle({ seed, teams: [team(0), team(1)], sky }), strategies, new Random(~seed));
}
