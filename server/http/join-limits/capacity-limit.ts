import { Refusal } from "../../errors.ts";

/** Turns newcomers away while there is no room for them, before anything is read from the database. */
export class CapacityLimit {
  /** Admitted here, and not yet counted by a room. */
  private inFlight = 0;

  /** `headroom` is in raiders. Without any, only somebody who `isExpected` gets in. */
  async admitIfRoom<Result>(
    headroom: number,
    isExpected: () => Promise<unknown>,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (headroom <= this.inFlight && !(await isExpected())) throw new Refusal("busy");
    this.inFlight++;
    try {
      return await work();
    } finally {
      this.inFlight--;
    }
  }
}
