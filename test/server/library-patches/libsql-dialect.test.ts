import { join } from "node:path";
import { Kysely, sql } from "kysely";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { LibsqlDialect } from "../../../server/library-patches/libsql-dialect.ts";
import { temporaryFolder } from "../../support/process.ts";

/** A connection, and another that holds the file's lock. */
function lockedDatabase() {
  const path = join(temporaryFolder(), "test.sqlite");
  const [own, rival] = [new Database(path), new Database(path)];
  onTestFinished(() => [own, rival].forEach((database) => database.close()));
  rival.exec("pragma journal_mode = wal; create table notes (text); begin immediate");
  return { own, unlock: () => rival.exec("rollback") };
}

test("in libsql, a prepared statement that has met a lock blocks later commits", () => {
  const { own, unlock } = lockedDatabase();
  const begin = own.prepare("begin immediate");
  expect(() => begin.run()).toThrow("locked");
  unlock();
  expect(() => own.exec("begin immediate; insert into notes values (1); commit")).toThrow(
    "statements in progress",
  );
  // Until here, so that the garbage collector does not end it.
  expect(begin).toBeDefined();
});

test("the dialect meets the lock as it begins, and commits once that is gone", async () => {
  const { own, unlock } = lockedDatabase();
  const db = new Kysely({ dialect: new LibsqlDialect(own) });
  await expect(db.transaction().execute(async () => {})).rejects.toThrow("locked");
  unlock();
  await db.transaction().execute((transaction) => sql`insert into notes values (1)`.execute(transaction));
  expect((await sql`select * from notes`.execute(db)).rows).toHaveLength(1);
});
