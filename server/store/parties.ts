import { randomUUID } from "node:crypto";
import { PARTY_FORMAT, type StoredMember, type StoredParty } from "../../shared/party/stored.ts";
import { STORED_PARTIES } from "../../shared/protocol/limits.ts";
import { isoTimestamp, type Db } from "./tables.ts";

const FORGOTTEN_AT_ONCE = 200;
/** Ids go by arrival. */
const FOUNDER = 0;

/** The right to save a party. Each room that wakes it takes this over. */
export interface PartyLease {
  code: string;
  watchKey: string;
  holder: string;
}

export interface LeasedParty {
  lease: PartyLease;
  stored: StoredParty;
  /** How long ago it was last in use. */
  breakMs: number;
  /** By guest id, for the members who have a profile. It may have been renamed meanwhile. */
  profileNames: Record<string, string>;
}

const oldestKept = () => isoTimestamp(Date.now() - STORED_PARTIES.days * 24 * 3_600_000);

/** A guest, and those who had their profile before them: a hero that moves to another phone stays in its parties. */
function guestAndFormer(db: Db, guestId: string) {
  const profile = db.selectFrom("guests").select("profileId").where("id", "=", guestId);
  return db
    .selectFrom("guests")
    .select("id")
    .where("profileId", "in", profile)
    .union(db.selectNoFrom((row) => row.cast<string>(row.val(guestId), "text").as("id")));
}

export async function isPartyCodeTaken(db: Db, code: string): Promise<boolean> {
  return !!(await db.selectFrom("parties").select("code").where("code", "=", code).executeTakeFirst());
}

/** Only its members and its own TV may wake a party. To anybody else, it does not exist. */
export async function mayWakeParty(db: Db, code: string, guestId: string): Promise<boolean> {
  const party = await db
    .selectFrom("parties")
    .select("screenId")
    .where("code", "=", code)
    .where("usedAt", ">=", oldestKept())
    .executeTakeFirst();
  if (!party || party.screenId === guestId) return party !== undefined;
  const own = await db
    .selectFrom("partyMembers")
    .select("data")
    .where("partyCode", "=", code)
    .where("guestId", "in", guestAndFormer(db, guestId))
    .execute();
  return own.some(({ data }) => (JSON.parse(data) as StoredMember).status === "member");
}

/** Throws, and so takes nothing, if the party is one that this version cannot read. */
export async function takePartyLease(db: Db, code: string): Promise<LeasedParty | undefined> {
  const row = await db.selectFrom("parties").selectAll().where("code", "=", code).executeTakeFirst();
  if (!row) return undefined;
  const shared = JSON.parse(row.state) as StoredParty["shared"];
  if (shared.format > PARTY_FORMAT) throw new Error("A newer version has stored this party.");
  const holder = randomUUID();
  await db.updateTable("parties").set({ holder }).where("code", "=", code).execute();
  const rows = await db
    .selectFrom("partyMembers")
    .leftJoin("guests as then", "then.id", "guestId")
    .leftJoin("guests as now", (join) =>
      join.onRef("now.profileId", "=", "then.profileId").on("now.revoked", "is", null),
    )
    .leftJoin("profiles", "profiles.id", "then.profileId")
    .select(["memberId", "guestId", "data", "now.id as currentId", "profiles.name"])
    .where("partyCode", "=", code)
    .orderBy("memberId")
    .execute();
  return {
    lease: { code, watchKey: row.watchKey, holder },
    stored: {
      shared,
      screen: row.screenId ?? undefined,
      members: rows.map(({ memberId, guestId, currentId, data }) => ({
        ...(JSON.parse(data) as StoredMember),
        id: memberId,
        guestId: currentId ?? guestId,
      })),
    },
    breakMs: Date.now() - Date.parse(row.usedAt),
    profileNames: Object.fromEntries(
      rows.flatMap(({ currentId, name }) => (currentId && name ? [[currentId, name]] : [])),
    ),
  };
}

/** A founder's own least used party gives way. Anybody else's does only if it never finished a match. */
async function makeRoom(db: Db, founderId: string): Promise<boolean> {
  const leastUsed = db.selectFrom("parties").select("code").orderBy("hasPlayed").orderBy("usedAt");
  const founded = db
    .selectFrom("partyMembers")
    .select("partyCode")
    .where("guestId", "=", founderId)
    .where("memberId", "=", FOUNDER);
  const own = await leastUsed.where("code", "in", founded).execute();
  const { count } = await db
    .selectFrom("parties")
    .select(({ fn }) => fn.countAll<number | string>().as("count"))
    .executeTakeFirstOrThrow();
  if (own.length < STORED_PARTIES.perFounder && Number(count) < STORED_PARTIES.inAll) return true;
  const [dropped] =
    own.length >= STORED_PARTIES.perFounder
      ? own
      : await leastUsed.where("hasPlayed", "=", 0).limit(1).execute();
  if (dropped) await db.deleteFrom("parties").where("code", "=", dropped.code).execute();
  return dropped !== undefined;
}

/** `json` is a `StoredParty`. `taken` means that another room has the lease. */
export async function saveParty(
  db: Db,
  lease: PartyLease,
  json: string,
): Promise<"saved" | "taken" | "no-room"> {
  const { shared, screen, members } = JSON.parse(json) as StoredParty;
  const { code, holder } = lease;
  const known = await db.selectFrom("parties").select("holder").where("code", "=", code).executeTakeFirst();
  if (known && known.holder !== holder) return "taken";

  // The room may not have heard yet that a profile was deleted.
  const erased = await db
    .selectFrom("guests")
    .select("id")
    .where("id", "in", [screen ?? "", ...members.map(({ guestId }) => guestId)])
    .where("profileId", "is", null)
    .execute();
  const isKept = (guestId: string) => !erased.some(({ id }) => id === guestId);
  // It went with its last member, and must not come back empty.
  if (!members.some(({ guestId }) => isKept(guestId))) return "saved";
  if (!known && !(await makeRoom(db, members[0]?.guestId ?? ""))) return "no-room";
  const values = {
    screenId: screen && isKept(screen) ? screen : null,
    hasPlayed: shared.hasPlayed ? (1 as const) : (0 as const),
    usedAt: isoTimestamp(),
    state: JSON.stringify(shared),
  };
  await db
    .insertInto("parties")
    .values({ ...lease, ...values })
    .onConflict((conflict) => conflict.column("code").doUpdateSet(values))
    .execute();
  await db.deleteFrom("partyMembers").where("partyCode", "=", code).execute();
  const rows = members
    .filter(({ guestId }) => isKept(guestId))
    .map(({ id, guestId, ...data }) => ({
      partyCode: code,
      memberId: id,
      guestId,
      data: JSON.stringify(data),
    }));
  await db.insertInto("partyMembers").values(rows).execute();
  return "saved";
}

/** Says whether there may be more. */
export async function forgetUnusedParties(db: Db): Promise<boolean> {
  const unused = db
    .selectFrom("parties")
    .select("code")
    .where("usedAt", "<", oldestKept())
    .limit(FORGOTTEN_AT_ONCE);
  const { numDeletedRows } = await db.deleteFrom("parties").where("code", "in", unused).executeTakeFirst();
  return Number(numDeletedRows) === FORGOTTEN_AT_ONCE;
}

/** For an export: a guest's own part in each party, and nothing of the other members but their ids. */
export async function partiesOfGuest(db: Db, guestId: string): Promise<object[]> {
  const rows = await db
    .selectFrom("partyMembers")
    .innerJoin("parties", "code", "partyCode")
    .select(["code", "usedAt", "memberId", "data", "state"])
    .where("guestId", "in", guestAndFormer(db, guestId))
    .orderBy("usedAt", "desc")
    .execute();
  return rows.map(({ code, usedAt, memberId, data, state }) => {
    const { owner, bests, tournament } = JSON.parse(state) as StoredParty["shared"];
    const member = { id: memberId, isHost: owner === memberId, ...(JSON.parse(data) as object) };
    return { code, usedAt, member, bests, tournament: tournament ?? null };
  });
}

/** A party that has nobody left goes too. */
export async function removeGuestFromParties(db: Db, guestId: string): Promise<void> {
  const guests = guestAndFormer(db, guestId);
  await db.updateTable("parties").set({ screenId: null }).where("screenId", "in", guests).execute();
  const left = await db
    .deleteFrom("partyMembers")
    .where("guestId", "in", guests)
    .returning("partyCode")
    .execute();
  for (const { partyCode } of left)
    await db
      .deleteFrom("parties")
      .where("code", "=", partyCode)
      .where(
        "code",
        "not in",
        db.selectFrom("partyMembers").select("partyCode").where("partyCode", "=", partyCode),
      )
      .execute();
}
