import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { StartError } from "../../server/config/config.ts";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { topRecords } from "../../server/store/records.ts";
import { backupOf, restore, tableContents, useMigrations } from "../support/admin.ts";
import { createDatabase, dumpTables } from "../support/database.ts";
import { newGuest, saveRaidWin, setProfileFields, BUILT_IN_RULES } from "../support/guests.ts";
import { addReplay, populatedDatabase } from "../support/populated-database.ts";

const edited = (bytes, change) => gzipSync(change(gunzipSync(bytes).toString()));

test("every row of every table comes back, and the game goes on from there", async () => {
  const [source, target] = [await populatedDatabase(), await createDatabase()];
  const contents = await tableContents(source.store);
  // A new table fails here until livedIn fills it.
  expect(Object.keys(contents).filter((table) => contents[table].length === 0)).toEqual([]);
  await restore(target, await backupOf(source));
  const store = await target.open();
  expect(await tableContents(store)).toEqual(contents);
  const [guest] = source.guests;
  expect((await saveRaidWin(store, [guest])).get(guest.id)).toEqual(
    (await saveRaidWin(source.store, [guest])).get(guest.id),
  );
});

test("a table that a later migration adds is backed up with no other change, past one page of a two-part key", async () => {
  const addPets = (db) =>
    sql`create table pets (owner text, place integer, primary key (place, owner))`.execute(db);
  useMigrations([...MIGRATIONS, addPets]);
  const [source, target] = [await createDatabase(), await createDatabase()];
  const store = await source.open();
  const pets = Array.from({ length: 3100 }, (_, index) => ({
    owner: `é${index % 7}`,
    place: Math.floor(index / 7),
  }));
  await store.write((db) => db.insertInto("pets").values(pets).execute());
  await restore(target, await backupOf(source));
  expect(await tableContents(await target.open())).toEqual(await tableContents(store));
});

test("it is of one instant, and holds up no write", async () => {
  const [source, target] = [await populatedDatabase(), await createDatabase()];
  // More than every buffer on the way holds, so that later tables are read after the write.
  await source.store.write(async (db) => {
    for (let index = 0; index < 24; index++) await addReplay(db, `BIG${index}`, 100_000);
  });
  const before = await tableContents(source.store);
  const bytes = await backupOf(source, async (chunks) => {
    if (chunks !== 2) return;
    await source.store.write((db) => db.deleteFrom("profiles").execute());
    await source.store.write((db) => db.deleteFrom("replays").execute());
  });
  expect((await tableContents(source.store)).replays).toEqual([]);
  await restore(target, bytes);
  expect(await tableContents(await target.open())).toEqual(before);
});

test.each(MIGRATIONS.map((_, index) => index + 1))(
  "a database of version %i is backed up as it is, and its backup restores and migrates",
  async (version) => {
    const [source, target] = [await createDatabase(), await createDatabase()];
    const update = useMigrations(MIGRATIONS.slice(0, version));
    const old = await source.open();
    const row = {
      id: "p",
      name: "Zoé",
      race: "elf",
      heroClass: "thief",
      glow: "ice",
      level: 3,
      xp: 4,
      gold: 5,
    };
    await old.write((db) =>
      db
        .insertInto("profiles")
        .values({ ...row, createdAt: "2026" })
        .execute(),
    );
    update();
    const before = await dumpTables(old);
    await restore(target, await backupOf(source));
    expect(await dumpTables(old)).toBe(before);
    expect(await tableContents(await target.open())).toEqual(await tableContents(await source.open()));
  },
);

test("a file of the first format, as it was written then, still restores", async () => {
  const target = await createDatabase();
  await restore(target, readFileSync("test/fixtures/backups/format-1-schema-7.dwbackup"));
  const store = await target.open();
  const [record] = await store.read((db) =>
    topRecords(db, { boss: "yeti", difficulty: "normal", partySize: 4 }, BUILT_IN_RULES),
  );
  expect(record.heroes.map(({ name }) => name)).toEqual([
    "<img src=x onerror=alert(1)>",
    "'); drop table profiles; --",
    "أميرة 🧊👨‍👩‍👧",
    null,
  ]);
  expect((await tableContents(store)).replays).toHaveLength(20);
});

test("players are erased only with --replace, and a server's first start is no obstacle", async () => {
  const [source, target] = [await populatedDatabase(), await createDatabase()];
  const [bytes, store] = [await backupOf(source), await target.open()];
  await restore(target, bytes);
  await setProfileFields(store, newGuest("Late"), { gold: 1 });
  const before = await dumpTables(store);
  await expect(restore(target, bytes)).rejects.toThrow(/holds players.*--replace/);
  expect(await dumpTables(store)).toBe(before);
  await restore(target, bytes, true);
  expect(await tableContents(store)).toEqual(await tableContents(source.store));
});

test("another program's table is neither backed up nor erased", async () => {
  const source = await populatedDatabase();
  await source.store.write((db) => sql`create table theirs as select 'not ours' as note`.execute(db));
  const bytes = await backupOf(source);
  expect(gunzipSync(bytes).toString()).not.toContain("not ours");
  await restore(source, bytes, true);
  expect(await dumpTables(source.store)).toContain("not ours");
});

test("a file that is newer, cut short, damaged or foreign is named for what it is, and changes nothing", async () => {
  const target = await populatedDatabase();
  const [bytes, before] = [await backupOf(await populatedDatabase()), await dumpTables(target.store)];
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 0x10 : byte));
  const replacing = (pattern, text) => edited(bytes, (lines) => lines.replace(pattern, text));
  const cases = {
    "from a newer downWorld": [
      replacing('"version":1', '"version":2'),
      replacing(/"schema":\d+/, '"schema":999'),
    ],
    "cut short": [
      ...[5, 100, bytes.length >> 1, bytes.length - 8, bytes.length - 1].map((size) =>
        bytes.subarray(0, size),
      ),
      replacing(/\{"rows".*\n/, ""),
    ],
    "is damaged": [
      ...[bytes.length >> 1, bytes.length - 6].map(flipped),
      Buffer.concat([bytes, bytes]),
      replacing(/"schema":\d+/, '"schema":2'),
      replacing(/"schema":\d+/, '"schema":"2"'),
      replacing('"table":"guests"', '"table":"guests; drop table profiles"'),
      replacing('"hero_class"', '"class"'),
      replacing(/\["R0".*\n/, ""),
      replacing(/\["R0",3.*\n/, ""),
      replacing(/\["R0".*\n/, "$&$&"),
      replacing('["R0",null', '["R0"'),
      replacing('["R0",null', '["R0",1'),
      replacing(/\{"table":"notices"[^]*(?=\{"rows")/, ""),
    ],
    "not a downWorld backup": [
      ...["SQLite format 3\0", '{"format":"downworld-profile"}\n'].map((text) => Buffer.from(text)),
      ...["", "{}\n", "-- PostgreSQL dump\n", Buffer.alloc(40e6)].map((text) => gzipSync(text)),
      Buffer.concat([Buffer.from("PK"), randomBytes(999)]),
    ],
  };
  for (const [words, files] of Object.entries(cases)) {
    for (const [index, file] of files.entries()) {
      const error = await restore(target, file, true).catch((thrown) => thrown);
      expect([error instanceof StartError, error.message], `${words} ${index}`).toEqual([
        true,
        expect.stringContaining(words),
      ]);
      expect(await dumpTables(target.store)).toBe(before);
    }
  }
});

test("a database from a newer version is neither backed up nor replaced, and an empty one is no backup", async () => {
  const [bytes, newer] = [await backupOf(await populatedDatabase()), await createDatabase()];
  await expect(backupOf(newer)).rejects.toThrow(/There is no database at|has no data of downWorld's/);
  const goBack = useMigrations([...MIGRATIONS, async () => {}]);
  await newer.open();
  goBack();
  await expect(backupOf(newer)).rejects.toThrow("The database is from a newer downWorld");
  await expect(restore(newer, bytes, true)).rejects.toThrow("The database is from a newer downWorld");
});
