import { findGuest, toProfile } from "./profiles.ts";
import type { Db, Tables } from "./tables.ts";

const NOTICES_AT_ONCE = 100;

export async function latestNoticeId(db: Db): Promise<number> {
  const latest = db.selectFrom("notices").select("id").orderBy("id", "desc").limit(1);
  return (await latest.executeTakeFirst())?.id ?? 0;
}

/** In a write, so that numbers are committed in their order and a reader can miss none. */
export async function addNotice(
  db: Db,
  profileId: string,
  action: Tables["notices"]["action"],
): Promise<void> {
  await db
    .insertInto("notices")
    .values({ id: (await latestNoticeId(db)) + 1, profileId, action })
    .execute();
}

/** Each with the guest who holds its profile, and that profile as it is now: it may have been banned and let back in since. */
export async function noticesAfter(db: Db, id: number) {
  const notices = await db
    .selectFrom("notices")
    .leftJoin("guests", (join) =>
      join.onRef("guests.profileId", "=", "notices.profileId").on("revoked", "is", null),
    )
    .select(["notices.id", "notices.profileId", "action", "guests.id as guestId"])
    .where("notices.id", ">", id)
    .orderBy("notices.id")
    .limit(NOTICES_AT_ONCE)
    .execute();
  const updates = [];
  for (const notice of notices) {
    const row = notice.guestId ? (await findGuest(db, notice.guestId))?.profile : undefined;
    updates.push({ ...notice, profile: row && (await toProfile(db, row)) });
  }
  return updates;
}

export async function bannedGuestIds(db: Db): Promise<Set<string>> {
  const banned = db.selectFrom("profiles").select("id").where("bannedAt", "is not", null);
  const guests = await db.selectFrom("guests").select("id").where("profileId", "in", banned).execute();
  return new Set(guests.map(({ id }) => id));
}
