import { expect, test } from "vitest";
import { Refusal } from "../../server/errors.ts";
import { WEAPON_GLOWS } from "../../shared/content/looks.ts";
import { createDatabase } from "../support/database.ts";
import { duelResultBetween, newGuest, raidVictory, setProfileFields } from "../support/guests.ts";

/** On PostgreSQL, two servers take the work by turns. SQLite has one. */
async function startServers() {
  const database = await createDatabase();
  const store = await database.open();
  const servers = [
    await database.openStore(),
    ...(database.config.databaseUrl ? [await database.openStore()] : []),
  ];
  let turn = 0;
  const run = (...task) => servers[turn++ % servers.length].run({}, ...task);
  const rows = (table) => store.read((db) => db.selectFrom(table).selectAll().execute());
  /** Undefined if the rules refuse it. */
  const attempt = (...task) =>
    run("change", ...task).catch((error) => {
      if (!(error instanceof Refusal) || error.reason === "storage-down") throw error;
    });
  return { store, run, attempt, rows };
}

test("purchases, rewards and transfers of one profile, all at once, add up exactly", async () => {
  const { store, run, attempt, rows } = await startServers();
  const [owner, rival, ...heirs] = Array.from({ length: 8 }, () => newGuest());
  const { id } = await setProfileFields(store, owner, { gold: 300, level: 20 });
  const { code } = await run("change", "offerTransfer", owner);
  const raids = Array.from({ length: 12 }, (_, index) =>
    raidVictory(index % 2 ? [owner, rival] : [rival, owner]),
  );
  const duels = Array.from({ length: 6 }, (_, index) =>
    duelResultBetween(index % 2 ? [owner, rival] : [rival, owner]),
  );
  const glows = Object.keys(WEAPON_GLOWS);

  const [claims] = await Promise.all([
    run("settle", "settleRaid", raids[0]).then(() =>
      Promise.all(heirs.map((heir) => attempt("claimTransfer", heir, code, true))),
    ),
    ...[...raids, ...raids].map((raid) => run("settle", "settleRaid", raid)),
    ...[...duels, ...duels].map((duel) => run("settle", "settleDuel", duel)),
    ...[...glows, ...glows].map((glow) => attempt("buyGlow", owner, glow)),
  ]);

  const own = async (table) => (await rows(table)).filter(({ profileId }) => profileId === id);
  const sum = (list, field) => list.reduce((total, row) => total + row[field], 0);
  const [rewards, purchases, profiles] = [
    await own("rewards"),
    await own("purchases"),
    await rows("profiles"),
  ];
  expect([claims.filter(Boolean).length, rewards.length, profiles.length]).toEqual([1, 18, 2]);
  expect((await own("guests")).filter(({ revoked }) => !revoked)).toHaveLength(1);
  expect(purchases.length).toBeGreaterThan(0);
  const profile = profiles.find((row) => row.id === id);
  expect(profile).toMatchObject({
    gold: 300 + sum(rewards, "gold") - sum(purchases, "price"),
    ratedGames: 6,
  });
  expect(10 * (profile.level - 20) + profile.xp).toBe(sum(rewards, "xp"));
});

test("gold that buys one thing buys only one, and a guest who arrives many times at once has one profile", async () => {
  const { store, attempt, rows } = await startServers();
  const [buyer, newcomer] = [newGuest(), newGuest()];
  const forSale = Object.keys(WEAPON_GLOWS).filter((glow) => WEAPON_GLOWS[glow].price > 0);
  const gold = Math.max(...forSale.map((glow) => WEAPON_GLOWS[glow].price));
  const { id } = await setProfileFields(store, buyer, { gold, level: 30 });
  await Promise.all([
    ...forSale.toReversed().map((glow) => attempt("buyGlow", buyer, glow)),
    ...Array.from({ length: 8 }, () => attempt("makeRecoveryKey", newcomer)),
  ]);
  const [profiles, purchases] = [await rows("profiles"), await rows("purchases")];
  const spent = purchases.reduce((total, { price }) => total + price, 0);
  expect([profiles.length, (await rows("recoveryKeys")).length, spent > 0 && spent <= gold]).toEqual([
    2,
    1,
    true,
  ]);
  expect(profiles.find((row) => row.id === id).gold).toBe(gold - spent);
});
