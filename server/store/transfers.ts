import { TRANSFER_CODE_LENGTH } from "../../shared/protocol/codes.ts";
import { TRANSFER_CODE_LIFETIME_MS } from "../../shared/protocol/limits.ts";
import type { Profile, TransferOffer } from "../../shared/protocol/profile.ts";
import { Refusal } from "../errors.ts";
import { randomCode, sha256 } from "../util/secrets.ts";
import { addNotice } from "./moderation-notices.ts";
import { eraseProfile } from "./personal-data.ts";
import {
  assignProfile,
  ensureProfile,
  findProfile,
  readProfile,
  recoveryKeyOf,
  type Guest,
} from "./profiles.ts";
import { isoTimestamp, type Db, type ProfileRow } from "./tables.ts";
import { storedProgress } from "./wilds.ts";
import { countsOf } from "./counts.ts";

/** A used code is remembered for this long, for a claim that is sent again. */
const REMEMBERED_MS = 24 * 60 * 60_000;

/** A new code voids the one before. */
export async function offerTransfer(db: Db, guest: Guest): Promise<TransferOffer> {
  const { id: profileId } = await ensureProfile(db, guest);
  await db
    .deleteFrom("transfers")
    .where((row) =>
      row("profileId", "=", profileId).or("expiresAt", "<", isoTimestamp(Date.now() - REMEMBERED_MS)),
    )
    .execute();
  const code = randomCode(TRANSFER_CODE_LENGTH);
  const expiresAt = isoTimestamp(Date.now() + TRANSFER_CODE_LIFETIME_MS);
  await db
    .insertInto("transfers")
    .values({ codeHash: sha256(code), profileId, expiresAt, claimedBy: null })
    .execute();
  return { code, expiresInMs: TRANSFER_CODE_LIFETIME_MS };
}

async function hasProgress(db: Db, { id, level, xp, gold, team }: ProfileRow): Promise<boolean> {
  if (level > 1 || xp > 0 || gold > 0 || team !== null || (await storedProgress(db, id))) return true;
  if ((await recoveryKeyOf(db, id)) || Object.keys(await countsOf(db, id)).length > 0) return true;
  const duels = db.selectFrom("duels").select("matchId").where("profileId", "=", id).limit(1);
  const records = db.selectFrom("raidRecordHeroes").select("place").where("profileId", "=", id);
  return ((await duels.executeTakeFirst()) ?? (await records.executeTakeFirst())) !== undefined;
}

export interface ClaimedProfile {
  profile: Profile;
  /** The guests who had it until now. */
  formerGuestIds: string[];
}

/** Gives a profile to a guest, in place of their own, and takes it from whoever had it. */
export async function moveProfileToGuest(
  db: Db,
  profileId: string,
  guest: Guest,
  replace: boolean,
): Promise<ClaimedProfile> {
  const own = await findProfile(db, guest.id);
  if (own && !replace && (await hasProgress(db, own))) throw new Refusal("has-progress");
  if (own) await eraseProfile(db, own);

  // They keep the profile's id, so that what they have already earned in a match still reaches it.
  const former = await db
    .updateTable("guests")
    .set({ revoked: "profile-moved" })
    .where("profileId", "=", profileId)
    .where("revoked", "is", null)
    .returning("id")
    .execute();
  await assignProfile(db, guest.id, profileId, isoTimestamp());
  const profile = await readProfile(db, guest);
  // Its new holder may be in a room already.
  if (profile.banned) await addNotice(db, profileId, "moved");
  return { profile, formerGuestIds: former.map(({ id }) => id) };
}

export async function claimTransfer(
  db: Db,
  guest: Guest,
  code: string,
  replace: boolean,
): Promise<ClaimedProfile> {
  const own = await findProfile(db, guest.id);
  const codeHash = sha256(code);
  const transfer = await db
    .selectFrom("transfers")
    .selectAll()
    .where("codeHash", "=", codeHash)
    .executeTakeFirst();
  if (transfer?.claimedBy === guest.id) return { profile: await readProfile(db, guest), formerGuestIds: [] };
  if (own?.bannedAt) throw new Refusal("banned");
  if (!transfer || transfer.claimedBy || transfer.expiresAt <= isoTimestamp())
    throw new Refusal("no-such-code");
  if (own?.id === transfer.profileId) throw new Refusal("own-code");
  await db.updateTable("transfers").set({ claimedBy: guest.id }).where("codeHash", "=", codeHash).execute();
  return moveProfileToGuest(db, transfer.profileId, guest, replace);
}
