import { cpSync } from "node:fs";
import { setTimeout as wait } from "node:timers/promises";
import { runCommandTransaction } from "../../server/store/command-transaction.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { sqliteFiles } from "../data/databases.ts";
import { COHORT_SIZE, seededGuest, type DatabaseConfig } from "../data/seed.ts";
import { median } from "../statistics.ts";
import type { Disturbance } from "./disturbance.ts";

const SCALE = 10;
const EXPORTS = 500;
const VIEWS = { perSecond: 50, seconds: 20 };

let seeded: Promise<DatabaseConfig> | undefined;

async function fill(dataDir: string): Promise<void> {
  if (!seeded) {
    const files = sqliteFiles();
    process.on("exit", () => void files.remove());
    seeded = files.seeded(SCALE);
  }
  cpSync((await seeded).dataDir ?? "", dataDir, { recursive: true });
}

/** As one of the hundred busiest players, each at an address of their own. Resolves with its time, if it is answered. */
async function ask(origin: string, route: string, turn: number): Promise<number[]> {
  const [start, player] = [performance.now(), turn % 100];
  const { token, name } = seededGuest(player * COHORT_SIZE);
  const response = await fetch(`${origin}/api/profile/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Forwarded-For": `10.0.0.${player}` },
    body: JSON.stringify({ protocol: PROTOCOL_VERSION, token, name }),
  });
  await response.arrayBuffer();
  return response.ok ? [performance.now() - start] : [];
}

async function figuresOf(asked: Promise<number[]>[]) {
  const times = (await Promise.all(asked)).flat();
  return { asked: asked.length, answered: times.length, medianMs: median(times) };
}

export const manyExports: Disturbance = {
  name: `${EXPORTS} exports at once`,
  fill,
  prepare: (origin) =>
    Promise.resolve({
      run: () => figuresOf(Array.from({ length: EXPORTS }, (_, turn) => ask(origin, "export", turn))),
    }),
};

export const ladderAndCleanUp: Disturbance = {
  name: `${VIEWS.perSecond} ladder views a second, and the clean-up`,
  fill,
  prepare(origin, { dataDir, cleanUp }) {
    const replays = () =>
      runCommandTransaction({ dataDir }, "read", (db) =>
        db
          .selectFrom("replays")
          .select((row) => row.fn.countAll<number>().as("count"))
          .executeTakeFirstOrThrow(),
      );
    async function run() {
      const before = await replays();
      await cleanUp();
      const [start, asked] = [performance.now(), [] as Promise<number[]>[]];
      while (asked.length < VIEWS.perSecond * VIEWS.seconds) {
        asked.push(ask(origin, "ladder", asked.length));
        await wait(start + (1000 * asked.length) / VIEWS.perSecond - performance.now());
      }
      return { ...(await figuresOf(asked)), replaysCleared: before.count - (await replays()).count };
    }
    return Promise.resolve({ run });
  },
};
