import type { LocalisedText } from "../content/bestiary/types.ts";
import { encounterHash } from "../content/bosses/hash.ts";
import { ENCOUNTERS } from "../content/bosses/index.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";
import { firstDifference } from "./difference.ts";
import { findDuelMismatch } from "./duel/verify.ts";
import type { Inflate } from "./file/envelope.ts";
import { findRaidMismatch, readRaidSetup } from "./raid/verify.ts";
import { unpackReplay } from "./read.ts";
import { currentRulesStamp } from "./rules-version.ts";
import type { Replay } from "./types.ts";

interface VerifiedBoss {
  names: LocalisedText;
  isBuiltIn: boolean;
}

export type VerificationResult = { replay: Replay } & (
  | {
      status: "verified";
      /** The server had scaled the enemies. */
      isTuned: boolean;
      /** A raid is played again with the boss that its file holds, which may be any. */
      boss?: VerifiedBoss;
      /** The phase that a practice began at, from 0. */
      practicePhase?: number;
    }
  | { status: "tampered"; /** What does not follow from the seed and the inputs. */ part: string }
  | { status: "other-rules" | "no-proof" }
);

/** The hash leaves out the words, so a built-in boss goes by its own name, whatever the file calls it. */
function identifyBoss(encounter: RaidEncounter): VerifiedBoss {
  const hash = encounterHash(encounter);
  const builtIn = Object.values(ENCOUNTERS).find((each) => encounterHash(each) === hash);
  return { names: (builtIn ?? encounter).names, isBuiltIn: builtIn !== undefined };
}

/** Plays a replay's match again from its seed and inputs. Throws a `ReplayError` if the file does not open. */
export function verifyReplay(file: Uint8Array, inflate: Inflate): VerificationResult {
  const { replay, body } = unpackReplay(file, inflate);
  if (firstDifference(currentRulesStamp(), replay.rules, "rules")) return { replay, status: "other-rules" };
  if (body.head.proof === undefined) return { replay, status: "no-proof" };
  try {
    const part = replay.kind === "raid" ? findRaidMismatch(body) : findDuelMismatch(body);
    if (part) return { replay, status: "tampered", part };
    if (replay.kind !== "raid") return { replay, status: "verified", isTuned: false };
    const { tuning, encounter, practice } = readRaidSetup(body);
    const boss = identifyBoss(encounter);
    return {
      replay,
      status: "verified",
      isTuned: tuning !== undefined,
      boss,
      practicePhase: practice?.phase,
    };
  } catch {
    // The rules refuse to start from it, or it has not the shape of a proof.
    return { replay, status: "tampered", part: "its inputs" };
  }
}
