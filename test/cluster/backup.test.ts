import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backupOf, restore, tableContents } from "../support/admin.ts";
import { createDatabase, createSqlite } from "../support/database.ts";
import { addReplay, populatedDatabase } from "../support/populated-database.ts";

test("a backup carries everything from SQLite to PostgreSQL, and back", async () => {
  const [first, postgres, last] = [
    await populatedDatabase(createSqlite()),
    await createDatabase(),
    createSqlite(),
  ];
  await restore(postgres, await backupOf(first));
  await restore(last, await backupOf(postgres));
  const contents = await tableContents(first.store);
  expect(await tableContents(await postgres.open())).toEqual(contents);
  expect(await tableContents(await last.open())).toEqual(contents);
});

test("a backup that loses PostgreSQL half way fails with a sentence", async () => {
  const source = await populatedDatabase();
  await source.store.write(async (db) => {
    for (let index = 0; index < 24; index++) await addReplay(db, `BIG${index}`, 100_000);
  });
  await expect(backupOf(source, async (chunks) => chunks === 2 && source.breakDown())).rejects.toThrow(
    /^The PostgreSQL server in DATABASE_URL cannot be reached/,
  );
  source.recover();
  expect(gunzipSync(await backupOf(source)).toString()).toMatch(/\{"rows":\d+}\n$/);
});
