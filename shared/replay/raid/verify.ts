import { MAX_HEROES } from "../../content/arena.ts";
import { encounterSchema } from "../../content/bosses/schema.ts";
import { TICKS_PER_PATCH } from "../../protocol/limits.ts";
import { createRaid, type RaidSetup } from "../../raid/state.ts";
import { stepRaid } from "../../raid/step.ts";
import { snapshotOfRaid } from "../../view/raid-snapshot.ts";
import { firstDifference, isSameTrack } from "../difference.ts";
import type { ReplayBody } from "../file/body.ts";
import { objectOf, parseOrRefuse } from "../file/schema.ts";
import { RECORDING_LIMITS } from "../limits.ts";
import { readInputLog, setupSchema } from "./input-log.ts";
import { RaidRecorder } from "./recorder.ts";

export const readRaidSetup = ({ head }: ReplayBody): RaidSetup => ({
  ...parseOrRefuse(objectOf({ setup: setupSchema }), head.proof).setup,
  ...parseOrRefuse(objectOf({ encounter: encounterSchema }), head.content),
});

/** Plays the proof, and records it afresh. Returns what the file says that the new recording does not. */
export function findRaidMismatch(body: ReplayBody): string | undefined {
  const { head, tracks } = body;
  if (!tracks.proof || tracks.proof.index.rows > RECORDING_LIMITS.ticks) return "its inputs";
  const commandsAt = readInputLog(tracks.proof);
  const raid = createRaid(readRaidSetup(body));
  const recorder = new RaidRecorder(raid);
  for (let row = 0; row < tracks.proof.index.rows; row++) {
    const commands = commandsAt(row);
    if (commands.filter(({ type }) => type === "input").length > MAX_HEROES) return "its inputs";
    stepRaid(raid, commands);
    recorder.recordCommands(commands);
    // No room would have kept a proof this large, and it could take very long to play.
    if (!recorder.hasProof) return "its inputs";
    if (raid.tick % TICKS_PER_PATCH === 0) recorder.recordShown(snapshotOfRaid(raid));
  }
  const again = recorder.finish();
  if (!again) return "its result";
  for (const part of ["result", "markers", "frameMs", "content", "recap"])
    if (firstDifference(again.head[part], head[part], part)) return `its ${part}`;
  return isSameTrack(again.tracks.shown, tracks.shown) ? undefined : "what it shows";
}
