import { matchMaker } from "@colyseus/core";
import { expect, test } from "vitest";
import { forgetUnusedParties, mayWakeParty, saveParty, takePartyLease } from "../../server/store/parties.ts";
import { isoTimestamp } from "../../server/store/tables.ts";
import { STORED_PARTIES } from "../../shared/protocol/limits.ts";
import { createDatabase, dumpTables } from "../support/database.ts";
import { newGuest } from "../support/guests.ts";
import { partyHelpers } from "../support/party-client.ts";
import { addParty } from "../support/populated-database.ts";
import { partyAt } from "../support/rooms.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";
import { seatRequest } from "../support/test-server.ts";

const DAY_MS = 24 * 3_600_000;
const codesIn = (store) =>
  store.read(async (db) =>
    (await db.selectFrom("parties").select("code").execute()).map(({ code }) => code).sort(),
  );
const age = (store, code, days) =>
  store.write((db) =>
    db
      .updateTable("parties")
      .set({ usedAt: isoTimestamp(Date.now() - days * DAY_MS) })
      .where("code", "=", code)
      .execute(),
  );

/** A party of two that won a raid a week ago. */
async function lastWeek() {
  const server = await startServerWithDatabase();
  const world = { ...server, enter: partyHelpers(server).enter };
  const guests = [newGuest("Hosta"), newGuest("Zoé Secret")];
  const host = await world.enter({ kind: "host" }, guests[0]);
  const friend = await world.enter({ kind: "join", code: host.code }, guests[1]);
  await world.fight(host, friend);
  await world.slay(host);
  await world.until(() => friend.reward && friend.party.bests.length === 1);
  const room = world.roomOf(host);
  for (const member of [host, friend]) member.link.leave();
  await world.until(() => room.seats.isEmpty);
  await room.disconnect();
  await world.until(() => !partyAt(host.code));
  await age(world.store, host.code, 7);
  return { world, guests, ...host.grant };
}

test("next week a member's link wakes the party as it was, and a stranger can neither wake nor read it", async () => {
  const { world, guests, code, watchKey } = await lastWeek();
  const { error, status } = await world.post("/api/rooms/ZZZZZ/join");
  for (const path of [`${code}/join`, `${code}/watch`, `${watchKey}/watch`])
    expect(await world.post(`/api/rooms/${path}`, seatRequest())).toMatchObject({ error, status });
  const pictureAt = async (path) =>
    Buffer.from(await (await fetch(`${world.origin}/api/pictures${path}.png`)).arrayBuffer());
  expect((await pictureAt(`/r/${code}`)).equals(await pictureAt("/r/ZZZZZ"))).toBe(true);
  expect(await matchMaker.query()).toEqual([]);

  const back = await world.enter({ kind: "join", code }, guests[1]);
  expect([back.id, back.grant.watchKey]).toEqual([1, watchKey]);
  expect(back.party).toMatchObject({
    settings: { owner: 0, host: 1 },
    members: [{ name: "Hosta", status: "gone" }, { points: { tonight: 0, total: 3 } }],
    bests: [{ boss: "yeti", bossPercent: 0, heroes: 2 }],
  });
});

test("a member's export has their part in it and nobody else's, and their deletion takes it away", async () => {
  const { world, guests, code } = await lastWeek();
  const { parties } = await world.ask(guests[1], "/export");
  expect(parties).toMatchObject([
    { code, member: { name: "Zoé Secret", points: { total: 3 } }, bests: [{}] },
  ]);
  expect(JSON.stringify(parties)).not.toContain("Hosta");

  await world.ask(guests[1], "/delete");
  expect(await dumpTables(world.store)).not.toContain("Secret");
  const host = await world.enter({ kind: "join", code }, guests[0]);
  expect(host.party.members.map(({ name }) => name)).toEqual(["Hosta"]);
  await world.ask(guests[0], "/delete");
  await world.until(() => host.failure);
  expect(await codesIn(world.store)).toEqual([]);
});

test("a save that was under way as the last member deleted their profile does not bring the party back", async () => {
  const { world, guests, code } = await lastWeek();
  const { lease, stored } = await world.store.write((db) => takePartyLease(db, code));
  for (const guest of guests) await world.ask(guest, "/delete");
  await world.store.write((db) => saveParty(db, lease, JSON.stringify(stored)));
  expect(await codesIn(world.store)).toEqual([]);
});

test("a hero that moves to another phone stays the same member, in a party that is stored or open", async () => {
  const { world, guests, code } = await lastWeek();
  let holder = guests[1];
  for (const next of [newGuest(), newGuest()]) {
    await world.ask(next, "/claim", { code: (await world.ask(holder, "/transfer")).code });
    const back = await world.enter({ kind: "join", code }, (holder = next));
    expect([back.id, back.party.members.length]).toEqual([1, 2]);
  }
});

test("a phone that joins first and receives its hero afterwards becomes that member", async () => {
  const { world, guests, code } = await lastWeek();
  await world.enter({ kind: "join", code }, guests[0]);
  const next = newGuest();
  const phone = await world.enter({ kind: "join", code }, next);
  await world.ask(next, "/claim", { code: (await world.ask(guests[1], "/transfer")).code });
  await world.until(() => phone.id === 1);
  expect(partyAt(code).members.map(({ name }) => name)).toEqual(["Hosta", "Zoé Secret"]);
});

test("a party is forgotten after 90 days unused", async () => {
  const store = await (await createDatabase()).open();
  const guest = newGuest();
  for (const [code, days] of Object.entries({
    KEPT: STORED_PARTIES.days - 1,
    GONE: STORED_PARTIES.days + 1,
  })) {
    await store.write((db) => addParty(db, code, [guest]));
    await age(store, code, days);
  }
  expect(await store.read((db) => mayWakeParty(db, "GONE", guest.id))).toBe(false);
  await store.write(forgetUnusedParties);
  expect(await codesIn(store)).toEqual(["KEPT"]);
});

test("past a cap, a party that never played gives way, and nobody else's that has", async () => {
  const store = await (await createDatabase()).open();
  const founder = newGuest();
  await store.write(async (db) => {
    await addParty(db, "PLAYED", [founder], { hasPlayed: true });
    for (let count = 0; count < STORED_PARTIES.perFounder + 5; count++)
      await addParty(db, `OWN${count}`, [founder]);
  });
  const own = await codesIn(store);
  expect([own.length, own.includes("PLAYED")]).toEqual([STORED_PARTIES.perFounder, true]);

  await store.write(async (db) => {
    await db.updateTable("parties").set({ hasPlayed: 1 }).where("code", "!=", own[0]).execute();
    const row = { watchKey: "", holder: "", hasPlayed: 1, usedAt: isoTimestamp(), state: "{}" };
    const rows = Array.from({ length: STORED_PARTIES.inAll - own.length }, (_, index) => ({
      ...row,
      code: `X${index}`,
    }));
    while (rows.length > 0) await db.insertInto("parties").values(rows.splice(0, 2000)).execute();
  });
  const add = (code) => store.write((db) => addParty(db, code, [newGuest()], { hasPlayed: true }));
  expect([await add("FIRST"), await add("SECOND"), (await codesIn(store)).length]).toEqual([
    "saved",
    "no-room",
    STORED_PARTIES.inAll,
  ]);
});

test("a room that was taken for dead cannot save over the one that woke its party", async () => {
  const store = await (await createDatabase()).open();
  await store.write((db) => addParty(db, "BCDFG", [newGuest()]));
  const { lease, stored } = await store.write((db) => takePartyLease(db, "BCDFG"));
  const save = (holder) => store.write((db) => saveParty(db, { ...lease, holder }, JSON.stringify(stored)));
  expect([await save("first"), await save(lease.holder)]).toEqual(["taken", "saved"]);
});
