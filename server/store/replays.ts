import { deflateRawSync, inflateRawSync } from "node:zlib";
import { packBody, unpackBody } from "../../shared/replay/file/body.ts";
import { packReplayFile } from "../../shared/replay/file/envelope.ts";
import { MAX_REPLAY_BYTES } from "../../shared/replay/limits.ts";
import { joinFloors } from "../../shared/replay/run/floors.ts";
import { publicName } from "../names.ts";
import { findGuest } from "./profiles.ts";
import type { Db, Tables } from "./tables.ts";
import { allowedName } from "./withdrawn-names.ts";

export type NewReplay = Omit<Tables["replays"], "bytes"> & {
  players: Omit<Tables["replayNames"], "replayId">[];
  /** It is one floor of a run, and joins those that are stored under its id. */
  isFloor?: boolean;
};

/** A run's replay with one more floor. If that would be too large to read, the new floor stands alone. */
function withFloor(stored: Uint8Array, floor: Uint8Array): Uint8Array {
  const open = (body: Uint8Array) => unpackBody(inflateRawSync(new Uint8Array(body)));
  const joined = packBody(joinFloors(open(stored), open(floor)));
  return joined.length > MAX_REPLAY_BYTES ? floor : deflateRawSync(joined);
}

/** Given the same one again, it changes nothing. A player whose profile was deleted in the meantime gets no name. */
export async function saveReplay(db: Db, { players, isFloor, ...replay }: NewReplay): Promise<string> {
  const { id } = replay;
  const known = await db.selectFrom("replays").select("body").where("id", "=", id).executeTakeFirst();
  if (known && !isFloor) return id;
  const body = known ? withFloor(known.body, replay.body) : replay.body;
  const values = { ...replay, body, bytes: body.length };
  await (
    known
      ? db.updateTable("replays").set(values).where("id", "=", id)
      : db.insertInto("replays").values(values)
  ).execute();
  for (const player of players) {
    const guest = await findGuest(db, player.guestId);
    if (guest && !guest.profile) continue;
    const name = guest?.profile ? await allowedName(db, guest.profile, player.name) : player.name;
    await db
      .insertInto("replayNames")
      .values({ ...player, name, replayId: id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return id;
}

/** The file is put together each time, from the names that are left. */
export async function replayFile(db: Db, id: string): Promise<Uint8Array | undefined> {
  const replay = await db.selectFrom("replays").select("body").where("id", "=", id).executeTakeFirst();
  if (!replay) return undefined;
  const names = await db
    .selectFrom("replayNames")
    .select(["seat", "name"])
    .where("replayId", "=", id)
    .execute();
  // libsql gives an ArrayBuffer.
  return packReplayFile(
    Object.fromEntries(names.map(({ seat, name }) => [seat, publicName(name)])),
    new Uint8Array(replay.body),
  );
}

const guestsOf = (db: Db, profileId: string) =>
  db.selectFrom("guests").select("id").where("profileId", "=", profileId);

/** The replays that name a guest, or any guest who has held their profile. The latest first. */
export function replaysWithPlayer(db: Db, guestId: string, profileId: string) {
  // As a union: with an OR, PostgreSQL goes through every name.
  const guestIds = guestsOf(db, profileId).union(
    db.selectNoFrom((row) => row.cast<string>(row.val(guestId), "text").as("id")),
  );
  return db
    .selectFrom("replayNames")
    .innerJoin("replays", "replays.id", "replayId")
    .select(["replays.id", "endedAt", "name"])
    .where("guestId", "in", guestIds)
    .orderBy("endedAt", "desc")
    .execute();
}

export async function renameInReplays(db: Db, profileId: string, name: string): Promise<void> {
  await db.updateTable("replayNames").set({ name }).where("guestId", "in", guestsOf(db, profileId)).execute();
}

export async function removeGuestFromReplays(db: Db, guestId: string): Promise<void> {
  await db.deleteFrom("replayNames").where("guestId", "=", guestId).execute();
}

export async function removeProfileFromReplays(db: Db, profileId: string): Promise<void> {
  await db.deleteFrom("replayNames").where("guestId", "in", guestsOf(db, profileId)).execute();
}
