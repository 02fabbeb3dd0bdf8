import { describe, expect, test } from "vitest";
import { dailyBoard, dailyWinners } from "../../server/store/daily-board.ts";
import { deleteProfile, exportProfile } from "../../server/store/personal-data.ts";
import { readProfile } from "../../server/store/profiles.ts";
import { settleRaid } from "../../server/store/rewards.ts";
import { findCutRun } from "../../server/store/runs.ts";
import { createDatabase } from "../support/database.ts";
import { BUILT_IN_RULES, DAY, floorOf, newGuest, setProfileFields } from "../support/guests.ts";

async function open() {
  const store = await (await createDatabase()).open();
  return {
    store,
    save: (guests, run?) => store.write((db) => settleRaid(db, floorOf(guests, run))),
    profile: (guest) => store.read((db) => readProfile(db, guest)),
    board: async (size = 1, day = DAY) =>
      (await store.read((db) => dailyBoard(db, day, size))).map(({ rank, heroes, depth, share, ms }) => [
        rank,
        heroes.map(({ name }) => name).join(),
        depth,
        share,
        ms,
      ]),
  };
}

const guests = (...names) => names.map((name) => newGuest(name));

test("each floor pays once, and only a won run gives xp", async () => {
  const { save, profile } = await open();
  const [ayla] = guests("Ayla");
  for (const score of [100, 100, 200, 260]) await save([ayla], { id: "A", score });
  expect(await profile(ayla)).toMatchObject({ gold: 300, xp: 0 });
  // The same floor, fought again in another process.
  await save([ayla], { id: "A", score: 300 });
  expect(await profile(ayla)).toMatchObject({ gold: 300, xp: 0 });
  await save([ayla], { id: "B", score: 300 });
  expect(await profile(ayla)).toMatchObject({ gold: 400, xp: 2 });
});

describe("a daily's board", () => {
  test("ranks depth and then time, by party size, with each party's best", async () => {
    const { store, save, board } = await open();
    const [ayla, bren, cleo, dov] = guests("Ayla", "Bren", "Cleo", "Dov");
    await save([ayla], { score: 180, ms: 100 });
    await save([bren], { score: 300, ms: 900 });
    await save([dov], { score: 300, ms: 900 });
    const rewards = await save([cleo], { score: 300, ms: 950 });
    const worse = await save([cleo], { score: 290, ms: 5 });
    await save([ayla], { score: 181, ms: 700 });
    await save([ayla, bren], { score: 20 });
    for (const other of [{ day: "2026-03-02" }, { day: undefined }, { hasBots: true }])
      await save([ayla], { score: 300, ms: 1, ...other });
    const rows = await board();
    expect([rows.slice(0, 2).map(([rank]) => rank), ...rows.slice(2)]).toEqual([
      [1, 1],
      [3, "Cleo", 3, 0, 950],
      [4, "Ayla", 1, 81, 700],
    ]);
    expect([rewards, worse].map((each) => each.get(cleo.id).recordRank)).toEqual([3, 0]);
    expect(await board(2)).toEqual([[1, "Ayla,Bren", 0, 20, 1000]]);
    expect((await store.read((db) => dailyWinners(db, DAY))).map(({ partySize }) => partySize)).toEqual([
      1, 2,
    ]);
  });

  test("follows a run that grows by a floor or a hero, in whatever order its floors are saved", async () => {
    const { save, board } = await open();
    const [ayla, bren] = guests("Ayla", "Bren");
    await save([ayla], { score: 50 });
    await save([ayla], { id: "A", score: 100 });
    expect(await board()).toEqual([[1, "Ayla", 1, 0, 1000]]);
    await save([ayla, bren], { id: "A", score: 300, ms: 3000 });
    await save([ayla, bren], { id: "A", score: 200, ms: 2000 });
    expect([await board(), await board(2)]).toEqual([
      [[1, "Ayla", 0, 50, 1000]],
      [[1, "Ayla,Bren", 3, 0, 3000]],
    ]);
  });

  test("drops the names of the banned and the deleted, and a row that has no other", async () => {
    const { store, save, board } = await open();
    const [ayla, bren] = guests("Ayla", "Bren");
    for (const party of [[ayla], [bren], [ayla, bren]]) await save(party);
    expect((await store.read((db) => exportProfile(db, ayla, BUILT_IN_RULES))).runs).toMatchObject([
      { day: DAY },
      { day: DAY },
    ]);
    await store.write((db) => deleteProfile(db, ayla.id));
    expect([await board(), await board(2)]).toEqual([[[1, "Bren", 1, 0, 1000]], [[1, ",Bren", 1, 0, 1000]]]);
    await setProfileFields(store, bren, { bannedAt: "2026-03-01T00:00:00.000Z" });
    expect([await board(), await board(2)]).toEqual([[], []]);
  });
});

test("a day counts once towards the feat of playing dailies, and only with a boss beaten", async () => {
  const { save, profile } = await open();
  const [ayla] = guests("Ayla");
  for (const run of [
    { score: 99 },
    { id: "A" },
    { id: "A", score: 200 },
    {},
    { day: "2026-03-09" },
    { day: undefined },
  ])
    await save([ayla], run);
  expect((await profile(ayla)).counts).toEqual({ dailies: 2 });
});

test("a cut run is found by its own heroes, until it ends or grows old", async () => {
  const { store, save } = await open();
  const [ayla, bren, stranger] = guests("Ayla", "Bren", "Cleo");
  const resumable = (code) => ({ code, checkpoint: { id: code } });
  const find = (code, { id }) => store.read((db) => findCutRun(db, code, id));
  await save([ayla, bren], { id: "A", resumable: resumable("AAAAA") });
  await save([ayla], { resumable: resumable("BBBBB"), endedAt: "2020-01-01T00:00:00.000Z" });
  expect(await find("AAAAA", bren)).toEqual({
    checkpoint: { id: "AAAAA" },
    seats: { [ayla.id]: 0, [bren.id]: 1 },
  });
  expect([await find("AAAAA", stranger), await find("BBBBB", ayla)]).toEqual([undefined, undefined]);
  await save([ayla, bren], { id: "A", score: 100, floors: 2 });
  expect(await find("AAAAA", bren)).toBeUndefined();
});
