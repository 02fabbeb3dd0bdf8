import { randomUUID } from "node:crypto";
import type { Profile, Reward } from "../../shared/protocol/profile.ts";
import type { Closing } from "../../shared/protocol/refusals.ts";
import { readProgress, type WildsProgress } from "../../shared/wilds/progress.ts";
import { describe, findGuest, unbannedProfile, type Guest } from "./profiles.ts";
import { enterMatch, grant, grantedTo } from "./rewards.ts";
import { instant, type Db, type ProfileRow } from "./tables.ts";

/** The right to save a profile's progress. Each new room takes it from the one before. */
export interface Hold {
  guestId: string;
  profileId: string;
  holder: string;
}

export interface Held {
  hold: Hold;
  profile: Profile;
  /** Undefined on a first visit. */
  progress: WildsProgress | undefined;
}

export interface Win {
  id: string;
  endedAt: string;
  gold: number;
}

export interface Save {
  /** As JSON. Undefined leaves what is stored. */
  progress?: string;
  /** When the progress was made. */
  at?: string;
  win?: Win;
}

/** The profile as the save leaves it, or why its room must close. */
export type Saved = { profile: Profile; reward: Reward | undefined } | { closing: Closing };

export async function storedProgress(db: Db, profileId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("wilds")
    .select("progress")
    .where("profileId", "=", profileId)
    .executeTakeFirst();
  return row?.progress ?? undefined;
}

/** Throws, and so takes nothing, if the progress is one that this version cannot read. */
export async function takeHold(db: Db, guest: Guest): Promise<Held> {
  const row = await unbannedProfile(db, guest);
  const stored = await storedProgress(db, row.id);
  const progress = stored === undefined ? undefined : readProgress(stored);
  const holder = randomUUID();
  await db
    .insertInto("wilds")
    .values({ profileId: row.id, holder, progress: null, savedAt: instant() })
    .onConflict((conflict) => conflict.column("profileId").doUpdateSet({ holder }))
    .execute();
  return {
    hold: { guestId: guest.id, profileId: row.id, holder },
    profile: await describe(db, row),
    progress,
  };
}

async function pay(db: Db, profile: ProfileRow, win: Win): Promise<void> {
  if (await enterMatch(db, { ...win, kind: "wilds" }))
    await grant(db, win.id, profile, { won: true, gold: win.gold });
}

/** Saves the progress and pays the win, or does neither. Given the same win again, it pays nothing more. */
export async function saveWilds(
  db: Db,
  { guestId, profileId, holder }: Hold,
  { progress, at = instant(), win }: Save,
): Promise<Saved> {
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
  return { profile: await describe(db, paid), reward: win && (await grantedTo(db, profile, win.id)) };
}

/** A save that a stopped server left in the journal. Its win is paid even if the player has played on since. */
export async function recoverWilds(
  db: Db,
  { guestId, profileId, holder }: Hold,
  { progress, at = "", win }: Save,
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
