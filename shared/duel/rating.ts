/** What the rating system believes of a player, in rating points: its best guess, and how far off that may be. */
export interface Skill {
  mu: number;
  sigma: number;
}

export const NEW_SKILL: Readonly<Skill> = { mu: 1000, sigma: 150 };
export const LOWEST_RATING = 100;

/** The ladder lists a player after this many rated games. */
export const PLACEMENT_GAMES = 5;

/** Rated games between one pair count as repeats for this long. */
export const REPEAT_WINDOW_MS = 24 * 60 * 60_000;

/** How much a game counts, after so many others between the same pair. */
export const weightOf = (repeats: number): number => (repeats === 0 ? 1 : weightOf(repeats - 1) / 2);

/** The best guess alone. The usual cautious figure, less three sigmas, can rise on a loss. */
export const ratingOf = ({ mu }: Pick<Skill, "mu">): number => Math.round(mu);
