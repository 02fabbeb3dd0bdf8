import { describe, expect, test } from "vitest";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { readProfile } from "../../server/store/profiles.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { DEFAULT_TEAM, TEAM_PRESETS } from "../../shared/duel/presets.ts";
import { formatCode } from "../../shared/protocol/codes.ts";
import { TRANSFER_GUESSES_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";
import { useMigrations } from "../support/admin.ts";
import { createDatabase, dumpTables } from "../support/database.ts";
import { newGuest, saveRaidWin } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

describe("a recovery key", () => {
  test("brings a hero to each new token in turn, however it is typed, and is stored only as a hash", async () => {
    const { ask, store } = await startServerWithDatabase();
    let holder = newGuest("Zoé");
    await saveRaidWin(store, [holder]);
    const { key } = await ask(holder, "/recovery-key");
    expect(await dumpTables(store)).not.toContain(key);
    const exported = await ask(holder, "/export");
    expect(exported.recoveryKey).toEqual({ createdAt: expect.any(String) });
    expect(JSON.stringify(exported)).not.toContain(key);

    for (const code of [
      key,
      ` “${formatCode(key).toLowerCase()}”.`,
      key.replace(/Z/g, "2").replace(/S/g, "5"),
    ]) {
      const next = newGuest("Stranger");
      const hero = { name: "Zoé", gold: 100, hasRecoveryKey: true };
      expect(await ask(next, "/claim", { code })).toMatchObject(hero);
      // Sent twice, it changes nothing.
      expect(await ask(next, "/claim", { code })).toMatchObject(hero);
      expect(await ask(holder)).toMatchObject({ error: "profile-moved" });
      holder = next;
    }
  });

  test("stops working once it is replaced or revoked, or its hero is deleted", async () => {
    const { ask } = await startServerWithDatabase();
    for (const route of ["/recovery-key", "/recovery-key/revoke", "/delete"]) {
      const guest = newGuest();
      const { key } = await ask(guest, "/recovery-key");
      await ask(guest, route);
      expect(await ask(newGuest(), "/claim", { code: key })).toMatchObject({ error: "no-such-code" });
    }
  });

  test("asks before it erases a hero that has won or has a key, and voids the lost phone's transfer code", async () => {
    const { ask, store } = await startServerWithDatabase();
    const [lost, winner, keyed] = [newGuest("Zoé"), newGuest(), newGuest()];
    const { key } = await ask(lost, "/recovery-key");
    const { code } = await ask(lost, "/transfer");
    await saveRaidWin(store, [winner]);
    await ask(keyed, "/recovery-key");
    const before = await dumpTables(store);
    for (const guest of [winner, keyed])
      expect(await ask(guest, "/claim", { code: key })).toMatchObject({ error: "has-progress" });
    expect(await dumpTables(store)).toBe(before);
    expect(await ask(winner, "/claim", { code: key, replace: true })).toMatchObject({ name: "Zoé", gold: 0 });
    expect(await ask(newGuest(), "/claim", { code })).toMatchObject({ error: "no-such-code" });
  });

  test("cannot be guessed at", async () => {
    const { ask } = await startServerWithDatabase();
    const guest = newGuest();
    const { key } = await ask(newGuest(), "/recovery-key");
    for (let guess = 0; guess < TRANSFER_GUESSES_PER_ADDRESS.count; guess++)
      await ask(guest, "/claim", { code: "B".repeat(20) });
    expect(await ask(guest, "/claim", { code: key })).toMatchObject({ error: "too-many-guesses" });
  });
});

describe("the cookie", () => {
  async function start(options?) {
    const world = await startServerWithDatabase(options);
    async function call(route, body, headers) {
      const response = await fetch(`${world.origin}/api${route}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...headers },
        body: JSON.stringify({ protocol: 1, ...body }),
      });
      return { answer: await response.json(), setCookie: response.headers.get("set-cookie") };
    }
    const keep = async ({ token }, Origin = world.origin) =>
      (await call("/cookie/keep", { token }, { Origin })).setCookie;
    const recall = (setCookie, Origin = world.origin) =>
      call("/cookie/recall", {}, { Origin, Cookie: setCookie.split(";")[0] });
    return { ...world, call, keep, recall };
  }

  test("is hidden from scripts and other sites, lasts 400 days, and gives back the token with the hero's name", async () => {
    const { keep, recall, store, origin } = await start({ publicUrl: "https://play.example" });
    const guest = newGuest("Zoé");
    await saveRaidWin(store, [guest]);
    const [plain, secure] = [await keep(guest), await keep(guest, "https://play.example")];
    const parts = (cookie) => cookie.split("; ").filter((part) => !part.startsWith("Expires"));
    expect(parts(plain)).toEqual([
      `downworld-${new URL(origin).port}=${guest.token}`,
      "Max-Age=34560000",
      "Path=/api/cookie",
      "HttpOnly",
      "SameSite=Strict",
    ]);
    expect(parts(secure)).toEqual([
      `__Host-downworld=${guest.token}`,
      "Max-Age=34560000",
      "Path=/",
      "HttpOnly",
      "Secure",
      "SameSite=Strict",
    ]);
    expect((await recall(plain)).answer).toEqual({ token: guest.token, name: "Zoé" });
    expect((await recall(secure, "https://play.example")).answer).toEqual({
      token: guest.token,
      name: "Zoé",
    });
    // Over HTTPS, one that a neighbouring subdomain could have set counts for nothing.
    expect((await recall(`downworld=${guest.token}`, "https://play.example")).answer).toEqual({});
  });

  test("is neither read nor replaced for another origin, and stands for the token on no other route", async () => {
    const { call, keep, recall, origin } = await start();
    const cookie = await keep(newGuest());
    const Cookie = cookie.split(";")[0];
    for (const other of ["https://other.example", "http://127.0.0.1:1", "null"]) {
      expect((await recall(cookie, other)).answer).toEqual({ error: "bad-origin" });
      expect(await keep(newGuest(), other)).toBeNull();
    }
    expect((await call("/cookie/recall", {}, { Cookie })).answer).toMatchObject({ error: "bad-origin" });
    expect((await call("/profile/delete", { name: "A" }, { Cookie, Origin: origin })).answer).toMatchObject({
      error: "bad-request",
    });
  });

  test("is cleared, and gives nothing, once its hero has moved or is deleted", async () => {
    const { ask, keep, recall } = await start();
    const departures = [
      async (guest) => ask(newGuest(), "/claim", { code: (await ask(guest, "/transfer")).code }),
      async (guest) => ask(newGuest(), "/claim", { code: (await ask(guest, "/recovery-key")).key }),
      (guest) => ask(guest, "/delete"),
    ];
    for (const depart of departures) {
      const guest = newGuest();
      const cookie = await keep(guest);
      await depart(guest);
      expect(await recall(cookie)).toEqual({ answer: {}, setCookie: expect.stringMatching(/=; .*1970/) });
    }
  });

  test("still gives the token while the database is down", async () => {
    const { keep, recall, database } = await start();
    const guest = newGuest();
    const cookie = await keep(guest);
    database.breakDown();
    expect((await recall(cookie)).answer).toEqual({ token: guest.token });
    database.recover();
  });
});

test("a player's own creatures are kept beside a ready-made team, if they are a legal team", async () => {
  const { ask } = await startServerWithDatabase();
  const guest = newGuest();
  const own = [...DEFAULT_TEAM.creatures].reverse();
  await ask(guest, "/change", { changes: { team: TEAM_PRESETS.swift, spareCreatures: own } });
  await ask(guest, "/change", { changes: { team: TEAM_PRESETS.savage } });
  expect(await ask(guest, "/change", { changes: { spareCreatures: own.slice(1) } })).toMatchObject({
    error: "bad-team",
  });
  expect(await ask(guest)).toMatchObject({ team: TEAM_PRESETS.savage, spareCreatures: own });
});

test("a stored name that shows nothing is replaced, and no other", async () => {
  const database = await createDatabase();
  const update = useMigrations(MIGRATIONS.slice(0, 7));
  const guests = ["\ufffc", "Zoé"].map((name) => newGuest(name));
  await (
    await database.open()
  ).write(async (db) => {
    for (const { id, name } of guests) {
      await db
        .insertInto("profiles")
        .values({ id, name, ...DEFAULT_LOOK, level: 3, xp: 4, gold: 50, createdAt: "2026" })
        .execute();
      await db.insertInto("guests").values({ id, profileId: id }).execute();
    }
  });
  update();
  const store = await database.open();
  const [blank, named] = await Promise.all(guests.map((guest) => store.read((db) => readProfile(db, guest))));
  expect(blank).toMatchObject({ name: cleanName(blank.name), gold: 50 });
  expect(named.name).toBe("Zoé");
});
