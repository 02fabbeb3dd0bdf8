import { execFile } from "node:child_process";
import { promisify } from "node:util";

const TEST = ["node_modules/vitest/vitest.mjs", "run", "--project", "long", "test/long/fairness.test.ts"];

/** The test plays the client's own netcode on a simulated clock, which only a test runner provides. It prints its counts. */
export async function measureFairness() {
  const { stdout } = await promisify(execFile)(process.execPath, [...TEST, "--reporter", "default"]);
  function countsOf(what: string): [number, number] {
    const [, first, second] = new RegExp(`${what}: (\\d+) (?:of|in) (\\d+)`).exec(stdout) ?? [];
    if (!first || !second) throw new Error(`The fairness test printed no count of ${what}.`);
    return [Number(first), Number(second)];
  }
  function figuresOf(link: "steady" | "lossy") {
    const [dodges, dodgesSeen] = countsOf(`${link} dodges honoured`);
    const [hits, hitsSeen] = countsOf(`${link} strikes honoured`);
    const [corrections, seconds] = countsOf(`${link} corrections`);
    return {
      dodgesHonouredPercent: (100 * dodges) / dodgesSeen,
      hitsHonouredPercent: (100 * hits) / hitsSeen,
      fairness: { dodgesSeen, hitsSeen, correctionsPerMinute: (60 * corrections) / seconds },
    };
  }
  return { ...figuresOf("steady"), lossyLink: figuresOf("lossy") };
}
