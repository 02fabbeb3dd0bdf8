import { RECOVERY_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { Refusal } from "../errors.ts";
import { randomCode, sha256 } from "../util/secrets.ts";
import { ensureProfile, findProfile, readProfile, type Guest } from "./profiles.ts";
import { isoTimestamp, type Db } from "./tables.ts";
import { moveProfileToGuest, type ClaimedProfile } from "./transfers.ts";

export async function revokeRecoveryKey(db: Db, guest: Guest): Promise<void> {
  const profile = await findProfile(db, guest.id);
  if (profile) await db.deleteFrom("recoveryKeys").where("profileId", "=", profile.id).execute();
}

/** A new key voids the one before. Only its hash is kept, so it is shown this once. */
export async function makeRecoveryKey(db: Db, guest: Guest): Promise<string> {
  const { id: profileId } = await ensureProfile(db, guest);
  await revokeRecoveryKey(db, guest);
  const key = randomCode(RECOVERY_KEY_LENGTH);
  await db
    .insertInto("recoveryKeys")
    .values({ profileId, keyHash: sha256(key), createdAt: isoTimestamp() })
    .execute();
  return key;
}

/** Gives a key's profile to a guest, as a transfer does. The key stays good. */
export async function recoverProfile(
  db: Db,
  guest: Guest,
  key: string,
  replace: boolean,
): Promise<ClaimedProfile> {
  const own = await findProfile(db, guest.id);
  const found = await db
    .selectFrom("recoveryKeys")
    .select("profileId")
    .where("keyHash", "=", sha256(key))
    .executeTakeFirst();
  if (own && own.id === found?.profileId)
    return { profile: await readProfile(db, guest), formerGuestIds: [] };
  if (own?.bannedAt) throw new Refusal("banned");
  if (!found) throw new Refusal("no-such-code");
  // A code that the lost phone was showing must not take the hero back.
  await db.deleteFrom("transfers").where("profileId", "=", found.profileId).execute();
  return moveProfileToGuest(db, found.profileId, guest, replace);
}
