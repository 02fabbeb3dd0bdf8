import { sql } from "kysely";
import { expect, test } from "vitest";
import { Refusal } from "../../server/errors.ts";
import { ladderFor } from "../../server/store/ladder.ts";
import { MIGRATIONS } from "../../server/store/migrations.ts";
import { banProfile, unbanProfile } from "../../server/store/moderation.ts";
import { deleteProfile } from "../../server/store/personal-data.ts";
import { ensureProfile } from "../../server/store/profiles.ts";
import { FIRST_RULES, topRecords, personalBestsOf } from "../../server/store/records.ts";
import { claimTransfer, offerTransfer } from "../../server/store/transfers.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { Random } from "../../shared/math/random.ts";
import { recordRulesKey } from "../../shared/replay/rules-version.ts";
import { backupOf, restore, useMigrations } from "../support/admin.ts";
import { createDatabase, createSqlite } from "../support/database.ts";
import {
  newGuest,
  PLACED_ON_LADDER,
  saveDuelResult,
  saveRaidWin,
  setProfileFields,
  BUILT_IN_RULES,
} from "../support/guests.ts";

const BEFORE_COUNTS = 8;
/** Close together, with ties, and on both sides of a whole second and of half a point. */
const TIMES = [59_999, 60_000, 60_001, 60_500, 60_999, 61_000, 62_345, 90_000];
const RULES = [FIRST_RULES.rules, "between", recordRulesKey()];
const RATINGS = [999.4, 999.5, 1000, 1000.49, 1000.5, 1001.5, 1040];

const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();

/** Compares every rank that anyone can be shown with a plain count of the rows. Returns how many there were. */
const checkRanks = (store) =>
  store.read(async (db) => {
    const [profiles, heroes] = [await rowsOf(db, "profiles"), await rowsOf(db, "raidRecordHeroes")];
    const free = profiles.filter(({ bannedAt }) => !bannedAt);
    const placed = free.filter((row) => row.secondsToEstablish + row.opponentsToPlace === 0);
    const shown = (await rowsOf(db, "raidRecords")).filter(({ id }) =>
      heroes.some(({ recordId, profileId }) => recordId === id && free.some((row) => row.id === profileId)),
    );
    const on = (partySize) => shown.filter((record) => record.partySize === partySize);
    const records = [];
    for (const row of profiles) {
      const { own, top } = await ladderFor(db, row);
      const above = placed.filter(({ mu }) => Math.round(mu) > Math.round(row.mu));
      expect([own?.rank, top.length]).toEqual([
        placed.includes(row) ? above.length + 1 : undefined,
        placed.length,
      ]);
      records.push(...(await personalBestsOf(db, row.id, BUILT_IN_RULES)));
    }
    for (const partySize of [1, 2]) {
      const board = await topRecords(db, { boss: "yeti", difficulty: "normal", partySize }, BUILT_IN_RULES);
      expect(board).toHaveLength(on(partySize).length);
      records.push(...board);
    }
    for (const { partySize, rules, ms, rank } of records)
      expect(rank).toBe(on(partySize).filter((other) => other.rules === rules && other.ms < ms).length + 1);
    return placed.length + records.length;
  });

/** Fills a database from before the counts, as its version would have. */
async function olderDatabase(guests, random) {
  const database = await createDatabase();
  const update = useMigrations(MIGRATIONS.slice(0, BEFORE_COUNTS));
  await (
    await database.open()
  ).write(async (db) => {
    const add = (table, row) => db.insertInto(table).values(row).execute();
    await add("matches", { id: "m", kind: "raid", endedAt: "2026" });
    for (const [index, { id, name }] of guests.entries()) {
      const hero = { id, name, ...DEFAULT_LOOK, level: 1, xp: 0, gold: 0, createdAt: "2026" };
      const bannedAt = random.chance(30) ? "2026" : null;
      await add("profiles", {
        ...hero,
        mu: RATINGS[index % RATINGS.length],
        ratedGames: random.between(4, 8),
        bannedAt,
      });
      await add("guests", { id, profileId: id });
      const party = [id, ...(random.chance(50) ? [] : [guests[index - 1]?.id ?? null])];
      const time = { difficulty: "normal", partySize: party.length, ms: random.pick(TIMES) };
      await add("raidRecords", { id, ...time, matchId: "m", setAt: "2026" });
      for (const [place, profileId] of party.entries())
        await add("raidRecordHeroes", { recordId: id, place, profileId, heroClass: "thief" });
    }
  });
  update();
  return database;
}

test.each([1, 2, 3])("ranks stay exact through all that can move one (seed %i)", async (seed) => {
  const random = new Random(seed);
  const guests = Array.from({ length: 8 }, () => newGuest());
  const database = await olderDatabase(guests, random);
  const store = await database.open();
  const moderate = (change) => (guest) =>
    store.write(async (db) => change(db, await ensureProfile(db, guest)));
  const replace = (guest) => (guests[guests.indexOf(guest)] = newGuest());
  const duel = (a, b) => saveDuelResult(store, [a, b]);
  const raid = (...party) =>
    saveRaidWin(store, party.slice(random.below(2)), { ms: random.pick(TIMES), rules: random.pick(RULES) });
  const deeds = [
    ...[duel, duel, duel, raid, raid, raid, raid, moderate(banProfile), moderate(unbanProfile)],
    (guest) => setProfileFields(store, guest, { ...PLACED_ON_LADDER, mu: random.pick(RATINGS) }),
    (guest) => store.write((db) => deleteProfile(db, guest.id)).then(() => replace(guest)),
    (from, to) =>
      store
        .write(async (db) => claimTransfer(db, to, (await offerTransfer(db, from)).code, true))
        .then(
          () => replace(from),
          (error) => expect(error).toEqual(new Refusal("banned")),
        ),
  ];
  let checked = await checkRanks(store);
  for (let step = 1; step <= 60; step++) {
    const first = random.pick(guests);
    await random.pick(deeds)(first, random.pick(guests.filter((guest) => guest !== first)));
    if (step === 30) await restore(database, await backupOf(database), true);
    if (step % 4 === 0) checked += await checkRanks(store);
  }
  expect(checked).toBeGreaterThan(100);
});

test("ranks stay exact when duels and records with the same scores are saved at once", async () => {
  const store = await (await createDatabase()).open();
  const pairs = Array.from({ length: 6 }, () => [newGuest(), newGuest()]);
  for (const guest of pairs.flat()) await setProfileFields(store, guest, PLACED_ON_LADDER);
  await Promise.all(
    pairs.flatMap((pair, index) => [
      saveDuelResult(store, pair),
      saveRaidWin(store, pair, { ms: TIMES[index] }),
    ]),
  );
  expect(await checkRanks(store)).toBe(12 + 12 + 6);
});

test("a deletion finds by an index the rows that refer to it", async () => {
  const store = await createSqlite().open();
  // A match is never deleted.
  const unindexed = sql`select child.name, link."from" from sqlite_master as child, pragma_foreign_key_list(child.name) as link
    where link."table" != 'matches' and not exists (
      select 1 from pragma_index_list(child.name) as list, pragma_index_info(list.name) as part
      where part.seqno = 0 and part.name = link."from")`;
  expect((await store.read((db) => unindexed.execute(db))).rows).toEqual([]);
});
