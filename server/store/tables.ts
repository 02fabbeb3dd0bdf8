import type { Kysely } from "kysely";
import type { AiLevel } from "../../shared/battle/ai/index.ts";
import type { Cosmetic } from "../../shared/content/cosmetics.ts";
import type { DifficultyName } from "../../shared/content/difficulties.ts";
import type { Counter } from "../../shared/content/feats.ts";
import type { HeroClass, HeroLook, WeaponGlow } from "../../shared/content/looks.ts";
import type { RatingState } from "../../shared/duel/rating.ts";
import type { PastDuel, Reward } from "../../shared/protocol/profile.ts";
import type { TokenRevocation } from "../../shared/protocol/refusals.ts";

/** ISO 8601 in UTC, which both databases sort and return alike. */
type IsoTimestamp = string;

export interface ProfileRow extends Required<HeroLook>, RatingState {
  id: string;
  name: string;
  level: number;
  xp: number;
  gold: number;
  /** The level of the weather machine. */
  machine: number;
  /** JSON. Null until the player changes the default one. */
  team: string | null;
  /** JSON. */
  spareCreatures: string | null;
  /** Wins and losses count rated games only. The rest of those are draws. */
  ratedGames: number;
  wins: number;
  losses: number;
  createdAt: IsoTimestamp;
  bannedAt: IsoTimestamp | null;
}

/** As the latest migration leaves them. In SQL the names are in snake case. */
export interface Tables {
  migrations: { version: number; appliedAt: IsoTimestamp };
  profiles: ProfileRow;
  /** A guest is a browser, known by the hash of its token. One that lost its profile stays, to be told why. */
  guests: {
    id: string;
    profileId: string | null;
    revoked: TokenRevocation | null;
    claimedAt: IsoTimestamp | null;
  };
  purchases: { profileId: string; glow: WeaponGlow; price: number; boughtAt: IsoTimestamp };
  cosmeticPurchases: { profileId: string; cosmetic: Cosmetic; price: number; boughtAt: IsoTimestamp };
  /** What feats go by. */
  counts: { profileId: string; counter: Counter; value: number };
  transfers: { codeHash: string; profileId: string; expiresAt: IsoTimestamp; claimedBy: string | null };
  recoveryKeys: { profileId: string; keyHash: string; createdAt: IsoTimestamp };
  matches: { id: string; kind: "raid" | "duel" | "wilds"; endedAt: IsoTimestamp };
  rewards: Reward & { matchId: string; profileId: string };
  /** A duel from one player's side, so that each of the two owns their row. Species are joined by commas. */
  duels: Pick<PastDuel, "endedAt" | "format" | "outcome" | "reason"> & {
    profileId: string;
    matchId: string;
    rated: 0 | 1;
    species: string;
    opponentId: string | null;
    bot: AiLevel | null;
    opponentSpecies: string;
  };
  raidRecords: {
    id: string;
    boss: string;
    /** The key of the rules that it was set under. */
    rules: string;
    difficulty: DifficultyName;
    partySize: number;
    ms: number;
    matchId: string;
    setAt: IsoTimestamp;
    /** All who still hold it are banned. */
    hidden: 0 | 1;
  };
  raidRecordHeroes: { recordId: string; place: number; profileId: string | null; heroClass: HeroClass };
  /** A Descent, as its latest floor left it. Its replay has the same id. */
  runs: {
    id: string;
    /** Only for a daily. */
    day: string | null;
    rung: number;
    /** How many it has fought. */
    floors: number;
    /** 100 for each boss beaten, and a point for each percent taken from the next. */
    score: number;
    ms: number;
    partySize: number;
    /** The same for the same profiles. Null unless it competes on a daily's board, where `isBest` shows it. */
    partyKey: string | null;
    isBest: 0 | 1;
    /** For a run among strangers that can go on: its room's code, and JSON that names nobody. */
    code: string | null;
    checkpoint: string | null;
    savedAt: IsoTimestamp;
  };
  runHeroes: { runId: string; seat: number; profileId: string | null; heroClass: HeroClass };
  /** How many entries each board has at each score: the ladder by rating, and the records by whole second. */
  rankCounts: { board: string; score: number; entries: number };
  /** `body` is compressed, and names nobody. A raid that was not won is no match. */
  replays: { id: string; matchId: string | null; endedAt: IsoTimestamp; bytes: number; body: Uint8Array };
  /** By guest, since a player may have no profile yet. */
  replayNames: { replayId: string; seat: number; guestId: string; name: string };
  /** It has one row. */
  worlds: { seed: number; bornAt: IsoTimestamp };
  /** `progress` is JSON, and null until there is any. Only the room that is its `holder` may save it. */
  wilds: { profileId: string; holder: string; progress: string | null; savedAt: IsoTimestamp };
  /** `state` is JSON, and names nobody. Only the room that is its `holder` may save it. `screenId` is the guest whose TV opened it. */
  parties: {
    code: string;
    watchKey: string;
    holder: string;
    screenId: string | null;
    hasPlayed: 0 | 1;
    usedAt: IsoTimestamp;
    state: string;
  };
  /** By guest, since a member may have no profile yet. `data` is JSON. */
  partyMembers: { partyCode: string; memberId: number; guestId: string; data: string };
  /** Names that the host has taken from a profile. */
  withdrawnNames: { profileId: string; name: string };
  /** What running servers must tell their rooms of, numbered from 1. */
  notices: { id: number; profileId: string | null; action: "renamed" | "banned" | "unbanned" | "moved" };
}

export type Db = Kysely<Tables>;

export const isoTimestamp = (ms = Date.now()): IsoTimestamp => new Date(ms).toISOString();
