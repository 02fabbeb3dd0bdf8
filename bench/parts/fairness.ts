import { execFile } from "node:child_process";
import { promisify } from "node:util";

const TEST = ["node_modules/vitest/vitest.mjs", "run", "--project", "long", "test/long/fairness.test.ts"];

/** The test plays the client's own netcode on a simulated clock, which only a test runner provides. It prints its counts. */
export async function measureFairness() {
  const { stdout } = await promisify(execFile)(process.execPath, [...TEST, "--reporter", "default"]);
  function honoured(what: string) {
    const [, held, all] = new RegExp(`${what} honoured: (\\d+) of (\\d+)`).exec(stdout) ?? [];
    if (!held || !all) throw new Error(`The fairness test printed no count of ${what}.`);
    return { seen: Number(all), percent: (100 * Number(held)) / Number(all) };
  }
  const [dodges, strikes] = [honoured("dodges"), honoured("strikes")];
  return {
    dodgesHonouredPercent: dodges.percent,
    hitsHonouredPercent: strikes.percent,
    fairness: { dodgesSeen: dodges.seen, hitsSeen: strikes.seen },
  };
}
