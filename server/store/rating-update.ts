import { rate } from "openskill";
import {
  isEstablished,
  MAX_COUNTED_FIGHT_SECONDS,
  MIN_RATING,
  NEWCOMER_RATING_LIMITS,
  repeatGameWeight,
  type RatingState,
  type SkillEstimate,
} from "../../shared/duel/rating.ts";
import { clamp } from "../../shared/math/units.ts";
import type { DuelOutcome, Reward } from "../../shared/protocol/profile.ts";

/**
 * In rating points. `beta` makes a lead of 200 worth about three wins in four; `tau` keeps a veteran's rating moving.
 * The library's own `gamma` damps what a game teaches, which suits matches of many teams.
 */
const SCALE = { beta: 120, tau: 8, gamma: () => 1 };

const PLACES = { won: [1, 2], lost: [2, 1], draw: [1, 1] };

export interface RatedGame {
  outcome: Exclude<DuelOutcome, "called-off">;
  /** 0 if there was no real fight. */
  fightSeconds: number;
  /** Recent rated games between the same two. */
  repeats: number;
}

function skillAfter(own: SkillEstimate, opponent: SkillEstimate, { outcome }: RatedGame): SkillEstimate {
  const [[rated]] = rate([[own], [opponent]] as const, { ...SCALE, rank: PLACES[outcome] });
  return rated;
}

/** The share of `change` that a game makes, and the main reason if that is not all of it. */
function shareOf(change: number, own: RatingState, opponent: RatingState, game: RatedGame) {
  if (change > 0 && game.fightSeconds === 0) return { share: 0, limit: "no-fight" } as const;
  const usual = repeatGameWeight(game.repeats);
  let share = usual;
  if (!isEstablished(opponent)) {
    if (isEstablished(own)) share *= NEWCOMER_RATING_LIMITS.weight;
    if (change > 0) share = Math.min(share, own.allowance / change);
  }
  return { share, limit: share < usual ? "newcomer" : usual < 1 ? "repeat" : "" } as const;
}

/** What a rated game makes of one of its players. */
export function standingAfterRatedGame(
  own: RatingState,
  opponent: RatingState,
  game: RatedGame,
): { standing: RatingState; limit: Reward["ratingLimit"] } {
  const rated = skillAfter(own, opponent, game);
  const { share, limit } = shareOf(rated.mu - own.mu, own, opponent, game);
  const toward = (field: keyof SkillEstimate) => own[field] + share * (rated[field] - own[field]);
  const mu = Math.max(MIN_RATING, toward("mu"));

  const countsToPlace = game.fightSeconds > 0 && isEstablished(opponent);
  const secondsToEstablish = Math.max(
    0,
    own.secondsToEstablish - Math.min(game.fightSeconds, MAX_COUNTED_FIGHT_SECONDS),
  );
  const allowance = isEstablished(opponent) ? own.allowance : own.allowance - (mu - own.mu);
  const most = NEWCOMER_RATING_LIMITS.mostAllowance[secondsToEstablish === 0 ? "established" : "newcomer"];
  const standing = {
    mu,
    sigma: toward("sigma"),
    secondsToEstablish,
    opponentsToPlace: Math.max(0, own.opponentsToPlace - Number(countsToPlace)),
    allowance: clamp(allowance, 0, most),
  };
  return { standing, limit };
}
