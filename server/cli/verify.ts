import { rungOf } from "../../shared/descent/state.ts";
import { TICK_MS } from "../../shared/math/units.ts";
import { MAX_REPLAY_BYTES, ReplayError, type Replay } from "../../shared/replay/index.ts";
import { currentRulesStamp } from "../../shared/replay/rules-version.ts";
import type { RulesStamp } from "../../shared/replay/types.ts";
import { verifyReplay, type VerificationResult } from "../../shared/replay/verify.ts";
import { inflate } from "../util/inflate.ts";
import { readInput } from "./read-input.ts";
import { quoteForTerminal } from "./terminal-quote.ts";

/** 1 is any command's code for a mistake in its arguments. */
const EXIT_CODES = { verified: 0, tampered: 2, "other-rules": 3, "no-proof": 4, unreadable: 5 } as const;

function describeReplay(replay: Replay): string {
  const label = `${replay.id} of ${replay.endedAt.slice(0, 10)}`;
  if (replay.kind === "raid") {
    const { outcome, difficulty, fightMs } = replay.result;
    if (replay.run) {
      const { day, depth, earlierTicks, handicaps } = replay.run;
      const seconds = ((fightMs + earlierTicks * TICK_MS) / 1000).toFixed(2);
      const kind = day ? `the daily of ${day}` : `rung ${rungOf(handicaps)}`;
      return `Descent ${label}, ${kind}: ${outcome} on floor ${depth + 1}, after ${seconds} s of fighting.`;
    }
    return `Raid ${label}: ${outcome} after ${(fightMs / 1000).toFixed(2)} s, on ${difficulty}.`;
  }
  const { winner, reason } = replay.result;
  const sides = replay.players.map(({ name }) => quoteForTerminal(name));
  const ending = winner === undefined ? "no winner" : `won by ${sides[winner] ?? ""}`;
  return `Duel ${label}, ${sides.join(" against ")}: ${ending} (${reason}).`;
}

const describeRules = ({ version, content }: RulesStamp) => `version ${version} with bestiary ${content}`;

function explainVerdict(verdict: VerificationResult): string {
  const { replay } = verdict;
  switch (verdict.status) {
    case "tampered":
      return `Tampered with: ${verdict.part} cannot have come from a match played with its seed.`;
    case "other-rules":
      return `From other rules, so it cannot be verified here: it was played under ${describeRules(replay.rules)}, and this is ${describeRules(currentRulesStamp())}. It can still be watched.`;
    case "no-proof":
      return "It holds no inputs, so it cannot be verified: a match that is too long is stored without them.";
    case "verified": {
      const lines = ["Verified: its seed and inputs give this result, and all that it shows."];
      if (verdict.boss) {
        const { names, isBuiltIn } = verdict.boss;
        const which = isBuiltIn ? "a built-in one" : "not a built-in one, and may be easier";
        lines.push(`Its boss, ${quoteForTerminal(names.en)}, is ${which}.`);
      }
      if (verdict.isBuiltInRun === false)
        lines.push("Some of its bosses, boons or handicaps are not built-in ones, so it may be easier.");
      if (verdict.practicePhase !== undefined)
        lines.push(`It was a practice, begun at phase ${verdict.practicePhase + 1}.`);
      if (verdict.isTuned) lines.push("Its server had changed the enemies' health or strength.");
      if (replay.kind === "duel" && replay.log.at(-1)?.type !== "end")
        lines.push("It was not fought to the end. Who gave up is the server's word.");
      return lines.join("\n");
    }
  }
}

export async function verify(path: string): Promise<void> {
  const file = await readInput(path, MAX_REPLAY_BYTES);
  try {
    const verdict = verifyReplay(file, inflate);
    console.log(`${describeReplay(verdict.replay)}\n${explainVerdict(verdict)}`);
    process.exitCode = EXIT_CODES[verdict.status];
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    console.error(error.message);
    process.exitCode = EXIT_CODES.unreadable;
  }
}
