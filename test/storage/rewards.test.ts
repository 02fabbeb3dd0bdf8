import { describe, expect, test, vi } from "vitest";
import { ResultSaver } from "../../server/results/result-saver.ts";
import { readProfile } from "../../server/store/profiles.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { createDatabase, saverLosingFirstReply } from "../support/database.ts";
import { newGuest, raidVictory, saveRaidWin } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const FIRST_WIN = {
  ratingBefore: 0,
  ratingAfter: 0,
  unpaid: "",
  ratingLimit: "",
  feats: "blooded,unbowed",
  gold: 100,
  xp: 2,
  levelBefore: 1,
  xpBefore: 0,
  levelAfter: 1,
  xpAfter: 2,
};
const profileIn = (store, guest) => store.read((db) => readProfile(db, guest));

describe("settling a match", () => {
  test("pays once, however often it is done at once, and other matches add up", async () => {
    const store = await (await createDatabase()).open();
    const guest = newGuest();
    const matches = Array.from({ length: 5 }, () => raidVictory([guest]));
    const settled = await Promise.all(
      [...matches, ...matches].map((match) => store.write((db) => settleRaid(db, match))),
    );
    expect(settled.slice(5)).toEqual(settled.slice(0, 5));
    expect(settled.slice(5).filter((each) => each.get(guest.id).levelAfter === 2)).toHaveLength(1);
    expect(await profileIn(store, guest)).toMatchObject({ gold: 500, level: 2, xp: 0 });
  });

  test("pays everyone or no one", async () => {
    const store = await (await createDatabase()).open();
    const guest = newGuest();
    await expect(saveRaidWin(store, [guest, newGuest(null)], { time: undefined })).rejects.toThrow(
      /not.null/i,
    );
    expect((await profileIn(store, guest)).gold).toBe(0);
  });

  test("pays once when the answer to its commit is lost", async () => {
    const database = await createDatabase();
    const [store, guest] = [await database.open(), newGuest()];
    expect(
      (await (await saverLosingFirstReply(database)).settle(raidVictory([guest]))).get(guest.id),
    ).toEqual({
      ...FIRST_WIN,
      feats: "",
      recordRank: 1,
    });
    expect((await profileIn(store, guest)).gold).toBe(100);
  });
});

describe("in a raid", () => {
  test("the fallen, the disconnected and the gone have their share, and a spectator has none", async () => {
    const world = await startServerWithDatabase();
    const host = await world.host();
    const [fallen, dropped, gone, onlooker] = await Promise.all(
      [1, 2, 3, 4].map(() => world.join(host.code)),
    );
    await world.fight(host, fallen, dropped, gone);
    world.heroOf(fallen).fighter.die();
    dropped.unload();
    gone.link.leave();
    await world.until(() => world.heroOf(gone).gone);
    await world.slay(host);
    await world.until(() => host.reward && onlooker.room.state.room.rewards.size > 0);

    const everyone = [host, fallen, dropped, gone, onlooker];
    expect(await Promise.all(everyone.map(async (player) => (await world.ask(player)).gold))).toEqual([
      100, 100, 100, 100, 0,
    ]);
    expect([host.reward, onlooker.reward]).toEqual([{ ...FIRST_WIN, recordRank: 0 }, undefined]);
    expect([await world.board(4), await world.board(5)]).toEqual([[], []]);
  });

  test("double taps, reconnections and a second tab pay once; a rematch pays again", async () => {
    const world = await startServerWithDatabase();
    const first = await world.host();
    await world.fight(first);
    await world.slay(first);
    for (let taps = 0; taps < 3; taps++) first.send("openChest");
    await world.until(() => first.reward && first.hero.openedChest);
    first.room.connection.close();
    await world.until(() => first.sockets === 2);
    const second = await world.join(first.code, { token: first.token });
    second.send("openChest");
    expect([first.reward, second.reward]).toEqual(Array(2).fill({ ...FIRST_WIN, recordRank: 1 }));
    expect((await world.ask(first)).gold).toBe(100);

    second.send("again");
    await world.until(() => world.raidOf(second).stage === "sleeping");
    await world.fight(second);
    await world.slay(second);
    await world.until(() => second.reward?.xpAfter === 4);
    expect([await world.ask(first), await world.board()]).toMatchObject([
      { gold: 200, xp: 4 },
      [{ rank: 1 }],
    ]);
  });

  test("a win with a bot pays, and sets no record", async () => {
    const world = await startServerWithDatabase();
    const host = await world.host();
    host.send("addBot");
    await world.fight(host);
    await world.slay(host);
    await world.until(() => host.reward);
    expect([host.reward.gold, await world.board(1), await world.board(2)]).toEqual([100, [], []]);
  });

  test("the hero comes from the profile, and follows its changes", async () => {
    const world = await startServerWithDatabase();
    const guest = newGuest("Saved");
    await world.ask(guest, "/change", { changes: { heroClass: "thief" } });
    const host = await world.host({ token: guest.token, name: "Stale" });
    expect(host.hero).toMatchObject({ name: "Saved", heroClass: "thief" });
    await world.ask(guest, "/change", { changes: { name: " <b>Zoé</b> ", race: "elf" } });
    await world.until(() => host.hero.name === "<b>Zoé</b>" && host.hero.race === "elf");

    const renamed = await world.join(host.code, { token: guest.token, name: "Typed", rename: true });
    await world.until(() => renamed.hero.name === "Typed");
    await world.fight(renamed);
    await world.slay(renamed);
    await world.until(() => renamed.reward);
    expect((await world.board())[0].heroes).toEqual([{ name: "Typed", heroClass: "thief" }]);
  });

  test("a transfer ends the old phone's stay, and the profile earns once for both its seats", async () => {
    const world = await startServerWithDatabase();
    const [friend, newPhone] = [await world.host(), newGuest()];
    const oldPhone = await world.join(friend.code);
    await world.fight(friend, oldPhone);
    await world.ask(newPhone, "/claim", { code: (await world.ask(oldPhone, "/transfer")).code });
    await world.until(() => oldPhone.failure);
    expect([oldPhone.failure, (await world.quick({ token: oldPhone.token })).failure]).toEqual(
      Array(2).fill("profile-moved"),
    );

    const successor = await world.join(friend.code, newPhone);
    world.heroOf(successor).damage = 1;
    await world.slay(friend);
    await world.until(() => successor.reward);
    expect([world.heroOf(oldPhone).gold, (await world.ask(newPhone)).gold]).toEqual([100, 100]);
  });

  test("a deletion ends the stay, and the win does not bring the profile back", async () => {
    const world = await startServerWithDatabase();
    const friend = await world.host({ name: "Friend" });
    const leaver = await world.join(friend.code, { name: "Leaver" });
    await world.fight(friend, leaver);
    await world.ask(leaver, "/delete");
    await world.until(() => leaver.failure);
    await world.slay(friend);
    await world.until(() => friend.reward);
    expect(leaver.failure).toBe("profile-deleted");
    expect(await world.store.read((db) => db.selectFrom("profiles").select("name").execute())).toEqual([
      { name: "Friend" },
    ]);
  });
});

describe("while the database is down", () => {
  async function winInOutage() {
    const world = await startServerWithDatabase();
    const guest = newGuest("Zoé");
    world.database.breakDown();
    const host = await world.host({ ...guest, rename: true });
    await world.fight(host);
    await world.slay(host);
    host.send("openChest");
    await world.until(() => host.hero.openedChest);
    return { world, host, guest };
  }

  test("a raid is joined and won, and its reward shows only once it is saved", async () => {
    const { world, host, guest } = await winInOutage();
    await world.advance(300);
    expect([host.hero.name, host.reward]).toEqual(["Zoé", undefined]);
    world.database.recover();
    await world.until(() => host.reward);
    expect(await profileIn(world.store, guest)).toMatchObject({ name: "Zoé", gold: 100, look: DEFAULT_LOOK });
  });

  test("a deleted profile that got in unchecked is told at the win, and not left waiting", async () => {
    const world = await startServerWithDatabase();
    const guest = newGuest();
    await world.ask(guest, "/delete");
    world.database.breakDown();
    const host = await world.host({ ...guest, rename: true });
    await world.fight(host);
    await world.slay(host);
    world.database.recover();
    await world.until(() => host.failure);
    expect(host.failure).toBe("profile-deleted");
  });

  test("a server that is stopping saves what it owes", async () => {
    const { world, guest } = await winInOutage();
    const flush = ResultSaver.prototype.flush;
    vi.spyOn(ResultSaver.prototype, "flush").mockImplementation(function () {
      world.database.recover();
      return flush.call(this);
    });
    await world.stop();
    expect((await profileIn(world.store, guest)).gold).toBe(100);
  });
});
