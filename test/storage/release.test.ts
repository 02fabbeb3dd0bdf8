import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { duelHistoryOf, ladderFor } from "../../server/store/ladder.ts";
import { exportProfile } from "../../server/store/personal-data.ts";
import { profileOrBlank, readProfile } from "../../server/store/profiles.ts";
import { FIRST_RULES, topRecords, personalBestsOf } from "../../server/store/records.ts";
import { replayFile } from "../../server/store/replays.ts";
import { SQLITE_FILE } from "../../server/store/sqlite.ts";
import { takeWildsLease } from "../../server/store/wilds.ts";
import { inflate } from "../../server/util/inflate.ts";
import { readReplay } from "../../shared/replay/index.ts";
import { restore } from "../support/admin.ts";
import { createDatabase, createSqlite } from "../support/database.ts";
import { newGuest, saveDuelResult, saveRaidWin, BUILT_IN_RULES } from "../support/guests.ts";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";

/** Release 0.1.0 (a91e070) wrote these: its database, a backup of it, and what its routes answered. Never make them again. */
const fixture = (name) => readFileSync(`test/fixtures/release-0.1.0/${name}`);
const ANSWERS = JSON.parse(gunzipSync(fixture("answers.json.gz")));
const GUESTS = Object.entries(ANSWERS.players).map(([token, answers]) => ({
  ...newGuest(answers[""].name, token),
  answers,
}));
const named = (name) => GUESTS.find((guest) => guest.name === name);

const ROUTES = {
  "": readProfile,
  "/ladder": async (db, guest) => ladderFor(db, await profileOrBlank(db, guest)),
  "/records": async (db, guest) => ({
    records: await personalBestsOf(db, (await profileOrBlank(db, guest)).id, BUILT_IN_RULES),
  }),
  "/duels": async (db, guest) => ({ duels: await duelHistoryOf(db, (await profileOrBlank(db, guest)).id) }),
  "/export": (db, guest) => exportProfile(db, guest, BUILT_IN_RULES),
};

function copyOfDatabase() {
  const database = createSqlite();
  writeFileSync(join(database.config.dataDir, SQLITE_FILE), gunzipSync(fixture("downworld.sqlite.gz")));
  return database;
}

async function restoredBackup() {
  const database = await createDatabase();
  await restore(database, fixture("backup.dwbackup"));
  return database;
}

const valuesOf = (rows, columns) =>
  rows
    .map((row) => columns.map((name) => (name === "body" ? Buffer.from(row.body) : row[name])))
    .map((values) => JSON.stringify(values))
    .sort();

describe.each([
  ["database", copyOfDatabase],
  ["backup", restoredBackup],
])("the %s of release 0.1.0", (_, create) => {
  const open = async () => (await create()).open();

  test("keeps every value of every table", async () => {
    const [store, untouched] = [
      await open(),
      new Database(join(copyOfDatabase().config.dataDir, SQLITE_FILE)),
    ];
    const tables = untouched.prepare("select name from sqlite_master where type = 'table'").all();
    expect(tables).toHaveLength(16);
    for (const { name } of tables.filter((table) => table.name !== "migrations")) {
      const written = untouched.prepare(`select * from ${name}`).all();
      const columns = Object.keys(written[0]);
      const { rows } = await store.read((db) =>
        sql`select * from ${sql.id(name)}`.execute(db.withoutPlugins()),
      );
      expect(valuesOf(rows, columns), name).toEqual(valuesOf(written, columns));
    }
    untouched.close();
  });

  test("gives each player, each board and each replay as that release did", async () => {
    const store = await open();
    for (const guest of GUESTS)
      for (const [route, read] of Object.entries(ROUTES)) {
        const { status, ...answer } = guest.answers[route];
        const reading = store.read((db) => read(db, guest));
        if (status === 200) expect(await reading, guest.name + route).toMatchObject(answer);
        else await expect(reading).rejects.toThrow(answer.error);
      }
    for (const { records, ...board } of ANSWERS.boards)
      expect(
        await store.read((db) => topRecords(db, { ...board, boss: "yeti" }, BUILT_IN_RULES)),
      ).toMatchObject(records.map((record) => ({ ...record, boss: "yeti", earlierRules: true })));
    for (const [id, digest] of Object.entries(ANSWERS.replays)) {
      const file = await store.read((db) => replayFile(db, id));
      expect(createHash("sha256").update(file).digest("hex")).toBe(digest);
      expect(readReplay(file, inflate).id).toBe(id);
    }
  });

  test("gives each player the feats and the cosmetics that their levels, wins and records had earned", async () => {
    const store = await open();
    const players = GUESTS.filter(({ answers }) => answers["/export"].status === 200);
    const earned = new Set();
    for (const guest of players) {
      const { rewards, records } = guest.answers["/export"];
      const { counts, feats, cosmetics, level } = await store.read((db) => readProfile(db, guest));
      const wins = (kind) => rewards.filter((reward) => reward.kind === kind && reward.xp > 0).length;
      const hardest = Math.max(
        0,
        ...records.map(({ difficulty }) => DIFFICULTY_NAMES.indexOf(difficulty) + 1),
      );
      expect({ bosses: 0, duels: 0, yeti: 0, ...counts }, guest.name).toMatchObject({
        bosses: wins("raid"),
        duels: wins("duel"),
        yeti: hardest,
      });
      expect([feats.includes("seasoned"), cosmetics.includes("salute")]).toEqual([level >= 10, level >= 3]);
      for (const feat of feats) earned.add(feat);
    }
    expect([...earned]).toEqual(expect.arrayContaining(["blooded", "yeti-tamer"]));
  });

  test("is played on from where it stood", async () => {
    const [store, zoe, brand] = [await open(), named("Zoé"), named("Brand")];
    const { progress } = await store.write((db) => takeWildsLease(db, zoe));
    expect(progress).toMatchObject(zoe.answers["/export"].wilds);
    const rankOf = async (guest, time) => (await saveRaidWin(store, [guest], time)).get(guest.id).recordRank;
    // Behind Zoé and the two who share a rank. A banned player's faster time is passed over.
    expect(await rankOf(newGuest(), { ...FIRST_RULES, ms: 90_000 })).toBe(4);
    // Zoé's time from then is still her best under those rules, and no obstacle under today's.
    expect(await rankOf(zoe, { ...FIRST_RULES, ms: 900_000 })).toBe(0);
    expect(await rankOf(zoe, { ms: 900_000 })).toBe(1);
    expect((await store.read((db) => ROUTES["/records"](db, zoe))).records).toMatchObject([
      { ms: 900_000 },
      ...zoe.answers["/records"].records,
    ]);
    await saveDuelResult(store, [brand, zoe], { endedAt: "2100-01-01T00:00:00.000Z" });
    expect((await store.read((db) => ROUTES["/ladder"](db, brand))).own).toMatchObject({ rank: 2, wins: 3 });
  });
});
