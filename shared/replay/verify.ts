import type { LocalisedText } from "../content/bestiary/types.ts";
import { encounterHash } from "../content/bosses/hash.ts";
import { ENCOUNTERS } from "../content/bosses/index.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";
import { BUILT_IN_DESCENT } from "../content/descent/index.ts";
import { firstDifference } from "./difference.ts";
import { findDuelMismatch } from "./duel/verify.ts";
import type { ReplayBody } from "./file/body.ts";
import type { Inflate } from "./file/envelope.ts";
import { findRaidMismatch, readRaidSetup } from "./raid/verify.ts";
import { unpackReplay } from "./read.ts";
import { currentRulesStamp } from "./rules-version.ts";
import { floorsOf } from "./run/floors.ts";
import { findRunMismatch, readRunSetup } from "./run/verify.ts";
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
      /** For a Descent: whether all of its bosses, boons and handicaps are built-in ones. */
      isBuiltInRun?: boolean;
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

const isAmong = <Item>(builtIn: readonly Item[], items: readonly Item[]): boolean =>
  items.every((item) => builtIn.some((each) => !firstDifference(each, item, "item")));

function verifyRun(replay: Replay, body: ReplayBody): VerificationResult {
  const all = floorsOf(body);
  const floors = all.flatMap((floor) => (floor?.head.proof ? floor : []));
  if (floors.length <= all.findLastIndex(Boolean)) return { replay, status: "no-proof" };
  const part = findRunMismatch(floors);
  if (part) return { replay, status: "tampered", part };
  const setups = floors.map(readRunSetup);
  const isBuiltInRun = setups.every(
    ({ encounters, boons, handicaps }) =>
      encounters.every((encounter) => identifyBoss(encounter).isBuiltIn) &&
      isAmong(BUILT_IN_DESCENT.boons, boons) &&
      isAmong(BUILT_IN_DESCENT.handicaps, handicaps),
  );
  return { replay, status: "verified", isTuned: setups.some(({ tuning }) => tuning), isBuiltInRun };
}

/** Plays a replay's match again from its seed and inputs. Throws a `ReplayError` if the file does not open. */
export function verifyReplay(file: Uint8Array, inflate: Inflate): VerificationResult {
  const { replay, body } = unpackReplay(file, inflate);
  if (firstDifference(currentRulesStamp(), replay.rules, "rules")) return { replay, status: "other-rules" };
  try {
    if (body.head.kind === "descent") return verifyRun(replay, body);
    if (body.head.proof === undefined) return { replay, status: "no-proof" };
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
