import { progressAfterWin, XP_PER_WIN } from "../../shared/combat/levels.ts";
import { FEAT_NAMES, hasFeat, type Counts } from "../../shared/content/feats.ts";
import type { HeroClass } from "../../shared/content/looks.ts";
import { HOSTS_BOSS_PAYS_EVERY_MS } from "../../shared/protocol/limits.ts";
import type { Reward } from "../../shared/protocol/profile.ts";
import { addCounts } from "./counts.ts";
import { rankOfRun } from "./daily-board.ts";
import { createProfile, findGuest, updateProfile, type Guest } from "./profiles.ts";
import { saveRecordIfBest } from "./records.ts";
import { hasDescendedOn, saveRun, type RunFighter, type RunResult } from "./runs.ts";
import { isoTimestamp, type Db, type ProfileRow, type Tables } from "./tables.ts";

export interface RaidPlayerResult {
  guest: Guest;
  heroClass: HeroClass;
  /** Their share, or 0. */
  gold: number;
  /** Was in the party when it won. */
  finished: boolean;
  /** What the fight adds towards their feats. */
  counts?: Counts;
  /** In a run, for those who have fought in it. */
  runSeat?: number;
}

export type RaidResult = Tables["matches"] & {
  kind: "raid";
  players: RaidPlayerResult[];
  /** Its boss is a host's, and may be as easy as they like. */
  hasHostsBoss?: boolean;
  /** Only for a fight that may set a record. */
  time?: Pick<Tables["raidRecords"], "boss" | "rules" | "difficulty" | "ms">;
  /** For a floor of a Descent, which may have been lost. */
  run?: RunResult;
};

/** By guest id. A player with no share is not in it. */
export type RewardsByGuest = Map<string, Reward | "profile-deleted">;

export const REWARD_COLUMNS = [
  "gold",
  "xp",
  "levelBefore",
  "xpBefore",
  "levelAfter",
  "xpAfter",
  "recordRank",
  "ratingBefore",
  "ratingAfter",
  "unpaid",
  "ratingLimit",
  "feats",
] as const;

/** A token whose profile has moved still earns for it. One whose profile was deleted earns for nobody. */
export async function profileToReward(db: Db, guest: Guest): Promise<ProfileRow | undefined> {
  const known = await findGuest(db, guest.id);
  return known ? known.profile : createProfile(db, guest);
}

/** Two matches that changed the same profiles in opposite orders would deadlock, which PostgreSQL takes a second to see. */
export const inLockOrder = <Player extends { guest?: Guest }>(players: readonly Player[]): Player[] =>
  players.toSorted((a, b) => (a.guest?.id ?? "").localeCompare(b.guest?.id ?? ""));

async function recordTime(db: Db, { id, endedAt, players, time }: RaidResult): Promise<number | undefined> {
  if (!time) return undefined;
  const heroes = new Map<string, { profile: ProfileRow; heroClass: HeroClass }>();
  for (const { guest, heroClass } of players.filter(({ finished }) => finished)) {
    const profile = await profileToReward(db, guest);
    if (!profile || heroes.has(profile.id)) return undefined;
    heroes.set(profile.id, { profile, heroClass });
  }
  return saveRecordIfBest(db, { ...time, matchId: id, setAt: endedAt }, [...heroes.values()]);
}

/** Puts a run on its board. Returns its rank there, and the profiles for which it is the day's first. */
async function recordRun(
  db: Db,
  { run, players, endedAt }: RaidResult,
): Promise<{ rank: number; firsts: string[] } | undefined> {
  if (!run) return undefined;
  const fighters: RunFighter[] = [];
  const firsts: string[] = [];
  for (const { guest, heroClass, runSeat: seat } of inLockOrder(players)) {
    const profile = seat === undefined ? undefined : await profileToReward(db, guest);
    if (!profile || seat === undefined) continue;
    fighters.push({ seat, profileId: profile.id, heroClass });
    if (run.day && run.score >= 100 && !(await hasDescendedOn(db, profile.id, run.day)))
      firsts.push(profile.id);
  }
  await saveRun(db, run, fighters, endedAt);
  return { rank: await rankOfRun(db, run.id), firsts };
}

type Earnings = { won: boolean; counts?: Counts } & Partial<
  Pick<Reward, "gold" | "recordRank" | "ratingBefore" | "ratingAfter" | "unpaid" | "ratingLimit">
>;

/** The reward of a match that changes nothing. */
export const emptyReward = ({ level, xp }: ProfileRow): Reward => ({
  ...{
    gold: 0,
    xp: 0,
    recordRank: 0,
    ratingBefore: 0,
    ratingAfter: 0,
    unpaid: "",
    ratingLimit: "",
    feats: "",
  },
  ...{ levelBefore: level, xpBefore: xp, levelAfter: level, xpAfter: xp },
});

export async function grantReward(
  db: Db,
  matchId: string,
  profile: ProfileRow,
  { won, counts = {}, ...earned }: Earnings,
): Promise<Reward> {
  const { lvl, xp } = progressAfterWin({ lvl: profile.level, xp: profile.xp });
  const reward = {
    ...emptyReward(profile),
    ...earned,
    ...(won && { xp: XP_PER_WIN, levelAfter: lvl, xpAfter: xp }),
  };
  const [before, after] = await addCounts(db, profile.id, counts);
  reward.feats = FEAT_NAMES.filter(
    (feat) =>
      hasFeat(feat, { level: reward.levelAfter, counts: after }) &&
      !hasFeat(feat, { level: profile.level, counts: before }),
  ).join();
  await db
    .insertInto("rewards")
    .values({ ...reward, matchId, profileId: profile.id })
    .execute();
  await updateProfile(db, profile, {
    level: reward.levelAfter,
    xp: reward.xpAfter,
    gold: profile.gold + reward.gold,
  });
  return reward;
}

export const findGrantedReward = (
  db: Db,
  profile: ProfileRow,
  matchId: string,
): Promise<Reward | undefined> =>
  db
    .selectFrom("rewards")
    .select(REWARD_COLUMNS)
    .where("profileId", "=", profile.id)
    .where("matchId", "=", matchId)
    .executeTakeFirst();

/** Says whether the match is new. If not, all that came of it is already saved. */
export async function insertMatchIfNew(db: Db, { id, kind, endedAt }: Tables["matches"]): Promise<boolean> {
  if (await db.selectFrom("matches").select("id").where("id", "=", id).executeTakeFirst()) return false;
  await db.insertInto("matches").values({ id, kind, endedAt }).execute();
  return true;
}

/** Whether a raid has paid a profile too near this time. It looks both ways, since results may be saved in any order. */
async function wasPaidNear(db: Db, profileId: string, endedAt: string): Promise<boolean> {
  const shifted = (sign: number) => isoTimestamp(Date.parse(endedAt) + sign * HOSTS_BOSS_PAYS_EVERY_MS);
  const paid = await db
    .selectFrom("rewards")
    .innerJoin("matches", "matches.id", "matchId")
    .select("matchId")
    .where("profileId", "=", profileId)
    .where("gold", ">", 0)
    .where("kind", "=", "raid")
    .where("endedAt", ">", shifted(-1))
    .where("endedAt", "<", shifted(1))
    .limit(1)
    .executeTakeFirst();
  return paid !== undefined;
}

/** Saves a won raid, or a floor of a run. Given the same one again, it changes nothing and returns the same rewards. */
export async function settleRaid(db: Db, result: RaidResult): Promise<RewardsByGuest> {
  const { id, players, endedAt, hasHostsBoss, run } = result;
  const isNew = await insertMatchIfNew(db, result);
  const descent = isNew ? await recordRun(db, result) : undefined;
  const rank = descent?.rank ?? (isNew ? await recordTime(db, result) : undefined) ?? 0;

  const rewards: RewardsByGuest = new Map();
  for (const { guest, gold, finished, counts } of inLockOrder(players).filter((player) => player.gold > 0)) {
    const profile = await profileToReward(db, guest);
    if (!profile) {
      rewards.set(guest.id, "profile-deleted");
      continue;
    }
    // By profile and not by guest: one that moved during the fight may have had two seats.
    const granted = await findGrantedReward(db, profile, id);
    if (granted) rewards.set(guest.id, granted);
    if (granted || !isNew) continue;
    const isTooSoon = hasHostsBoss && (await wasPaidNear(db, profile.id, endedAt));
    const pay: Earnings = isTooSoon ? { won: false, unpaid: "too-many" } : { won: run?.isWon ?? true, gold };
    pay.counts = descent?.firsts.includes(profile.id) ? { ...counts, dailies: 1 } : counts;
    rewards.set(guest.id, await grantReward(db, id, profile, { ...pay, recordRank: finished ? rank : 0 }));
  }
  return rewards;
}

/** Safe to repeat: it is a count that keeps its highest. */
export async function countTournamentWon(db: Db, guest: Guest): Promise<void> {
  const profile = await profileToReward(db, guest);
  if (profile) await addCounts(db, profile.id, { tournament: 1 });
}
