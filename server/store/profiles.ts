import { randomUUID } from "node:crypto";
import {
  COSMETIC_NAMES,
  COSMETIC_SLOTS,
  COSMETICS,
  ownsCosmetic,
  type Cosmetic,
  type CosmeticTerms,
} from "../../shared/content/cosmetics.ts";
import { FEAT_NAMES, hasFeat } from "../../shared/content/feats.ts";
import { DEFAULT_LOOK, GLOW_NAMES, WEAPON_GLOWS, type WeaponGlow } from "../../shared/content/looks.ts";
import { DEFAULT_TEAM } from "../../shared/duel/presets.ts";
import { displayedRating, INITIAL_RATING_STATE } from "../../shared/duel/rating.ts";
import { repairTeam, teamError } from "../../shared/duel/team-rules.ts";
import type { DuelTeam, TeamCreature } from "../../shared/duel/team.ts";
import { purchaseRefusal, type Profile } from "../../shared/protocol/profile.ts";
import type { ProfileChanges } from "../../shared/protocol/requests.ts";
import { MACHINE_LEVELS } from "../../shared/weather/machine.ts";
import { Refusal } from "../errors.ts";
import { countsOf } from "./counts.ts";
import { ladderScoreOf } from "./ladder.ts";
import { updateRankCounts } from "./rank-counts.ts";
import { setRecordsHidden } from "./records.ts";
import { isoTimestamp, type Db, type ProfileRow } from "./tables.ts";
import { allowedName } from "./withdrawn-names.ts";

const OUTFIT_KEYS = [...COSMETIC_SLOTS, "title"] as const;

export interface Guest {
  /** The hash of their token. */
  id: string;
  /** For a profile that does not exist yet. */
  name: string;
}

const newProfile = (name: string): ProfileRow => ({
  id: randomUUID(),
  name,
  ...DEFAULT_LOOK,
  ...{ helm: "", cloak: "", pose: "", title: "" },
  level: 1,
  xp: 0,
  gold: 0,
  machine: 0,
  team: null,
  spareCreatures: null,
  ...INITIAL_RATING_STATE,
  ratedGames: 0,
  wins: 0,
  losses: 0,
  createdAt: isoTimestamp(),
  bannedAt: null,
});

/** Whose token this is or was. Undefined for a token that has never saved anything. */
export async function findGuest(db: Db, guestId: string) {
  const guest = await db.selectFrom("guests").selectAll().where("id", "=", guestId).executeTakeFirst();
  if (!guest) return undefined;
  const profile = await db
    .selectFrom("profiles")
    .selectAll()
    .where("id", "=", guest.profileId)
    .executeTakeFirst();
  return { revoked: guest.revoked, claimedAt: guest.claimedAt, profile };
}

/** The profile that a guest may use. Refuses a token that has lost its own. */
export async function findProfile(db: Db, guestId: string): Promise<ProfileRow | undefined> {
  const guest = await findGuest(db, guestId);
  if (guest?.revoked) throw new Refusal(guest.revoked);
  return guest?.profile;
}

export async function assignProfile(
  db: Db,
  guestId: string,
  profileId: string,
  claimedAt: string | null = null,
): Promise<void> {
  await db
    .insertInto("guests")
    .values({ id: guestId, profileId, revoked: null, claimedAt })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ profileId, claimedAt }))
    .execute();
}

export async function createProfile(db: Db, { id, name }: Guest): Promise<ProfileRow> {
  const profile = newProfile(name);
  await db.insertInto("profiles").values(profile).execute();
  await assignProfile(db, id, profile.id);
  return profile;
}

/** A profile is stored from the first time that there is something to keep. */
export const ensureProfile = async (db: Db, guest: Guest): Promise<ProfileRow> =>
  (await findProfile(db, guest.id)) ?? createProfile(db, guest);

/** The same, for anything that a ban forbids. */
export async function requireUnbannedProfile(db: Db, guest: Guest): Promise<ProfileRow> {
  const row = await ensureProfile(db, guest);
  if (row.bannedAt) throw new Refusal("banned");
  return row;
}

export const recoveryKeyOf = (db: Db, profileId: string) =>
  db.selectFrom("recoveryKeys").select("createdAt").where("profileId", "=", profileId).executeTakeFirst();

export async function toProfile(db: Db, row: ProfileRow): Promise<Profile> {
  const { id, name, race, heroClass, glow, level, xp, gold, machine, ratedGames } = row;
  const bought = await db.selectFrom("purchases").select("glow").where("profileId", "=", id).execute();
  const glows = GLOW_NAMES.filter(
    (each) => WEAPON_GLOWS[each].price === 0 || bought.some((purchase) => purchase.glow === each),
  );
  const team = row.team ? repairTeam(JSON.parse(row.team) as DuelTeam) : DEFAULT_TEAM;
  const worn = Object.fromEntries(OUTFIT_KEYS.flatMap((key) => (row[key] ? [[key, row[key]]] : [])));
  const look = { race, heroClass, glow, ...worn };
  const achiever = { level, counts: await countsOf(db, id) };
  const paidFor = await db
    .selectFrom("cosmeticPurchases")
    .select("cosmetic")
    .where("profileId", "=", id)
    .execute();
  const owns = (cosmetic: Cosmetic) =>
    ownsCosmetic(
      cosmetic,
      achiever,
      paidFor.map((each) => each.cosmetic),
    );
  const profile: Profile = {
    name,
    look,
    level,
    xp,
    gold,
    glows,
    cosmetics: COSMETIC_NAMES.filter(owns),
    feats: FEAT_NAMES.filter((feat) => hasFeat(feat, achiever)),
    counts: achiever.counts,
    machine,
    team,
    rating: displayedRating(row),
    ratedGames,
  };
  if (row.spareCreatures)
    profile.spareCreatures = repairTeam({
      hero: {},
      creatures: JSON.parse(row.spareCreatures) as TeamCreature[],
    }).creatures;
  if (await recoveryKeyOf(db, id)) profile.hasRecoveryKey = true;
  if (row.bannedAt) profile.banned = true;
  return profile;
}

export const profileOrBlank = async (db: Db, guest: Guest): Promise<ProfileRow> =>
  (await findProfile(db, guest.id)) ?? newProfile(guest.name);

export const readProfile = async (db: Db, guest: Guest): Promise<Profile> =>
  toProfile(db, await profileOrBlank(db, guest));

/** The one way to change a profile, since ranks follow it. `row` is as this transaction last read or left it. */
export async function updateProfile(
  db: Db,
  row: ProfileRow,
  changes: Partial<ProfileRow>,
): Promise<ProfileRow> {
  const changed = { ...row, ...changes };
  const { id, ...values } = changed;
  await db.updateTable("profiles").set(values).where("id", "=", id).execute();
  await updateRankCounts(db, ladderScoreOf(row), ladderScoreOf(changed));
  if (!row.bannedAt !== !changed.bannedAt) await setRecordsHidden(db, id, changed.bannedAt ? 1 : 0);
  return changed;
}

export async function changeProfile(
  db: Db,
  guest: Guest,
  { team, spareCreatures, ...changes }: ProfileChanges,
): Promise<Profile> {
  const problem =
    (team && teamError(team)) ?? (spareCreatures && teamError({ hero: {}, creatures: spareCreatures }));
  if (problem) throw new Refusal("bad-team", problem);
  const row = await requireUnbannedProfile(db, guest);
  if (changes.name) changes.name = await allowedName(db, row, changes.name);
  if (changes.glow || OUTFIT_KEYS.some((key) => changes[key])) {
    const { glows, cosmetics, feats } = await toProfile(db, row);
    const lacks = (wanted: string | undefined, owned: string[]) => wanted && !owned.includes(wanted);
    const lacksCosmetic = COSMETIC_SLOTS.some((slot) => lacks(changes[slot], cosmetics));
    if (lacks(changes.glow, glows) || lacks(changes.title, feats) || lacksCosmetic)
      throw new Refusal("not-owned");
  }
  return toProfile(
    db,
    await updateProfile(db, row, {
      ...changes,
      team: team ? JSON.stringify(team) : row.team,
      spareCreatures: spareCreatures ? JSON.stringify(spareCreatures) : row.spareCreatures,
    }),
  );
}

/** Buys a glow and puts it on. One that is already owned costs nothing, so a second tap is harmless. */
export async function buyGlow(db: Db, guest: Guest, glow: WeaponGlow): Promise<Profile> {
  const row = await requireUnbannedProfile(db, guest);
  const profile = await toProfile(db, row);
  if (profile.glows.includes(glow)) return changeProfile(db, guest, { glow });
  const obstacle = purchaseRefusal(WEAPON_GLOWS[glow], profile);
  if (obstacle) throw new Refusal(obstacle);
  const { price } = WEAPON_GLOWS[glow];
  await db
    .insertInto("purchases")
    .values({ profileId: row.id, glow, price, boughtAt: isoTimestamp() })
    .execute();
  return toProfile(db, await updateProfile(db, row, { glow, gold: row.gold - price }));
}

/** The same for a helm, a cloak or a pose. */
export async function buyCosmetic(db: Db, guest: Guest, cosmetic: Cosmetic): Promise<Profile> {
  const row = await requireUnbannedProfile(db, guest);
  const profile = await toProfile(db, row);
  const { slot, price, level = 1 }: CosmeticTerms = COSMETICS[cosmetic];
  if (profile.cosmetics.includes(cosmetic)) return changeProfile(db, guest, { [slot]: cosmetic });
  if (!price) throw new Refusal("not-owned");
  const obstacle = purchaseRefusal({ price, level }, profile);
  if (obstacle) throw new Refusal(obstacle);
  await db
    .insertInto("cosmeticPurchases")
    .values({ profileId: row.id, cosmetic, price, boughtAt: isoTimestamp() })
    .execute();
  return toProfile(db, await updateProfile(db, row, { [slot]: cosmetic, gold: row.gold - price }));
}

/** Buys one level of the weather machine, after the one below it. It names the level, so a second tap is harmless. */
export async function buyMachine(db: Db, guest: Guest, machine: number): Promise<Profile> {
  const row = await requireUnbannedProfile(db, guest);
  const profile = await toProfile(db, row);
  if (machine <= row.machine) return profile;
  const offer = MACHINE_LEVELS[row.machine];
  if (!offer || machine > row.machine + 1) throw new Refusal("not-owned");
  const obstacle = purchaseRefusal(offer, profile);
  if (obstacle) throw new Refusal(obstacle);
  return toProfile(db, await updateProfile(db, row, { machine, gold: row.gold - offer.price }));
}
