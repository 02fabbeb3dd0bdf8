import { afterWin, XP_PER_WIN } from "../../shared/combat/progress.ts";
import type { DifficultyName } from "../../shared/content/difficulties.ts";
import type { HeroClass } from "../../shared/content/looks.ts";
import type { Reward } from "../../shared/protocol/profile.ts";
import { createProfile, findGuest, updateProfile, type Guest } from "./profiles.ts";
import { offerRecord } from "./records.ts";
import type { Db, ProfileRow, Tables } from "./tables.ts";

export interface MatchPlayer {
  guest: Guest;
  heroClass: HeroClass;
  /** Their share, or 0. */
  gold: number;
  /** Was in the party when it won. */
  finished: boolean;
}

export type MatchResult = Tables["matches"] & {
  players: MatchPlayer[];
  /** Only for a fight that may set a record. */
  time?: { difficulty: DifficultyName; ms: number };
};

/** By guest id. A player with no share is not in it. */
export type Settlement = Map<string, Reward | "profile-deleted">;

export const REWARD_COLUMNS = [
  "gold",
  "xp",
  "levelBefore",
  "xpBefore",
  "levelAfter",
  "xpAfter",
  "recordRank",
] as const;

/** A token whose profile has moved still earns for it. One whose profile was deleted earns for nobody. */
async function earnerFor(db: Db, guest: Guest): Promise<ProfileRow | undefined> {
  const known = await findGuest(db, guest.id);
  return known ? known.profile : createProfile(db, guest);
}

async function recordTime(db: Db, { id, endedAt, players, time }: MatchResult): Promise<number | undefined> {
  if (!time) return undefined;
  const heroes = new Map<string, HeroClass>();
  for (const { guest, heroClass } of players.filter(({ finished }) => finished)) {
    const profile = await earnerFor(db, guest);
    if (!profile || heroes.has(profile.id)) return undefined;
    heroes.set(profile.id, heroClass);
  }
  const party = [...heroes].map(([profileId, heroClass]) => ({ profileId, heroClass }));
  return offerRecord(db, { ...time, matchId: id, setAt: endedAt }, party);
}

async function grant(
  db: Db,
  matchId: string,
  profile: ProfileRow,
  gold: number,
  recordRank = 0,
): Promise<Reward> {
  const { lvl, xp } = afterWin({ lvl: profile.level, xp: profile.xp });
  const before = { levelBefore: profile.level, xpBefore: profile.xp };
  const reward = { gold, xp: XP_PER_WIN, ...before, levelAfter: lvl, xpAfter: xp, recordRank };
  await db
    .insertInto("rewards")
    .values({ ...reward, matchId, profileId: profile.id })
    .execute();
  await updateProfile(db, profile, { level: lvl, xp, gold: profile.gold + gold });
  return reward;
}

/** Saves a won match. Given the same match again, it changes nothing and returns the same rewards. */
export async function settleMatch(db: Db, result: MatchResult): Promise<Settlement> {
  const { id, kind, endedAt, players } = result;
  const isNew = !(await db.selectFrom("matches").select("id").where("id", "=", id).executeTakeFirst());
  if (isNew) await db.insertInto("matches").values({ id, kind, endedAt }).execute();
  const rank = isNew ? await recordTime(db, result) : undefined;

  const settlement: Settlement = new Map();
  for (const { guest, gold, finished } of players.filter((player) => player.gold > 0)) {
    const profile = await earnerFor(db, guest);
    if (!profile) {
      settlement.set(guest.id, "profile-deleted");
      continue;
    }
    // By profile and not by guest: one that moved during the fight may have had two seats.
    const granted = await db
      .selectFrom("rewards")
      .select(REWARD_COLUMNS)
      .where("profileId", "=", profile.id)
      .where("matchId", "=", id)
      .executeTakeFirst();
    if (granted) settlement.set(guest.id, granted);
    else if (isNew) settlement.set(guest.id, await grant(db, id, profile, gold, finished ? rank : 0));
  }
  return settlement;
}
