import type { Db, ProfileRow } from "./tables.ts";

/** The names that the host has taken away from a profile. */
export async function withdrawnNames(db: Db, profileId: string): Promise<string[]> {
  const rows = await db
    .selectFrom("withdrawnNames")
    .select("name")
    .where("profileId", "=", profileId)
    .execute();
  return rows.map(({ name }) => name).sort();
}

export async function withdrawName(db: Db, { id, name }: ProfileRow, replacement: string): Promise<void> {
  await db
    .deleteFrom("withdrawnNames")
    .where("profileId", "=", id)
    .where("name", "in", [name, replacement])
    .execute();
  if (name !== replacement) await db.insertInto("withdrawnNames").values({ profileId: id, name }).execute();
}

/** `wanted`, or the profile's own name in place of one that was withdrawn: a browser or a match may still hold that. */
export async function allowedName(
  db: Db,
  row: Pick<ProfileRow, "id" | "name">,
  wanted: string,
): Promise<string> {
  if (wanted === row.name) return wanted;
  return (await withdrawnNames(db, row.id)).includes(wanted) ? row.name : wanted;
}
