import type { CloseReason, RequestRefusal } from "../../shared/protocol/refusals.ts";

/** Why a request failed, or why a player is no longer in a room. */
export type Failure = RequestRefusal | CloseReason | "unreachable" | "connection-lost" | "room-lost";

/** Whatever the problem screen can show. */
export type Problem = Failure | "not-found" | "no-webgl";

/** Set once the server has said that it takes everyone behind its proxy for one visitor. */
export const proxyStatus = { isAddressShared: false };
