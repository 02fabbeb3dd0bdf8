import { cluster } from "../../cluster/cluster.ts";

/** Time to open the chest and read the result, before a draining process closes the room. */
export const RESULT_SHOWN_MS = 15_000;

/** Says when a room may close, on a process that is draining. */
export class LastMatch {
  private busyAt = -Infinity;

  /** `isBusy`: a match is being fought, or its rewards are being saved. */
  isDone(isBusy: boolean, now: number): boolean {
    if (isBusy) this.busyAt = now;
    return cluster.isDraining && now - this.busyAt >= RESULT_SHOWN_MS;
  }
}
