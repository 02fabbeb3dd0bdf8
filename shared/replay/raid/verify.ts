import { MAX_HEROES } from "../../content/arena.ts";
import { encounterSchema } from "../../content/bosses/schema.ts";
import type { Run, RunCommand } from "../../descent/state.ts";
import { TICKS_PER_PATCH } from "../../protocol/limits.ts";
import { createRaid, type RaidSetup, type RaidState } from "../../raid/state.ts";
import { stepRaid } from "../../raid/step.ts";
import { snapshotOfRaid, type RaidSnapshot } from "../../view/raid-snapshot.ts";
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

export function findRaidMismatch(body: ReplayBody): string | undefined {
  const raid = createRaid(readRaidSetup(body));
  const isForRaid = (command: RunCommand) => command.type !== "way" && command.type !== "pick";
  const step = (commands: RunCommand[]) => stepRaid(raid, commands.filter(isForRaid));
  return findRecordingMismatch(body, raid, step, () => snapshotOfRaid(raid));
}

/** Plays the proof, and records it afresh. Returns what the file says that the new recording does not. */
export function findRecordingMismatch(
  { head, tracks }: ReplayBody,
  game: RaidState | Run,
  step: (commands: RunCommand[]) => void,
  snapshot: () => RaidSnapshot,
): string | undefined {
  if (!tracks.proof || tracks.proof.index.rows > RECORDING_LIMITS.ticks) return "its inputs";
  const commandsAt = readInputLog(tracks.proof);
  const recorder = new RaidRecorder(game);
  const firstTick = game.setup.tick ?? 0;
  for (let row = 0; row < tracks.proof.index.rows; row++) {
    const commands = commandsAt(row);
    // A hero who is catching up has two.
    if (commands.filter(({ type }) => type === "input").length > 2 * MAX_HEROES) return "its inputs";
    step(commands);
    recorder.recordCommands(commands);
    // No room would have kept a proof this large, and it could take very long to play.
    if (!recorder.hasProof) return "its inputs";
    if ((firstTick + row + 1) % TICKS_PER_PATCH === 0) recorder.recordShown(snapshot());
  }
  const again = recorder.finish();
  if (!again) return "its result";
  for (const part of ["result", "markers", "frameMs", "content", "recap", "run"])
    if (firstDifference(again.head[part], head[part], part)) return `its ${part}`;
  return isSameTrack(again.tracks.shown, tracks.shown) ? undefined : "what it shows";
}
