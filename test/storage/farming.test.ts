import { expect, test } from "vitest";
import { settleDuel } from "../../server/store/duels.ts";
import { ladderFor } from "../../server/store/ladder.ts";
import { profileOrBlank, readProfile } from "../../server/store/profiles.ts";
import { PAID_WINS_RATE_LIMIT, REAL_FIGHT_MINIMUMS } from "../../shared/duel/rewards.ts";
import { createDatabase } from "../support/database.ts";
import {
  duelResultBetween,
  newGuest,
  PLACED_ON_LADDER,
  saveDuelResult,
  setProfileFields,
} from "../support/guests.ts";

const THROWN = { fightSeconds: 0 };
const changeOf = ({ ratingBefore, ratingAfter }) => ratingAfter - ratingBefore;
const strangers = (count) => Array.from({ length: count }, () => newGuest());
const after = (seconds) => ({ endedAt: new Date(Date.UTC(2030, 0) + 1000 * seconds).toISOString() });

async function openLadder() {
  const store = await (await createDatabase()).open();
  return {
    ...{ store, farmer: newGuest("Farmer") },
    profile: (guest) => store.read((db) => readProfile(db, guest)),
    ladder: (guest) => store.read(async (db) => ladderFor(db, await profileOrBlank(db, guest))),
    /** The first of each pair wins. In one transaction, for speed. */
    beatAll: (pairs, details?) =>
      store.write(async (db) => {
        for (const pair of pairs) await settleDuel(db, duelResultBetween(pair, details));
      }),
  };
}

test("200 games that fresh guests throw give no gold, xp, rating or progress towards a place", async () => {
  const { farmer, profile, ladder, beatAll } = await openLadder();
  await beatAll(
    strangers(200).map((guest) => [farmer, guest]),
    THROWN,
  );
  expect(await profile(farmer)).toMatchObject({ level: 1, xp: 0, gold: 0, rating: 1000 });
  expect(await ladder(farmer)).toEqual(await ladder(newGuest()));
});

test("200 that they lose after a real fight give 100 points in all, and no place", async () => {
  const { farmer, profile, ladder, beatAll } = await openLadder();
  await beatAll(strangers(200).map((guest) => [farmer, guest]));
  expect((await profile(farmer)).rating).toBe(1100);
  expect(await ladder(farmer)).toMatchObject({
    top: [],
    own: null,
    secondsToEstablish: 0,
    opponentsToPlace: 3,
  });
});

test.each([
  ["throw", THROWN],
  ["rush", { fightSeconds: REAL_FIGHT_MINIMUMS.seconds }],
])("guests who first %s ten games each among themselves are still newcomers", async (_, details) => {
  const { farmer, profile, ladder, beatAll } = await openLadder();
  const guests = strangers(11);
  await beatAll(
    guests.flatMap((guest, index) => guests.slice(0, index).map((other) => [guest, other])),
    details,
  );
  await beatAll(guests.map((guest) => [farmer, guest]));
  expect((await profile(farmer)).rating).toBe(1100);
  expect(await ladder(farmer)).toMatchObject({ top: [], opponentsToPlace: 3 });
});

test("a stalled fight counts for two minutes", async () => {
  const { store, farmer, ladder } = await openLadder();
  await saveDuelResult(store, [farmer, newGuest()], { fightSeconds: 3600 });
  expect(await ladder(farmer)).toMatchObject({ secondsToEstablish: 480, gamesToPlace: 4 });
});

test("newcomers lift an established rating by 30 at most, beyond what they took from it", async () => {
  const { store, farmer, profile, beatAll } = await openLadder();
  await setProfileFields(store, farmer, { ...PLACED_ON_LADDER, mu: 1200, sigma: 60 });
  expect((await saveDuelResult(store, [farmer, newGuest()]))[0]).toMatchObject({
    ratingAfter: 1202,
    ratingLimit: "newcomer",
  });
  await beatAll(strangers(30).map((guest) => [farmer, guest]));
  expect((await profile(farmer)).rating).toBe(1230);
  expect(changeOf((await saveDuelResult(store, [newGuest(), farmer]))[1])).toBeLessThan(0);
  await beatAll(strangers(10).map((guest) => [farmer, guest]));
  expect((await profile(farmer)).rating).toBe(1230);
});

test("an established player who quits loses rating to anyone, and gives none", async () => {
  const { store, farmer, ladder } = await openLadder();
  const [quitter, rival] = strangers(2);
  for (const guest of [quitter, rival]) await setProfileFields(store, guest, PLACED_ON_LADDER);
  for (const winner of [farmer, rival]) {
    const changes = (await saveDuelResult(store, [winner, quitter], { ...THROWN, reason: "forfeit" })).map(
      changeOf,
    );
    expect(changes.map(Math.sign)).toEqual([0, -1]);
  }
  expect((await ladder(farmer)).opponentsToPlace).toBe(3);
});

test("four friends on a new server are all placed after nine games each, in their order", async () => {
  const { ladder, beatAll } = await openLadder();
  const [a, b, c, d] = ["A", "B", "C", "D"].map((name) => newGuest(name));
  const roundRobin = [a, b, c, d, a, c, b, d, a, d, b, c];
  const pairs = roundRobin.flatMap((guest, index) => (index % 2 ? [] : [[guest, roundRobin[index + 1]]]));
  for (let round = 0; round < 3; round++) await beatAll(pairs, { fightSeconds: 100 });
  expect((await ladder(d)).top.map(({ rank, name }) => rank + name)).toEqual(["1A", "2B", "3C", "4D"]);
});

test("wins that come quicker than a hand could play are not paid, in whatever order they are saved", async () => {
  const { store, farmer } = await openLadder();
  const winAt = async (seconds) =>
    (await saveDuelResult(store, [farmer, newGuest()], { rated: false, ...after(seconds) }))[0];
  const paid = { gold: 50, xp: 2, unpaid: "" };
  for (let count = 0; count < PAID_WINS_RATE_LIMIT.count; count++)
    expect(await winAt(10 - count)).toMatchObject(paid);
  for (const seconds of [0, 11, 126])
    expect(await winAt(seconds)).toMatchObject({ gold: 0, xp: 0, unpaid: "too-many" });
  for (let seconds = 130; seconds < 400; seconds += 30) expect(await winAt(seconds)).toMatchObject(paid);
});
