import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import {
  REQUEST_REFUSALS,
  type Closing,
  type RefusalAnswer,
  type RequestRefusal,
} from "../../shared/protocol/refusals.ts";

/** Why a request failed, or why a player is no longer in a room. */
export type Failure = RequestRefusal | Closing | "unreachable" | "connection-lost" | "room-lost";

export class LinkError extends Error {
  constructor(
    readonly failure: Failure,
    readonly detail?: string,
  ) {
    super(failure);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof LinkError ? error.failure : "unreachable";

/** Worth another try, without a word to the player. */
export const isPassing = (failure: Failure): boolean =>
  ["unreachable", "too-fast", "server-error", "rooms-down"].includes(failure);

/** The server has said that it takes everyone behind its proxy for one visitor. */
export let isAddressShared = false;

export async function call<Answer>(url: string, init: RequestInit, timeoutMs: number): Promise<Answer> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...init, signal: abort.signal });
    const answer = (await response.json()) as Answer & Partial<RefusalAnswer>;
    if (answer.sharedAddress) isAddressShared = true;
    if (response.ok) return answer;
    const { error = "", detail } = answer;
    throw new LinkError(error in REQUEST_REFUSALS ? (error as RequestRefusal) : "server-error", detail);
  } finally {
    clearTimeout(timer);
  }
}

export const get = <Answer>(origin: string, path: string, timeoutMs: number): Promise<Answer> =>
  call(`${origin}/api${path}`, {}, timeoutMs);

export function post<Answer>(
  origin: string,
  path: string,
  request: object,
  timeoutMs: number,
): Promise<Answer> {
  const body = JSON.stringify({ protocol: PROTOCOL_VERSION, ...request });
  const headers = { "Content-Type": "application/json" };
  return call(`${origin}/api${path}`, { method: "POST", headers, body }, timeoutMs);
}

/** Not `crypto.randomUUID`, which pages served over plain http do not have. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
