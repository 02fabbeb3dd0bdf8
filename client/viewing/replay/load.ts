import { MAX_REPLAY_BYTES, ReplayError, type Replay, type ReplayFault } from "../../../shared/replay/index.ts";
import { readReplay } from "../../net/read-replay.ts";

/** Why there is nothing to play. */
export type Trouble = ReplayFault | "missing" | "unreachable" | "busy" | "unreadable";

export interface Opened {
  replay: Replay;
  bytes: Uint8Array<ArrayBuffer>;
}

const TIMEOUT_MS = 30_000;

export const faultOf = (error: unknown): ReplayFault =>
  error instanceof ReplayError ? error.reason : "damaged";

function open(buffer: ArrayBuffer, nameless: string): Opened | Trouble {
  const bytes = new Uint8Array(buffer);
  try {
    const replay = readReplay(bytes, nameless);
    // Frames are only read when they are asked for.
    if (replay.kind === "raid") replay.frameAt(0);
    return { bytes, replay };
  } catch (error) {
    return faultOf(error);
  }
}

/** `nameless` is what to call a player whose profile has been deleted. */
export async function fetchReplay(id: string, nameless: string): Promise<Opened | Trouble> {
  try {
    const response = await fetch(`/api/replays/${id}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return open(await response.arrayBuffer(), nameless);
    return response.status === 404 || response.status === 400 ? "missing" : "busy";
  } catch {
    return "unreachable";
  }
}

export async function readFile(file: File, nameless: string): Promise<Opened | Trouble> {
  if (file.size > MAX_REPLAY_BYTES) return "too-large";
  return file.arrayBuffer().then(
    (buffer) => open(buffer, nameless),
    () => "unreadable" as const,
  );
}
