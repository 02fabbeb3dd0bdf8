export const DUEL_FORMAT_NAMES = ["singles", "doubles", "triples"] as const;
export type DuelFormatName = (typeof DUEL_FORMAT_NAMES)[number];

/** Each leaves two on the bench. Ranked play is singles. */
export const DUEL_FORMATS: Readonly<Record<DuelFormatName, { members: number; slots: number }>> = {
  singles: { members: 3, slots: 1 },
  doubles: { members: 4, slots: 2 },
  triples: { members: 5, slots: 3 },
};

/** Each player's own team, or teams that are dealt afresh for each battle. */
export const TEAM_CHOICES = ["own", "random"] as const;
export type TeamChoice = (typeof TEAM_CHOICES)[number];

/** Everyone fights at this level, by which every move is learned. */
export const DUEL_LEVEL = 20;

export const DUEL_TIMING = {
  /** To choose in, after the last turn has played out. */
  choiceMs: 30_000,
  quickChoiceMs: 20_000,
  /** This many automatic choices in a row are a forfeit. So is being away for `awayMs`. */
  missedChoices: 3,
  awayMs: 60_000,
  /** How long a matchmade duel waits for its two players. */
  arrivalMs: 15_000,
  /** A battle starts a moment before its last player sees it. Leaving within this is cancelling a search, not a loss. */
  cancelMs: 2000,
  /** Alone in the queue for this long, a player is offered a bot. */
  botOfferMs: 15_000,
} as const;

/** How far apart two ratings may be, for a match after so many seconds in the queue. */
export const maxRatingGap = (seconds: number): number => 100 + 25 * seconds;
