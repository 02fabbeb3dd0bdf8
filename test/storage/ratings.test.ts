import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duelHistoryOf, ladderFor } from "../../server/store/ladder.ts";
import { deleteProfile, exportProfile } from "../../server/store/personal-data.ts";
import { createProfile, profileOrBlank, readProfile, updateProfile } from "../../server/store/profiles.ts";
import { standingAfterRatedGame } from "../../server/store/rating-update.ts";
import { claimTransfer, offerTransfer } from "../../server/store/transfers.ts";
import {
  displayedRating,
  INITIAL_RATING_STATE,
  MIN_RATING,
  REPEAT_WINDOW_MS,
} from "../../shared/duel/rating.ts";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import { createDatabase, dumpTables, saverLosingFirstReply } from "../support/database.ts";
import {
  duelResultBetween,
  HOSTILE_NAMES,
  newGuest,
  PLACED_ON_LADDER,
  saveDuelResult,
  BUILT_IN_RULES,
} from "../support/guests.ts";

const ago = (ms) => new Date(Date.now() - ms).toISOString();
const changeOf = ({ ratingBefore, ratingAfter }) => ratingAfter - ratingBefore;

async function openLadder() {
  const database = await createDatabase();
  const store = await database.open();
  const viewOf = (view) => (guest) => store.read(async (db) => view(db, await profileOrBlank(db, guest)));
  return {
    ...{ database, store },
    guests: [newGuest("Ayla"), newGuest("Brand")],
    profile: (guest) => store.read((db) => readProfile(db, guest)),
    history: viewOf((db, { id }) => duelHistoryOf(db, id)),
    ladder: viewOf(ladderFor),
    move: (from, to, replace = true) =>
      store.write(async (db) => claimTransfer(db, to, (await offerTransfer(db, from)).code, replace)),
  };
}

test("a win never lowers a rating, a loss never raises one, and a draw brings two together", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const standing = fc.record({
    mu: between(MIN_RATING, 4000),
    sigma: between(10, 150),
    secondsToEstablish: fc.constantFrom(0, 600),
    opponentsToPlace: fc.nat(3),
    allowance: between(0, 100),
  });
  const game = fc.record({ repeats: fc.nat(20), fightSeconds: fc.constantFrom(0, 60) });
  const property = fc.property(standing, standing, game, (own, other, details) => {
    const after = (outcome) =>
      displayedRating(standingAfterRatedGame(own, other, { ...details, outcome }).standing);
    expect(after("won")).toBeGreaterThanOrEqual(displayedRating(own));
    expect(after("lost")).toBeLessThanOrEqual(displayedRating(own));
    expect(after("lost")).toBeGreaterThanOrEqual(MIN_RATING);
    expect((after("draw") - displayedRating(own)) * (other.mu - own.mu)).not.toBeLessThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe("settling a duel", () => {
  test("counts once, when it is sent twice and the answer to its commit is lost", async () => {
    const { database, guests, profile, history } = await openLadder();
    const [duel, saver] = [duelResultBetween(guests), await saverLosingFirstReply(database)];
    const [first, second] = await Promise.all([saver.settle(duel), saver.settle({ ...duel })]);
    expect(first).toEqual(second);
    expect([...first.values()]).toMatchObject([
      { gold: 50, xp: 2, xpAfter: 2, ratingBefore: 1000, ratingAfter: 1041 },
      { gold: 0, xp: 0, xpAfter: 0, ratingBefore: 1000, ratingAfter: 959 },
    ]);
    expect(await profile(guests[0])).toMatchObject({ gold: 50, xp: 2, rating: 1041, ratedGames: 1 });
    expect(await history(guests[1])).toHaveLength(1);
  });

  test("saves both halves or neither", async () => {
    const { store, guests } = await openLadder();
    const before = await dumpTables(store);
    await expect(saveDuelResult(store, guests, { outcomes: ["won", null] })).rejects.toThrow(/not.null/i);
    expect(await dumpTables(store)).toBe(before);
  });

  test("a draw is a rated game, and a friendly or called-off duel is not", async () => {
    const { store, guests, ladder } = await openLadder();
    const unrated = { ratingBefore: 0, ratingAfter: 0 };
    expect(await saveDuelResult(store, guests, { rated: false })).toMatchObject([
      { ...unrated, xp: 2 },
      unrated,
    ]);
    expect(await saveDuelResult(store, guests, { outcomes: ["called-off", "called-off"] })).toMatchObject([
      { ...unrated, xp: 0 },
      unrated,
    ]);
    expect((await ladder(guests[0])).gamesToPlace).toBe(5);
    expect((await saveDuelResult(store, guests)).map(changeOf)).toEqual([41, -41]);
    const drawn = await saveDuelResult(store, guests, { outcomes: ["draw", "draw"] });
    expect(drawn.map((reward) => [Math.sign(changeOf(reward)), reward.xp])).toEqual([
      [-1, 0],
      [1, 0],
    ]);
    expect((await ladder(guests[0])).gamesToPlace).toBe(3);
  });

  test("each repeat within a day halves the change for both, whoever wins", async () => {
    const { store, guests } = await openLadder();
    async function changesFromScratch(pair, details?) {
      await store.write((db) => db.updateTable("profiles").set(INITIAL_RATING_STATE).execute());
      return (await saveDuelResult(store, pair, details)).map(changeOf);
    }
    await changesFromScratch(guests, { endedAt: ago(REPEAT_WINDOW_MS + 1000) });
    expect(await changesFromScratch(guests)).toEqual([41, -41]);
    expect(await changesFromScratch(guests.toReversed())).toEqual([21, -21]);
    expect(await changesFromScratch(guests)).toEqual([10, -10]);
    expect((await saveDuelResult(store, guests))[0].ratingLimit).toBe("repeat");
    expect(await changesFromScratch([guests[0], newGuest()])).toEqual([41, -41]);
  });

  test("a profile that is brought in during the duel neither gains nor loses", async () => {
    const { store, guests, profile, history, move } = await openLadder();
    await move(newGuest("Champion"), guests[0]);
    expect(await saveDuelResult(store, guests, { startedAt: ago(60_000) })).toMatchObject([
      { xp: 0, ratingAfter: 0 },
      { ratingAfter: 959 },
    ]);
    expect(await profile(guests[0])).toMatchObject({ name: "Champion", rating: 1000, gold: 0 });
    expect(await history(guests[0])).toEqual([]);
  });

  test("a profile in both seats is not rated against itself", async () => {
    const { store, guests, profile, history, move } = await openLadder();
    await move(...guests);
    expect(await saveDuelResult(store, guests)).toMatchObject(
      Array(2).fill({ gold: 0, xp: 0, ratingAfter: 0 }),
    );
    expect([await profile(guests[1]), await history(guests[1])]).toMatchObject([{ ratedGames: 0 }, []]);
  });
});

test("the ladder lists the placed, shares ranks, and finds a visitor below its top", async () => {
  const { store, guests, ladder } = await openLadder();
  const ratings = [1500.4, 1499.6, ...Array.from({ length: LEADERBOARD_ROWS }, (_, index) => 1499.4 - index)];
  const placed = ratings.map((_, index) => newGuest(HOSTILE_NAMES[index] ?? "Other"));
  await store.write(async (db) => {
    for (const [index, guest] of placed.entries())
      await updateProfile(db, await createProfile(db, guest), { ...PLACED_ON_LADDER, mu: ratings[index] });
  });
  const { top, own } = await ladder(placed[1]);
  expect(top).toHaveLength(LEADERBOARD_ROWS);
  expect(top.slice(0, 4).map(({ rank, name, isOwn }) => [rank, name, isOwn])).toEqual(
    [1, 1, 3, 4].map((rank, index) => [rank, HOSTILE_NAMES[index], index === 1]),
  );
  expect([own.rank, (await ladder(placed[2])).own.rank, (await ladder(placed.at(-1))).own.rank]).toEqual([
    1, 3, 52,
  ]);

  for (let game = 0; game < 6; game++) await saveDuelResult(store, guests);
  await saveDuelResult(store, guests, { outcomes: ["draw", "draw"] });
  expect(await ladder(guests[0])).toMatchObject({ own: null, gamesToPlace: 1 });
  await saveDuelResult(store, guests.toReversed());
  expect(await ladder(guests[0])).toMatchObject({ own: { rank: 53, wins: 6, losses: 1 }, gamesToPlace: 0 });
});

test("duels move with a profile, count as progress, are exported, and are erased with it", async () => {
  const { store, guests, history, move } = await openLadder();
  const [winner, loser] = guests;
  await saveDuelResult(store, guests, { endedAt: ago(1000) });
  await saveDuelResult(store, guests, { rated: false, reason: "forfeit" });
  await expect(move(winner, loser, false)).rejects.toThrow("has-progress");

  const phone = newGuest("Other");
  await move(loser, phone);
  const lost = { outcome: "lost", species: ["thief", "griffin", "tidecoil"], opponent: { name: "Ayla" } };
  expect(await store.read((db) => exportProfile(db, phone, BUILT_IN_RULES))).toMatchObject({
    profile: { name: "Brand", rating: 959, ratedGames: 1, team: { hero: {} } },
    skill: { wins: 0, losses: 1 },
    duels: [
      { ...lost, rated: false, reason: "forfeit" },
      { ...lost, rated: true, ratingBefore: 1000, ratingAfter: 959 },
    ],
  });

  const { id } = await store.read((db) => profileOrBlank(db, phone));
  await store.write((db) => deleteProfile(db, phone.id));
  expect(await dumpTables(store)).not.toMatch(new RegExp(`Brand|${id}|"lost"`));
  expect(await history(winner)).toMatchObject(
    Array(2).fill({ outcome: "won", opponent: { name: null, bot: null } }),
  );
});
