import { expect, test } from "vitest";
import { LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import { newGuest, saveRaidWin } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const lines = (records) =>
  records.map(({ rank, ms, heroes }) => `${rank} ${heroes.map(({ name }) => name).join("+")} ${ms}`);

test("a board has one row for each party's best, and equal times share a rank", async () => {
  const { store, board, ask } = await startServerWithDatabase();
  const [a, b, c] = ["A", "B", "C"].map((name) => newGuest(name));
  const rankAfter = async (party, ms, endedAt) =>
    (await saveRaidWin(store, party, { ms, endedAt })).get(party[0].id).recordRank;
  expect(await rankAfter([a, b], 900, "1")).toBe(1);
  expect(await rankAfter([a, c], 800, "2")).toBe(1);
  expect(await rankAfter([b, a], 900, "3")).toBe(0);
  expect(await rankAfter([b, a], 800, "4")).toBe(1);
  expect(await rankAfter([b, c], 850, "5")).toBe(3);
  await saveRaidWin(store, [a], { ms: 1 });
  await saveRaidWin(store, [a, b], { ms: 2, difficulty: "hard" });
  await saveRaidWin(store, [a, b], { time: undefined });
  await ask(c, "/change", { changes: { name: "Cleo" } });

  expect(lines(await board(2))).toEqual(["1 A+Cleo 800", "1 B+A 800", "3 B+Cleo 850"]);
  expect([lines(await board(1)), lines(await board(2, "hard"))]).toEqual([["1 A 1"], ["1 A+B 2"]]);
  expect(lines((await ask(b, "/records")).records)).toEqual(expect.arrayContaining(["1 B+A 800", "1 A+B 2"]));
  expect((await ask(b, "/records")).records).toHaveLength(2);
});

test("a player beyond the last row still has a rank", async () => {
  const { store, board, ask } = await startServerWithDatabase();
  const guests = Array.from({ length: LEADERBOARD_ROWS + 2 }, () => newGuest());
  for (const [index, guest] of guests.entries()) await saveRaidWin(store, [guest], { ms: 1000 + index });
  expect(await board()).toHaveLength(LEADERBOARD_ROWS);
  expect(lines((await ask(guests.at(-1), "/records")).records)).toEqual(["52 Ayla 1051"]);
});

test("a board that does not exist is refused", async () => {
  const { board } = await startServerWithDatabase();
  for (const query of [[0], [9], [1.5], ["x"], [1, "easy"]])
    expect(await board(...query)).toBe("bad-request");
});
