import { randomBytes } from "node:crypto";
import { banProfile, renameProfile } from "../../server/store/moderation.ts";
import { saveParty } from "../../server/store/parties.ts";
import { buyCosmetic, buyGlow, findProfile } from "../../server/store/profiles.ts";
import { makeRecoveryKey } from "../../server/store/recovery.ts";
import { saveReplay } from "../../server/store/replays.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { isoTimestamp } from "../../server/store/tables.ts";
import { offerTransfer } from "../../server/store/transfers.ts";
import { takeWildsLease } from "../../server/store/wilds.ts";
import { ensureWorldClock } from "../../server/store/world-clock.ts";
import { admitMember } from "../../shared/party/members.ts";
import { createParty } from "../../shared/party/state.ts";
import { storedParty } from "../../shared/party/stored.ts";
import { createDatabase } from "./database.ts";
import {
  floorOf,
  HOSTILE_NAMES,
  newGuest,
  PLACED_ON_LADDER,
  saveDuelResult,
  saveRaidWin,
  setProfileFields,
} from "./guests.ts";

export const addReplay = (db, id, bytes, players = []) =>
  saveReplay(db, { id, matchId: null, endedAt: isoTimestamp(), body: randomBytes(bytes), players });

export function addParty(db, code, guests, changes = {}) {
  const party = Object.assign(createParty(1), changes);
  for (const { id, name } of guests) admitMember(party, { guestId: id, name, visit: "v", resume: false }, 0);
  return saveParty(
    db,
    { code, watchKey: `key of ${code}`, holder: "first" },
    JSON.stringify(storedParty(party)),
  );
}

/** A database with rows in every table, and more replays than a backup reads at once. */
export async function populatedDatabase(database?) {
  database ??= await createDatabase();
  const store = await database.open();
  const guests = HOSTILE_NAMES.map((name) => newGuest(name));
  await saveRaidWin(store, guests);
  await setProfileFields(store, guests[0], PLACED_ON_LADDER);
  await saveDuelResult(store, guests.slice(0, 2));
  await store.write(async (db) => {
    await ensureWorldClock(db);
    await buyGlow(db, guests[0], "moss");
    await buyCosmetic(db, guests[2], "plume");
    await settleRaid(db, floorOf(guests.slice(2, 4)));
    await offerTransfer(db, guests[1]);
    await makeRecoveryKey(db, guests[1]);
    await takeWildsLease(db, guests[2]);
    await addParty(db, "BCDFG", guests);
    await renameProfile(db, await findProfile(db, guests[3].id), "007");
    await banProfile(db, await findProfile(db, guests[3].id));
    const players = guests.map(({ id, name }, seat) => ({ guestId: id, seat, name }));
    for (let index = 0; index < 20; index++) await addReplay(db, `R${index}`, 300, players);
  });
  return { ...database, store, guests };
}
