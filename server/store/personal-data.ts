import type { CurrentRules } from "../../shared/replay/rules-version.ts";
import { duelHistoryOf } from "./ladder.ts";
import { partiesOfGuest, removeGuestFromParties } from "./parties.ts";
import {
  findGuest,
  findProfile,
  profileOrBlank,
  recoveryKeyOf,
  toProfile,
  updateProfile,
  type Guest,
} from "./profiles.ts";
import { dropRecordsHeldOnlyBy, personalBestsOf } from "./records.ts";
import { removeGuestFromReplays, removeProfileFromReplays, replaysWithPlayer } from "./replays.ts";
import { REWARD_COLUMNS } from "./rewards.ts";
import { runsOfProfile } from "./runs.ts";
import { isoTimestamp, type Db, type ProfileRow } from "./tables.ts";
import { storedProgress } from "./wilds.ts";
import { withdrawnNames } from "./withdrawn-names.ts";

/** Goes up when a field changes its meaning or goes. New fields may appear without it. */
const EXPORT_VERSION = 1;

/** All that is kept about a player, but for the hashes of their secrets. */
export async function exportProfile(db: Db, guest: Guest, current: CurrentRules): Promise<object> {
  const row = await profileOrBlank(db, guest);
  const { mu, sigma, wins, losses, secondsToEstablish, opponentsToPlace, allowance } = row;
  return {
    format: "downworld-profile",
    version: EXPORT_VERSION,
    exportedAt: isoTimestamp(),
    profile: { ...(await toProfile(db, row)), createdAt: row.createdAt },
    moderation: { bannedAt: row.bannedAt, withdrawnNames: await withdrawnNames(db, row.id) },
    recoveryKey: (await recoveryKeyOf(db, row.id)) ?? null,
    records: await personalBestsOf(db, row.id, current),
    skill: { mu, sigma, wins, losses, secondsToEstablish, opponentsToPlace, allowance },
    duels: await duelHistoryOf(db, row.id),
    wilds: JSON.parse((await storedProgress(db, row.id)) ?? "null") as unknown,
    replays: await replaysWithPlayer(db, guest.id, row.id),
    parties: await partiesOfGuest(db, guest.id),
    runs: await runsOfProfile(db, row.id),
    cosmeticPurchases: await db
      .selectFrom("cosmeticPurchases")
      .select(["cosmetic", "price", "boughtAt"])
      .where("profileId", "=", row.id)
      .orderBy("boughtAt")
      .execute(),
    purchases: await db
      .selectFrom("purchases")
      .select(["glow", "price", "boughtAt"])
      .where("profileId", "=", row.id)
      .orderBy("boughtAt")
      .execute(),
    rewards: await db
      .selectFrom("rewards")
      .innerJoin("matches", "matches.id", "matchId")
      .select(["matchId", "kind", "endedAt", ...REWARD_COLUMNS])
      .where("profileId", "=", row.id)
      .orderBy("endedAt")
      .execute(),
  };
}

/** Its purchases, rewards, duels, codes, key, parties and progress in the Wilds go with it. Others keep the records, runs, duels and replays that they shared, without its name. */
export async function eraseProfile(db: Db, row: ProfileRow): Promise<void> {
  // It leaves the ladder and the boards as a banned profile does.
  await updateProfile(db, row, { bannedAt: isoTimestamp() });
  await dropRecordsHeldOnlyBy(db, row.id);
  await removeProfileFromReplays(db, row.id);
  const holder = await db
    .selectFrom("guests")
    .select("id")
    .where("profileId", "=", row.id)
    .executeTakeFirst();
  if (holder) await removeGuestFromParties(db, holder.id);
  await db.deleteFrom("profiles").where("id", "=", row.id).execute();
}

/** The token is revoked even if it had no profile yet, or a match that is under way would make it one. */
export async function deleteProfile(db: Db, guestId: string): Promise<void> {
  if ((await findGuest(db, guestId))?.revoked === "profile-deleted") return;
  const profile = await findProfile(db, guestId);
  if (profile) await eraseProfile(db, profile);
  await removeGuestFromReplays(db, guestId);
  await removeGuestFromParties(db, guestId);
  await db.deleteFrom("guests").where("id", "=", guestId).execute();
  await db
    .insertInto("guests")
    .values({ id: guestId, profileId: null, revoked: "profile-deleted" })
    .execute();
}
