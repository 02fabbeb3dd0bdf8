import {
  MAX_REPLAY_BYTES,
  ReplayError,
  type Replay,
  type ReplayErrorReason,
} from "../../../shared/replay/index.ts";
import { readReplayInBrowser } from "../../net/read-replay.ts";

/** Why there is nothing to play. */
export type ReplayLoadFailure = ReplayErrorReason | "missing" | "unreachable" | "busy" | "unreadable";

export interface LoadedReplay {
  replay: Replay;
  bytes: Uint8Array<ArrayBuffer>;
}

const TIMEOUT_MS = 30_000;

export const replayFaultOf = (error: unknown): ReplayErrorReason =>
  error instanceof ReplayError ? error.reason : "damaged";

function parseReplay(buffer: ArrayBuffer, deletedName: string): LoadedReplay | ReplayLoadFailure {
  const bytes = new Uint8Array(buffer);
  try {
    const replay = readReplayInBrowser(bytes, deletedName);
    // Frames are only read when they are asked for.
    if (replay.kind === "raid") replay.frameAt(0);
    return { bytes, replay };
  } catch (error) {
    return replayFaultOf(error);
  }
}

/** `deletedName` is what to call a player whose profile has been deleted. */
export async function fetchReplay(
  id: string,
  deletedName: string,
): Promise<LoadedReplay | ReplayLoadFailure> {
  try {
    const response = await fetch(`/api/replays/${id}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return parseReplay(await response.arrayBuffer(), deletedName);
    return response.status === 404 || response.status === 400 ? "missing" : "busy";
  } catch {
    return "unreachable";
  }
}

export async function readReplayFile(
  file: File,
  deletedName: string,
): Promise<LoadedReplay | ReplayLoadFailure> {
  if (file.size > MAX_REPLAY_BYTES) return "too-large";
  return file.arrayBuffer().then(
    (buffer) => parseReplay(buffer, deletedName),
    () => "unreadable" as const,
  );
}
