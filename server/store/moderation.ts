import { displayedRating } from "../../shared/duel/rating.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import { addNotice } from "./moderation-notices.ts";
import { changeProfile, ensureProfile, updateProfile, type Guest } from "./profiles.ts";
import { renameInReplays } from "./replays.ts";
import { isoTimestamp, type Db, type ProfileRow } from "./tables.ts";
import { withdrawName } from "./withdrawn-names.ts";

const PAGE_ROWS = 5000;

const foldCaseAndAccents = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const profileWithId = (db: Db, id: string): Promise<ProfileRow | undefined> =>
  db.selectFrom("profiles").selectAll().where("id", "=", id).executeTakeFirst();

/**
 * The profiles with this id, or with this text in their name: whole names first, then the newest. Compared here,
 * since the two databases fold case differently and neither folds accents.
 */
export async function findProfiles(db: Db, text: string, limit: number) {
  const wanted = foldCaseAndAccents(text);
  const found: { id: string; order: string }[] = [];
  const all = db.selectFrom("profiles").select(["id", "name", "createdAt"]).orderBy("id").limit(PAGE_ROWS);
  for (let after: string | undefined = ""; after !== undefined;) {
    const page: Pick<ProfileRow, "id" | "name" | "createdAt">[] = await all.where("id", ">", after).execute();
    for (const { id, name, createdAt } of page) {
      if (id === text || foldCaseAndAccents(name).includes(wanted))
        found.push({ id, order: `${Number(foldCaseAndAccents(name) === wanted)} ${createdAt}` });
    }
    after = page.at(-1)?.id;
  }
  found.sort((a, b) => Number(a.order < b.order) - Number(a.order > b.order));
  const profiles = [];
  for (const { id } of found.slice(0, limit)) {
    const row = await profileWithId(db, id);
    if (row) profiles.push({ ...row, rating: displayedRating(row) });
  }
  return { profiles, count: found.length };
}

/** In its replays too. The profile cannot take the old name back. */
export async function renameProfile(db: Db, row: ProfileRow, name: string): Promise<void> {
  await withdrawName(db, row, name);
  await updateProfile(db, row, { name });
  await renameInReplays(db, row.id, name);
  await addNotice(db, row.id, "renamed");
}

/** By the host of a party, who has no say beyond it: the player may choose any name afterwards. */
export async function resetName(db: Db, guest: Guest): Promise<Profile> {
  await renameInReplays(db, (await ensureProfile(db, guest)).id, guest.name);
  return changeProfile(db, guest, { name: guest.name });
}

export async function banProfile(db: Db, row: ProfileRow): Promise<void> {
  await updateProfile(db, row, { bannedAt: row.bannedAt ?? isoTimestamp() });
  await addNotice(db, row.id, "banned");
}

export async function unbanProfile(db: Db, row: ProfileRow): Promise<void> {
  await updateProfile(db, row, { bannedAt: null });
  await addNotice(db, row.id, "unbanned");
}
