import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { REQUEST_REFUSALS, type Closing, type RequestRefusal } from "../../shared/protocol/refusals.ts";
import type { SeatRequest } from "../../shared/protocol/requests.ts";

/** Why a player is not, or no longer, in a room. */
export type Failure = RequestRefusal | Closing | "unreachable" | "connection-lost";

export class LinkError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof LinkError ? error.failure : "unreachable";

export async function post<Answer>(
  origin: string,
  path: string,
  request: Omit<SeatRequest, "protocol">,
  timeoutMs: number,
): Promise<Answer> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await fetch(`${origin}/api${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ protocol: PROTOCOL_VERSION, ...request }),
      signal: abort.signal,
    });
    const answer = (await response.json()) as Answer & { error?: string };
    if (response.ok) return answer;
    const { error = "" } = answer;
    throw new LinkError(error in REQUEST_REFUSALS ? (error as RequestRefusal) : "server-error");
  } finally {
    clearTimeout(timer);
  }
}

/** Not `crypto.randomUUID`, which pages served over plain http do not have. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
