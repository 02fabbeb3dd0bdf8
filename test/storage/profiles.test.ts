import { describe, expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../server/log.ts";
import { claimTransfer } from "../../server/store/transfers.ts";
import { DEFAULT_LOOK, WEAPON_GLOWS } from "../../shared/content/looks.ts";
import { DEFAULT_TEAM } from "../../shared/duel/presets.ts";
import { TRANSFER_CODE_LIFETIME_MS, TRANSFER_GUESSES_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { dumpTables } from "../support/database.ts";
import { HOSTILE_NAMES, newGuest, saveRaidWin } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const namesOn = (records) => records.map(({ heroes }) => heroes.map(({ name }) => name));

describe("a profile", () => {
  test("is there with no sign-up, and is stored from its first change", async () => {
    const { ask, store } = await startServerWithDatabase();
    const guest = newGuest("Zoé");
    const empty = await dumpTables(store);
    const blank = {
      status: 200,
      name: "Zoé",
      look: DEFAULT_LOOK,
      level: 1,
      xp: 0,
      gold: 0,
      glows: ["frost"],
      cosmetics: [],
      feats: [],
      counts: {},
      team: DEFAULT_TEAM,
      rating: 1000,
      ratedGames: 0,
      machine: 0,
    };
    expect([await ask(guest), await dumpTables(store)]).toEqual([blank, empty]);

    await ask(guest, "/change", { changes: { race: "elf", heroClass: "thief" } });
    const look = { ...DEFAULT_LOOK, race: "elf", heroClass: "thief" };
    expect(await ask({ ...guest, name: "Other" })).toEqual({ ...blank, look });
  });

  test("takes no change that is not the player's to make", async () => {
    const { ask } = await startServerWithDatabase();
    const guest = newGuest();
    const before = await ask(guest, "/change", { changes: {} });
    for (const [changes, error] of [
      [{ gold: 9999 }, "bad-request"],
      [{ race: "yeti" }, "bad-request"],
      [{ glow: "constructor" }, "bad-request"],
      [null, "bad-request"],
      [{ name: "x".repeat(33), race: "elf" }, "bad-name"],
      [{ glow: "sun", race: "elf" }, "not-owned"],
    ]) {
      expect(await ask(guest, "/change", { changes })).toMatchObject({ error });
    }
    expect(await ask(guest)).toEqual(before);
  });

  test("keeps any name as text, on the leaderboard and in its export", async () => {
    const { ask, store, board } = await startServerWithDatabase();
    const guests = HOSTILE_NAMES.map((name) => newGuest(name));
    await saveRaidWin(store, guests);
    expect(namesOn(await board(guests.length))).toEqual([HOSTILE_NAMES]);
    for (const guest of guests) expect((await ask(guest, "/export")).profile.name).toBe(guest.name);
  });

  test("is exported whole, and neither the export nor the database holds a secret", async () => {
    const { ask, store } = await startServerWithDatabase();
    const guest = newGuest();
    await saveRaidWin(store, [guest]);
    await ask(guest, "/buy", { glow: "moss" });
    const { code } = await ask(guest, "/transfer");
    const exported = await ask(guest, "/export");
    expect(exported).toMatchObject({
      format: "downworld-profile",
      version: 1,
      profile: { name: "Ayla", xp: 2, gold: 0, glows: ["frost", "moss"] },
      records: [{ ms: 90_000, rank: 1 }],
      purchases: [{ glow: "moss", price: 100 }],
      rewards: [{ kind: "raid", gold: 100 }],
    });
    expect(JSON.stringify(exported)).not.toContain(guest.id);
    expect(JSON.stringify(exported) + (await dumpTables(store))).not.toMatch(
      new RegExp(`${guest.token}|${code}`),
    );
  });

  test("is deleted for good, while companions keep their shared record", async () => {
    const { ask, store, board } = await startServerWithDatabase();
    const [leaver, friend] = [newGuest("Leaver"), newGuest("Friend")];
    await saveRaidWin(store, [leaver]);
    await saveRaidWin(store, [leaver, friend]);
    const { code } = await ask(leaver, "/transfer");
    expect([await ask(leaver, "/delete"), await ask(leaver, "/delete")]).toEqual(
      Array(2).fill({ status: 200 }),
    );

    expect([await board(1), namesOn(await board(2))]).toEqual([[], [[null, "Friend"]]]);
    expect(await ask(leaver, "/change", { changes: {} })).toEqual({ status: 410, error: "profile-deleted" });
    expect((await ask(newGuest(), "/claim", { code })).error).toBe("no-such-code");
    expect([...(await saveRaidWin(store, [leaver])).values()]).toEqual(["profile-deleted"]);
    expect(await dumpTables(store)).not.toContain("Leaver");
    await ask(friend, "/delete");
    expect(await board(2)).toEqual([]);
  });

  test("cannot be changed while the database is down, which is logged with no secret", async () => {
    const { ask, database } = await startServerWithDatabase();
    const guest = newGuest();
    database.breakDown();
    expect(await ask(guest, "/change", { changes: { race: "elf" } })).toEqual({
      status: 503,
      error: "storage-down",
    });
    expect(log.warn).toHaveBeenCalledOnce();
    expect(JSON.stringify(log.warn.mock.calls)).not.toMatch(new RegExp(`${guest.token}|throwaway-secret`));
    database.recover();
    expect((await ask(guest, "/change", { changes: { race: "dwarf" } })).look.race).toBe("dwarf");
  });
});

describe("a glow", () => {
  test("needs its gold and its level", async () => {
    const { ask, store } = await startServerWithDatabase();
    const guest = newGuest();
    expect((await ask(guest, "/buy", { glow: "moss" })).error).toBe("not-enough-gold");
    await saveRaidWin(store, [guest], { gold: WEAPON_GLOWS.ember.price });
    expect((await ask(guest, "/buy", { glow: "ember" })).error).toBe("level-too-low");
    for (let wins = 1; wins < 5; wins++) await saveRaidWin(store, [guest], { gold: 1 });
    expect(await ask(guest, "/buy", { glow: "ember" })).toMatchObject({
      level: 2,
      gold: 4,
      look: { glow: "ember" },
    });
  });

  test("is paid for once, however many taps come at once, and gold is never spent twice", async () => {
    const { ask, store } = await startServerWithDatabase();
    const [tapper, greedy] = [newGuest(), newGuest()];
    await saveRaidWin(store, [tapper, greedy], { gold: 300 });
    const buy = (guest, glows) => Promise.all(glows.map((glow) => ask(guest, "/buy", { glow })));
    expect((await buy(tapper, Array(8).fill("moss"))).map(({ gold }) => gold)).toEqual(Array(8).fill(200));
    expect((await buy(greedy, ["moss", "amethyst"])).map(({ status }) => status).sort()).toEqual([200, 403]);
    const { gold, look } = await ask(greedy);
    expect(gold).toBe(300 - WEAPON_GLOWS[look.glow].price);
  });
});

describe("a transfer code", () => {
  async function offering() {
    const world = await startServerWithDatabase();
    const oldPhone = newGuest("Veteran");
    await saveRaidWin(world.store, [oldPhone]);
    return { ...world, oldPhone, code: (await world.ask(oldPhone, "/transfer")).code };
  }

  test("moves the profile, typed as people type it, and may be sent again", async () => {
    const { ask, oldPhone, code } = await offering();
    const [newPhone, before] = [newGuest(), await ask(oldPhone)];
    const typed = ` ${code.slice(0, 4).toLowerCase()} - ${code.slice(4)}\n`;
    for (const each of [typed, code]) expect(await ask(newPhone, "/claim", { code: each })).toEqual(before);
    expect((await ask(newPhone, "/records")).records).toHaveLength(1);
    for (const route of ["", "/transfer", "/export", "/delete"])
      expect(await ask(oldPhone, route)).toEqual({ status: 410, error: "profile-moved" });
    expect(await ask(newPhone)).toEqual(before);
  });

  test("works for one of six phones that try it at once", async () => {
    const { ask, code } = await offering();
    const answers = await Promise.all(Array.from({ length: 6 }, () => ask(newGuest(), "/claim", { code })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404, 404, 404]);
  });

  test("replaces progress only when told to", async () => {
    const { ask, store, board, oldPhone, code } = await offering();
    const newPhone = newGuest("Novice");
    await saveRaidWin(store, [newPhone], { gold: 7 });
    expect((await ask(oldPhone, "/claim", { code, replace: true })).error).toBe("own-code");
    expect((await ask(newPhone, "/claim", { code })).error).toBe("has-progress");
    expect([(await ask(newPhone)).gold, (await ask(oldPhone)).gold]).toEqual([7, 100]);
    expect(await ask(newPhone, "/claim", { code, replace: true })).toMatchObject({
      name: "Veteran",
      gold: 100,
    });
    expect(namesOn(await board())).toEqual([["Veteran"]]);
  });

  test("is voided by the next one, and by time", async () => {
    const { ask, store, oldPhone, code } = await offering();
    const next = await ask(oldPhone, "/transfer");
    expect((await ask(newGuest(), "/claim", { code })).error).toBe("no-such-code");
    // On this thread, whose clock the test can move.
    vi.setSystemTime(Date.now() + TRANSFER_CODE_LIFETIME_MS);
    onTestFinished(() => void vi.useRealTimers());
    await expect(store.write((db) => claimTransfer(db, newGuest(), next.code, false))).rejects.toThrow(
      "no-such-code",
    );
    expect((await ask(oldPhone)).status).toBe(200);
  });

  test("cannot be found by guessing, and only wrong codes count as guesses", async () => {
    const { ask, oldPhone, code } = await offering();
    const { count, seconds } = TRANSFER_GUESSES_PER_ADDRESS;
    for (let tries = 0; tries < 3; tries++) await ask(oldPhone, "/claim", { code });
    const answers = await Promise.all(
      Array.from({ length: count + 5 }, () => ask(newGuest(), "/claim", { code: "wrong" })),
    );
    expect(answers.filter(({ error }) => error === "no-such-code")).toHaveLength(count);
    expect(await ask(newGuest(), "/claim", { code })).toEqual({
      status: 429,
      error: "too-many-guesses",
      detail: expect.stringMatching(/^Try again in \d+ s/),
    });

    vi.setSystemTime(Date.now() + seconds * 1000);
    onTestFinished(() => void vi.useRealTimers());
    expect(
      (await ask(newGuest(), "/claim", await ask(oldPhone, "/transfer").then(({ code }) => ({ code }))))
        .status,
    ).toBe(200);
  });
});
