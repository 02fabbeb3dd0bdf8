import type { LocalisedText } from "../content/bestiary/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { DuelFormatName, TeamChoice } from "../duel/formats.ts";
import { Random } from "../math/random.ts";
import { DAILY_RUN, type RunCheckpoint, type RunChoice } from "../protocol/descent.ts";
import { DEFAULT_BOSS } from "../protocol/profile.ts";
import { DEFAULT_TOURNAMENT, type Activity, type TournamentOptions } from "./options.ts";
import type { Poll } from "./poll.ts";
import type { Tournament } from "./tournament/state.ts";

/** What the rooms last said of a member. It is not stored. */
export interface Presence {
  /** Unknown after a restart. */
  visit?: string;
  /** When their first socket opened. */
  arrivedAt?: number;
  connectedAt: number;
  presentAt: number;
  /** Their page is open, but they have done nothing for minutes. */
  isIdle?: boolean;
}

export interface Member {
  /** Also their seat in each of the party's matches. It is never given to anybody else. */
  id: number;
  guestId: string;
  /** As shown: unlike any other in the party. */
  name: string;
  /** Their profile's, from which `name` was made. */
  ownName: string;
  /** The host has reset their name, which stays for the evening. */
  isNameFixed: boolean;
  status: "member" | "waiting" | "removed";
  /** They hold one of the party's places, whether or not their phone is connected just now. */
  attends: boolean;
  /** When they last arrived or left. */
  seenAt: number;
  sitsOut: boolean;
  isMuted: boolean;
  /** Raids in a row: spent on the bench if positive, and fought if negative. */
  benchStreak: number;
  raidsTonight: number;
  points: { tonight: number; total: number };
  /** Duels won, by the loser's id. */
  wins: Record<string, number>;
  /** The key of the duel that they chose to watch. */
  watching?: string;
  presence: Presence;
}

/** A duel between members that lasts through its rematches. */
export interface Table {
  key: string;
  players: number[];
  format: DuelFormatName;
  teams: TeamChoice;
}

/** The furthest that any line-up has got. `bossPercent` is 0 for a win. */
export interface BestAttempt {
  boss: string;
  bossNames: LocalisedText;
  difficulty: DifficultyName;
  bossPercent: number;
  ms: number;
  heroes: number;
}

/** How a duel stands, as its room last reported. It holds nothing that a spectator of that room cannot see. */
export interface DuelProgress {
  round: number;
  stage: "table" | "battle" | "over";
  turn: number;
  /** By member id, how many of their team can still fight. */
  standing: Record<string, number>;
}

export interface OpenRoom {
  id: string;
  /** The round of the last result that was counted. A room repeats its latest in every report. */
  counted: number;
}

export interface Party {
  /** The position of its generator. */
  random: number;
  /** Makes member ids, and the keys of rooms and polls. */
  made: { members: number; keys: number };
  members: Member[];
  /** Who hosts whenever they are present. */
  owner: number | undefined;
  /** The guest whose TV opened the party. */
  screen: string | undefined;
  locked: boolean;
  codeHidden: boolean;
  needsApproval: boolean;
  audiencePlays: boolean;
  activity: Activity;
  poll: Poll<Activity> | undefined;
  raid: { boss: string; difficulty: DifficultyName; lineup: number[]; rotatesAfterRound?: number };
  /** Its run goes on from the checkpoint, in whichever room is opened for it. */
  descent: { choice: RunChoice; checkpoint?: RunCheckpoint };
  tables: Table[];
  /** Those that a new table starts with. */
  tableRules: Pick<Table, "format" | "teams">;
  brawlKey: string;
  tournamentOptions: TournamentOptions;
  /** The latest. It waits while the party does something else. */
  tournament: Tournament | undefined;
  bests: BestAttempt[];
  /** A match has been played to its end. */
  hasPlayed: boolean;
  /** By key. */
  rooms: Record<string, OpenRoom>;
  /** The duel that spectators are shown, and the one that the host asked for. `HALL` asks for none. */
  featured: { key?: string; picked?: string; noneUntil: number };
  /** By key. These two are not stored. Predictions go from guest ids to member ids. */
  progress: Record<string, DuelProgress>;
  predictions: Record<string, Record<string, number>>;
}

/** The keys of the rooms of which a party has one at most. The hall is for those who are in no match. */
export const RAID = "raid";
export const DESCENT = "descent";
export const HALL = "hall";

export function createParty(seed: number, boss = DEFAULT_BOSS): Party {
  return {
    random: new Random(seed).position,
    made: { members: 0, keys: 0 },
    members: [],
    owner: undefined,
    screen: undefined,
    locked: false,
    codeHidden: false,
    needsApproval: false,
    audiencePlays: true,
    activity: "raid",
    poll: undefined,
    raid: { boss, difficulty: "normal", lineup: [] },
    descent: { choice: DAILY_RUN },
    tables: [],
    tableRules: { format: "singles", teams: "own" },
    brawlKey: "",
    tournamentOptions: DEFAULT_TOURNAMENT,
    tournament: undefined,
    bests: [],
    hasPlayed: false,
    rooms: {},
    featured: { noneUntil: 0 },
    progress: {},
    predictions: {},
  };
}

export const newKey = (party: Party): string => String(++party.made.keys);

/** A generator for one choice. The party's own moves on. */
export function partyRandom(party: Party): Random {
  const own = Random.at(party.random);
  const seed = own.seed();
  party.random = own.position;
  return new Random(seed);
}

export const memberWithId = (party: Party, id: number | null | undefined): Member | undefined =>
  party.members.find((member) => member.id === id);

export const memberOfGuest = (party: Party, guestId: string): Member | undefined =>
  party.members.find((member) => member.guestId === guestId);
