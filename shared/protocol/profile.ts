import type { AiLevel } from "../battle/ai/index.ts";
import type { Cosmetic } from "../content/cosmetics.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { Counts, Feat } from "../content/feats.ts";
import type { HeroClass, HeroLook, WeaponGlow } from "../content/looks.ts";
import type { DuelFormatName } from "../duel/formats.ts";
import type { RatingState } from "../duel/rating.ts";
import type { DuelEnding } from "../duel/state.ts";
import type { DuelTeam, TeamCreature } from "../duel/team.ts";

/** What others see of a player. */
export interface PublicProfile {
  name: string;
  look: HeroLook;
}

export interface Profile extends PublicProfile {
  level: number;
  xp: number;
  gold: number;
  /** Owned, free ones included. */
  glows: WeaponGlow[];
  cosmetics: Cosmetic[];
  /** Those that are earned, and the counts that all of them go by. */
  feats: Feat[];
  counts: Counts;
  /** The level of the weather machine, or 0 for none. */
  machine: number;
  team: DuelTeam;
  /** Those that the player had made before taking a ready-made team. */
  spareCreatures?: TeamCreature[];
  /** A whole number above 0. */
  rating: number;
  ratedGames: number;
  hasRecoveryKey?: true;
  /** By whoever runs the server. It gets no seat and cannot be changed. */
  banned?: true;
}

/** What a match gave to one player. It is made known only once it is in the database. */
export interface Reward {
  gold: number;
  xp: number;
  levelBefore: number;
  xpBefore: number;
  levelAfter: number;
  xpAfter: number;
  /** The party's place on its board if it has just set its best time, or else 0. */
  recordRank: number;
  /** Both 0 unless it was a rated duel. */
  ratingBefore: number;
  ratingAfter: number;
  /** Why a winner got no gold and no xp, or else empty. */
  unpaid: "" | "no-fight" | "too-many";
  /** Why the rating moved less than usual or not at all, or else empty. */
  ratingLimit: "" | "no-fight" | "newcomer" | "repeat";
  /** The ids of the feats that it earned, joined by commas. */
  feats: string;
}

/** The boss that is meant when none is named. */
export const DEFAULT_BOSS = "yeti";

/** Times are compared within a board, and only under the same rules. */
export interface LeaderboardKey {
  boss: string;
  difficulty: DifficultyName;
  partySize: number;
}

/** A party's best time. */
export interface RaidRecord extends LeaderboardKey {
  id: string;
  /** The key of the rules that it was set under. */
  rules: string;
  /** Those are no longer the server's. */
  earlierRules?: true;
  /** Among the times of the same rules. Equal times share a rank. */
  rank: number;
  ms: number;
  setAt: string;
  /** Null if none is stored. */
  replayId: string | null;
  /** A hero who has since been deleted has no name. */
  heroes: { name: string | null; heroClass: HeroClass }[];
}

export type DuelOutcome = "won" | "lost" | "draw" | "called-off";

/** A line of a player's history. */
export interface PastDuel extends Pick<Reward, "ratingBefore" | "ratingAfter" | "unpaid" | "ratingLimit"> {
  id: string;
  endedAt: string;
  format: DuelFormatName;
  rated: boolean;
  outcome: DuelOutcome;
  reason: DuelEnding["reason"];
  /** Null if none is stored, or no longer. */
  replayId: string | null;
  /** The hero's class, then the creatures. A species may since have left the bestiary. */
  species: string[];
  /** Neither a bot nor a hero who has since been deleted has a name. */
  opponent: { name: string | null; bot: AiLevel | null; species: string[] };
}

/** A place on the ladder. */
export interface LadderEntry {
  /** Equal ratings share a rank. */
  rank: number;
  name: string;
  heroClass: HeroClass;
  rating: number;
  wins: number;
  losses: number;
}

export interface Ladder extends Pick<RatingState, "secondsToEstablish" | "opponentsToPlace"> {
  top: (LadderEntry & { isOwn: boolean })[];
  /** The visitor's place, in the top or not. Null until they have no more `placementGamesLeft`. */
  own: LadderEntry | null;
  /** At the least. */
  gamesToPlace: number;
  /** The visitor is, and so has no place. */
  banned?: true;
}

export interface TransferOffer {
  code: string;
  /** Not a date, since a phone's clock may be wrong. */
  expiresInMs: number;
}

/** Why a profile cannot buy something, if it cannot. */
export function purchaseRefusal(
  wanted: { level: number; price: number },
  { level, gold }: Profile,
): "level-too-low" | "not-enough-gold" | undefined {
  if (level < wanted.level) return "level-too-low";
  return gold < wanted.price ? "not-enough-gold" : undefined;
}
