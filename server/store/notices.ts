import type { Db, Tables } from "./tables.ts";

export async function latestNotice(db: Db): Promise<number> {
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
    .values({ id: (await latestNotice(db)) + 1, profileId, action })
    .execute();
}

/** Each with the guest who holds its profile now, if any. */
export const noticesAfter = (db: Db, id: number) =>
  db
    .selectFrom("notices")
    .leftJoin("guests", (join) =>
      join.onRef("guests.profileId", "=", "notices.profileId").on("revoked", "is", null),
    )
    .select(["notices.id", "notices.profileId", "action", "guests.id as guestId"])
    .where("notices.id", ">", id)
    .orderBy("notices.id")
    .execute();
