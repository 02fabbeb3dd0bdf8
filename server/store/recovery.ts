import { RECOVERY_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { Refusal } from "../refusal.ts";
import { hashOf, randomCode } from "../secrets.ts";
import { ensureProfile, findProfile, readProfile, type Guest } from "./profiles.ts";
import { instant, type Db } from "./tables.ts";
import { handOver, type Claimed } from "./transfers.ts";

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
    .values({ profileId, keyHash: hashOf(key), createdAt: instant() })
    .execute();
  return key;
}

/** Gives a key's profile to a guest, as a transfer does. The key stays good. */
export async function recoverProfile(db: Db, guest: Guest, key: string, replace: boolean): Promise<Claimed> {
  const own = await findProfile(db, guest.id);
  const found = await db
    .selectFrom("recoveryKeys")
    .select("profileId")
    .where("keyHash", "=", hashOf(key))
    .executeTakeFirst();
  if (own && own.id === found?.profileId)
    return { profile: await readProfile(db, guest), formerGuestIds: [] };
  if (own?.bannedAt) throw new Refusal("banned");
  if (!found) throw new Refusal("no-such-code");
  // A code that the lost phone was showing must not take the hero back.
  await db.deleteFrom("transfers").where("profileId", "=", found.profileId).execute();
  return handOver(db, found.profileId, guest, replace);
}
