import { expect, test } from "vitest";
import { Journal } from "../../server/results/journal.ts";
import { EARLIER_BOARDS, HISTORY_ROWS, LEADERBOARD_ROWS } from "../../shared/protocol/limits.ts";
import { createDatabase } from "../support/database.ts";
import { newGuest, raidVictory, saveRaidWin } from "../support/guests.ts";
import { startServerWithDatabase } from "../support/test-server-with-database.ts";

const lines = (records) =>
  records.map(
    ({ rank, ms, heroes, earlierRules, rules }) =>
      `${rank} ${heroes.map(({ name }) => name).join("+")} ${ms}${earlierRules ? ` under ${rules}` : ""}`,
  );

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

test("times under earlier rules come last, marked, and compete only with those of the same rules", async () => {
  const { store, board, ask } = await startServerWithDatabase();
  const [a, b] = ["A", "B"].map((name) => newGuest(name));
  const rankAfter = async (guest, ms, endedAt, rules?) =>
    (await saveRaidWin(store, [guest], { ms, endedAt, rules })).get(guest.id).recordRank;
  expect(await rankAfter(a, 2000, "1", "first")).toBe(1);
  expect(await rankAfter(b, 1000, "2", "first")).toBe(1);
  expect(await rankAfter(a, 3000, "3", "second")).toBe(1);
  expect(await rankAfter(a, 9000, "4")).toBe(1);
  expect(await rankAfter(b, 9500, "5")).toBe(2);
  expect(await rankAfter(a, 500, "6")).toBe(1);

  const earlier = ["1 A 3000 under second", "1 B 1000 under first", "2 A 2000 under first"];
  expect(lines(await board())).toEqual(["1 A 500", "2 B 9500", ...earlier]);
  for (const route of ["/records", "/export"])
    expect(lines((await ask(a, route)).records)).toEqual(["1 A 500", earlier[0], earlier[2]]);
});

test("a full board hides no time of other rules", async () => {
  const { store, board } = await startServerWithDatabase();
  for (let ms = 1; ms <= LEADERBOARD_ROWS + 1; ms++) await saveRaidWin(store, [newGuest()], { ms });
  await saveRaidWin(store, [newGuest("Old")], { ms: 5000, rules: "first" });
  expect(lines(await board()).slice(LEADERBOARD_ROWS - 1)).toEqual(["50 Ayla 50", "1 Old 5000 under first"]);
});

test("of a boss that has changed often, answers hold the latest boards, and every other can still be read", async () => {
  const { store, board, ask, origin } = await startServerWithDatabase();
  const guest = newGuest();
  const versions = Array.from({ length: HISTORY_ROWS + 1 }, (_, index) => `v${index}`);
  await saveRaidWin(store, [guest], { endedAt: "0" });
  for (const [index, rules] of versions.entries())
    await saveRaidWin(store, [guest], { rules, endedAt: String(100 + index) });
  const shown = (records) => records.map(({ rules, earlierRules }) => (earlierRules ? rules : "current"));
  const all = ["current", ...versions.toReversed()];
  expect(shown(await board())).toEqual(all.slice(0, 1 + EARLIER_BOARDS));
  expect(shown((await ask(guest, "/records")).records)).toEqual(all.slice(0, 1 + HISTORY_ROWS));
  expect(shown((await ask(guest, "/export")).records)).toEqual(all);
  const oldest = await fetch(`${origin}/api/leaderboard/raid?difficulty=normal&partySize=1&rules=v0`);
  expect(shown((await oldest.json()).records)).toEqual(["v0"]);
});

test("each boss has its own boards, and the Yeti's are the default", async () => {
  const { store, board, ask } = await startServerWithDatabase();
  const guest = newGuest();
  await saveRaidWin(store, [guest], { ms: 1000, boss: "dragon", endedAt: "1" });
  await saveRaidWin(store, [guest], { ms: 2000, endedAt: "2" });
  expect((await ask(guest, "/export")).records.filter(({ earlierRules }) => earlierRules)).toEqual([]);
  const [yeti, dragon] = [
    { boss: "yeti", rank: 1, ms: 2000 },
    { boss: "dragon", rank: 1, ms: 1000 },
  ];
  expect(await board()).toMatchObject([yeti]);
  expect(await board(1, "normal", "dragon")).toMatchObject([dragon]);
  expect(await board(1, "normal", "nobody")).toEqual([]);
  expect((await ask(guest, "/records")).records).toMatchObject([yeti, dragon]);
});

test("a journal's time keeps its rules, and one that names none is of the first", async () => {
  const { config } = await createDatabase();
  const journal = new Journal(config.dataDir);
  await journal.add(raidVictory([newGuest("Old")], { time: { difficulty: "normal", ms: 1000 } }));
  await journal.add(raidVictory([newGuest("New")], { ms: 2000 }));
  const { board } = await startServerWithDatabase(config);
  await expect
    .poll(async () => lines(await board()), { timeout: 60_000 })
    .toEqual(["1 New 2000", "1 Old 1000 under 0.1.0"]);
});

test("a board that does not exist is refused", async () => {
  const { board } = await startServerWithDatabase();
  for (const query of [[0], [9], [1.5], ["x"], [1, "easy"], [1, "normal", "a%20b"], [1, "normal", "%00"]])
    expect(await board(...query)).toBe("bad-request");
});
