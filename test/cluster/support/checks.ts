import pg from "pg";
import { expect } from "vitest";
import { startTopology } from "./topology.ts";

/** Only a guard against hangs. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** A cluster whose Yeti falls in about ten seconds and hurts nobody. */
export const startShortFights = (settings = {}, settingsByGame?) =>
  startTopology({
    settingsByGame,
    nodeArgs: [
      "test/support/serve-tuned.js",
      JSON.stringify({ fillsTo: 0, tuning: { bossHealth: 5, bossStrength: 1 } }),
    ],
    // Every bot is on loopback.
    settings: { PLAYERS_PER_ADDRESS: "5000", ...settings },
  });

/** What a process has logged as a fault of its own, such as an unhandled rejection. */
export const loggedErrors = ({ output }) =>
  [...output.out.split("\n").filter((line) => /"level":"(error|fatal)"/.test(line)), output.err].filter(
    Boolean,
  );

export async function queryDatabase({ databaseUrl }, text) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
