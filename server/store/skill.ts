import { rate } from "openskill";
import { LOWEST_RATING, type Skill } from "../../shared/duel/rating.ts";
import type { DuelOutcome } from "../../shared/protocol/profile.ts";

/** In rating points. `beta` makes a lead of 200 worth about three wins in four; `tau` keeps an old hand's rating moving. */
const SCALE = { beta: 120, tau: 8 };

const PLACES = { won: [1, 2], lost: [2, 1], draw: [1, 1] };

/** A player's skill after a game. `weight` is the share of the usual change that it makes. */
export function skillAfter(
  own: Skill,
  opponent: Skill,
  outcome: Exclude<DuelOutcome, "called-off">,
  weight: number,
): Skill {
  const [[rated]] = rate([[own], [opponent]] as const, { ...SCALE, rank: PLACES[outcome] });
  const toward = (field: keyof Skill) => own[field] + weight * (rated[field] - own[field]);
  return { mu: Math.max(LOWEST_RATING, toward("mu")), sigma: toward("sigma") };
}
