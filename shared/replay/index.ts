export { ReplayError, type ReplayErrorReason } from "./error.ts";
export type { Inflate } from "./file/envelope.ts";
export { MAX_REPLAY_BYTES, REPLAY_EXTENSION } from "./limits.ts";
export { readReplay } from "./read.ts";
export type { PlayableDuelReplay, RaidMarker, PlayableRaidReplay, Replay } from "./types.ts";
