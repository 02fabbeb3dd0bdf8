import { randomUUID } from "node:crypto";
import type { Profile, Reward } from "../../shared/protocol/profile.ts";
import type { CloseReason } from "../../shared/protocol/refusals.ts";
import { readProgress, type WildsProgress } from "../../shared/wilds/progress.ts";
import { findGuest, requireUnbannedProfile, toProfile, type Guest } from "./profiles.ts";
import { findGrantedReward, grantReward, insertMatchIfNew } from "./rewards.ts";
import { isoTimestamp, type Db, type ProfileRow } from "./tables.ts";

/** The right to save a profile's progress. Each new room takes it over. The journal stores these fields. */
export interface WildsLease {
  guestId: string;
  profileId: string;
  holder: string;
}

export interface LeasedWilds {
  hold: WildsLease;
  profile: Profile;
  /** Undefined on a first visit. */
  progress: WildsProgress | undefined;
}

export interface WildsWin {
  id: string;
  endedAt: string;
  gold: number;
}

export interface WildsSave {
  /** As JSON. Undefined leaves what is stored. */
  progress?: string;
  /** When the progress was made. */
  at?: string;
  win?: WildsWin;
}

/** The profile as the save leaves it, or why its room must close. */
export type WildsSaveResult = { profile: Profile; reward: Reward | undefined } | { closing: CloseReason };

export async function storedProgress(db: Db, profileId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("wilds")
    .select("progress")
    .where("profileId", "=", profileId)
    .executeTakeFirst();
  return row?.progress ?? undefined;
}

/** Throws, and so takes nothing, if the progress is one that this version cannot read. */
export async function takeWildsLease(db: Db, guest: Guest): Promise<LeasedWilds> {
  const row = await requireUnbannedProfile(db, guest);
  const stored = await storedProgress(db, row.id);
  const progress = stored === undefined ? undefined : readProgress(stored);
  const holder = randomUUID();
  await db
    .insertInto("wilds")
    .values({ profileId: row.id, holder, progress: null, savedAt: isoTimestamp() })
    .onConflict((conflict) => conflict.column("profileId").doUpdateSet({ holder }))
    .execute();
  return {
    hold: { guestId: guest.id, profileId: row.id, holder },
    profile: await toProfile(db, row),
    progress,
  };
}

async function pay(db: Db, profile: ProfileRow, win: WildsWin): Promise<void> {
  if (await insertMatchIfNew(db, { ...win, kind: "wilds" }))
    await grantReward(db, win.id, profile, { won: true, gold: win.gold });
}

/** Saves the progress and pays the win, or does neither. Given the same win again, it pays nothing more. */
export async function saveWilds(
  db: Db,
  { guestId, profileId, holder }: WildsLease,
  { progress, at = isoTimestamp(), win }: WildsSave,
): Promise<WildsSaveResult> {
  const held = db.selectFrom("wilds").select("holder").where("profileId", "=", profileId);
  const { profile, revoked } = (await findGuest(db, guestId)) ?? {};
  if (profile?.id !== profileId || (await held.executeTakeFirst())?.holder !== holder)
    return { closing: revoked ?? "other-tab" };

  if (progress !== undefined)
    await db.updateTable("wilds").set({ progress, savedAt: at }).where("profileId", "=", profileId).execute();
  if (win) await pay(db, profile, win);
  // What was earned before a transfer still reaches the profile.
  if (revoked) return { closing: revoked };
  const paid = await db
    .selectFrom("profiles")
    .selectAll()
    .where("id", "=", profileId)
    .executeTakeFirstOrThrow();
  return {
    profile: await toProfile(db, paid),
    reward: win && (await findGrantedReward(db, profile, win.id)),
  };
}

/** A save that a stopped server left in the journal. Its win is paid even if the player has played on since. */
export async function applyJournalledWildsSave(
  db: Db,
  { guestId, profileId, holder }: WildsLease,
  { progress, at = "", win }: WildsSave,
): Promise<void> {
  const { profile } = (await findGuest(db, guestId)) ?? {};
  if (profile?.id !== profileId) return;
  if (win) await pay(db, profile, win);
  await db
    .updateTable("wilds")
    .set({ progress, savedAt: at })
    .where("profileId", "=", profileId)
    .where("holder", "=", holder)
    .where("savedAt", "<=", at)
    .execute();
}
