import { PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import {
  REFUSAL_HTTP_STATUS,
  type RefusalResponse,
  type RequestRefusal,
} from "../../shared/protocol/refusals.ts";
import { proxyStatus, type Failure } from "../platform/problems.ts";

export class RequestError extends Error {
  constructor(
    readonly failure: Failure,
    readonly detail?: string,
  ) {
    super(failure);
  }
}

export const failureOf = (error: unknown): Failure =>
  error instanceof RequestError ? error.failure : "unreachable";

/** Worth another try, without telling the player. */
export const isTransient = (failure: Failure): boolean =>
  ["unreachable", "too-fast", "server-error", "rooms-down"].includes(failure);

export async function requestJson<Answer>(
  url: string,
  init: RequestInit,
  timeoutMs: number,
): Promise<Answer> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
  const answer = (await response.json()) as Answer & Partial<RefusalResponse>;
  if (answer.sharedAddress) proxyStatus.isAddressShared = true;
  if (response.ok) return answer;
  const { error = "", detail } = answer;
  throw new RequestError(error in REFUSAL_HTTP_STATUS ? (error as RequestRefusal) : "server-error", detail);
}

export const apiGet = <Answer>(origin: string, path: string, timeoutMs: number): Promise<Answer> =>
  requestJson(`${origin}/api${path}`, {}, timeoutMs);

export function apiPost<Answer>(
  origin: string,
  path: string,
  request: object,
  timeoutMs: number,
): Promise<Answer> {
  const body = JSON.stringify({ protocol: PROTOCOL_VERSION, ...request });
  const headers = { "Content-Type": "application/json" };
  return requestJson(`${origin}/api${path}`, { method: "POST", headers, body }, timeoutMs);
}

/** Not `crypto.randomUUID`, which pages served over plain http do not have. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
