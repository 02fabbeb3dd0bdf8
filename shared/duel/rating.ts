/** In rating points: the estimate, and its uncertainty. */
export interface SkillEstimate {
  mu: number;
  sigma: number;
}

/** A skill, and how far it is trusted. The first two count down to 0 in real ranked fights. */
export interface RatingState extends SkillEstimate {
  /** Until then, the player is a newcomer. */
  secondsToEstablish: number;
  /** Only those against established players count. */
  opponentsToPlace: number;
  /** The points that wins over newcomers can still bring. Losses to newcomers give them back. */
  allowance: number;
}

/** Anyone can make any number of newcomers, so each has little to give, and all of them together not much more. */
export const NEWCOMER_RATING_LIMITS = {
  /** The share of its usual change that an established rating makes against one. */
  weight: 0.5,
  mostAllowance: { newcomer: 100, established: 30 },
} as const;

/** A fight counts for this long at most, so that stalling is no short cut. */
export const MAX_COUNTED_FIGHT_SECONDS = 120;

export const INITIAL_RATING_STATE: Readonly<RatingState> = {
  mu: 1000,
  sigma: 150,
  secondsToEstablish: 600,
  opponentsToPlace: 3,
  allowance: NEWCOMER_RATING_LIMITS.mostAllowance.newcomer,
};
export const MIN_RATING = 100;

export const isEstablished = ({ secondsToEstablish }: RatingState): boolean => secondsToEstablish === 0;

/** The fewest games that could give a place on the ladder, or 0 for a player who has one. */
export const placementGamesLeft = ({ secondsToEstablish, opponentsToPlace }: RatingState): number =>
  Math.max(opponentsToPlace, Math.ceil(secondsToEstablish / MAX_COUNTED_FIGHT_SECONDS));

/** Rated games between one pair count as repeats for this long. */
export const REPEAT_WINDOW_MS = 24 * 60 * 60_000;

/** How much a game counts, after so many others between the same pair. */
export const repeatGameWeight = (repeats: number): number =>
  repeats === 0 ? 1 : repeatGameWeight(repeats - 1) / 2;

/** The best guess alone. The usual cautious figure, less three sigmas, can rise on a loss. */
export const displayedRating = ({ mu }: Pick<SkillEstimate, "mu">): number => Math.round(mu);
