import type { RequestRefusal } from "../shared/protocol/refusals.ts";

/** Thrown to answer a request with a reason that the client can put into words. */
export class Refusal extends Error {
  constructor(
    readonly reason: RequestRefusal,
    readonly detail?: string,
  ) {
    super(reason);
  }
}

export const isRefusal = (error: unknown, reason: RequestRefusal): boolean =>
  error instanceof Refusal && error.reason === reason;

/** For the `catch` of a read that can be done without. */
export function ignoreStorageDown(error: unknown): undefined {
  if (isRefusal(error, "storage-down")) return undefined;
  throw error;
}
