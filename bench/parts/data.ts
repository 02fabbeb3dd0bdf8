import { randomUUID } from "node:crypto";
import type { DuelSideResult } from "../../server/store/duels.ts";
import { Store } from "../../server/store/store.ts";
import { isoTimestamp } from "../../server/store/tables.ts";
import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import { recordRulesKey } from "../../shared/replay/rules-version.ts";
import { postgresDatabases, sqliteFiles, type SeededDatabases } from "../data/databases.ts";
import { BUSIEST_GUEST, seededGuest, type DatabaseConfig } from "../data/seed.ts";
import { median } from "../statistics.ts";

const SCALES = [1, 10];
const ROUNDS = { startUp: 3, others: 40 };
const CURRENT_RULES = new Map([[DEFAULT_BOSS, recordRulesKey()]]);
const BOARD = { boss: DEFAULT_BOSS, difficulty: "normal", partySize: 4 } as const;
/** Slower than every seeded time, so that its rank has the whole board before it. */
const SLOW_MS = 500_000;

/** Busy players, who are on the ladder, and others in each round. */
const partyOf = (round: number, size: number) =>
  Array.from({ length: size }, (_, seat) => seededGuest(1 + size * round + seat));

function saveDuel(store: Store, round: number) {
  const sideOf = (side: number): DuelSideResult => ({
    guest: partyOf(round, 2)[side],
    outcome: side === 0 ? "won" : "lost",
    gold: 50,
    species: ["warrior", "dragon", "golem"],
  });
  return store.run({}, "settle", "settleDuel", {
    ...{ id: randomUUID(), kind: "duel", startedAt: isoTimestamp(), endedAt: isoTimestamp() },
    ...{ format: "singles", rated: true, reason: "knockout", fightSeconds: 90 },
    players: [sideOf(0), sideOf(1)],
  });
}

const saveRaid = (store: Store, round: number) =>
  store.run({}, "settle", "settleRaid", {
    ...{ id: randomUUID(), kind: "raid", endedAt: isoTimestamp() },
    time: { boss: BOARD.boss, rules: recordRulesKey(), difficulty: BOARD.difficulty, ms: SLOW_MS + round },
    players: partyOf(round, BOARD.partySize).map((guest) => ({
      guest,
      heroClass: "warrior" as const,
      gold: 125,
      finished: true,
    })),
  });

const WORK: Record<string, (store: Store, round: number) => Promise<unknown>> = {
  ladder: (store) => store.run({}, "browse", "ladder", BUSIEST_GUEST),
  board: (store) => store.run({}, "browse", "topRecords", BOARD, CURRENT_RULES),
  ownRecords: (store) => store.run({}, "browse", "ownRecords", BUSIEST_GUEST, CURRENT_RULES),
  saveDuel,
  saveRaid,
};

/** All that a server's start asks of its database. */
async function startUp(database: DatabaseConfig): Promise<Store> {
  const store = await Store.open(database);
  await store.run({}, "upkeep", "start");
  return store;
}

/** The two sizes take turns, so that the machine's drift falls on both. */
async function compare<Subject>(
  subjects: Subject[],
  rounds: number,
  work: (subject: Subject, round: number) => Promise<unknown>,
) {
  const times = subjects.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, subject] of subjects.entries()) {
      const start = performance.now();
      await work(subject, round);
      times[index]?.push(performance.now() - start);
    }
  const [usualMs = NaN, tenfoldMs = NaN] = times.map(median);
  return { usualMs, tenfoldMs, ratio: tenfoldMs / usualMs };
}

async function measure(database: string, seeded: DatabaseConfig[]) {
  const started: Store[] = [];
  try {
    const starts = await compare(seeded, ROUNDS.startUp, async (each) => started.push(await startUp(each)));
    const rows = [{ database, work: "startUp", ...starts }];
    for (const [work, run] of Object.entries(WORK))
      rows.push({ database, work, ...(await compare(started.slice(0, seeded.length), ROUNDS.others, run)) });
    return rows;
  } finally {
    for (const store of started) await store.close();
  }
}

async function seedAll(databases: SeededDatabases): Promise<DatabaseConfig[]> {
  const seeded = [];
  for (const scale of SCALES) seeded.push(await databases.seeded(scale));
  return seeded;
}

/** How the database's work grows, from the usual data to ten times as much. */
export async function measureData() {
  const [sqlite, postgres] = [sqliteFiles(), await postgresDatabases()];
  try {
    const [files, served] = await Promise.all([seedAll(sqlite), seedAll(postgres)]);
    const data = [...(await measure("SQLite", files)), ...(await measure("PostgreSQL", served))];
    return { tenfoldDataWorstRatio: Math.max(...data.map(({ ratio }) => ratio)), data };
  } finally {
    await Promise.all([sqlite.remove(), postgres.remove()]);
  }
}
