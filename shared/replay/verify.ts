import { firstDifference } from "./difference.ts";
import { findDuelMismatch } from "./duel/verify.ts";
import type { Inflate } from "./file/envelope.ts";
import { findRaidMismatch, readRaidSetup } from "./raid/verify.ts";
import { unpackReplay } from "./read.ts";
import { currentRulesStamp } from "./rules-version.ts";
import type { Replay } from "./types.ts";

export type VerificationResult = { replay: Replay } & (
  | { status: "verified"; /** The server had scaled the enemies. */ isTuned: boolean }
  | { status: "tampered"; /** What does not follow from the seed and the inputs. */ part: string }
  | { status: "other-rules" | "no-proof" }
);

/** Plays a replay's match again from its seed and inputs. Throws a `ReplayError` if the file does not open. */
export function verifyReplay(file: Uint8Array, inflate: Inflate): VerificationResult {
  const { replay, body } = unpackReplay(file, inflate);
  if (firstDifference(currentRulesStamp(), replay.rules, "rules")) return { replay, status: "other-rules" };
  if (body.head.proof === undefined) return { replay, status: "no-proof" };
  try {
    const part = replay.kind === "raid" ? findRaidMismatch(body) : findDuelMismatch(body);
    if (part) return { replay, status: "tampered", part };
    return {
      replay,
      status: "verified",
      isTuned: replay.kind === "raid" && readRaidSetup(body).tuning !== undefined,
    };
  } catch {
    // The rules refuse to start from it, or it has not the shape of a proof.
    return { replay, status: "tampered", part: "its inputs" };
  }
}
