import { Refusal } from "../../errors.ts";

/** Turns newcomers away while there is no room for them, before anything is read from the database. */
export class CapacityLimit {
  /** Let through, and not yet counted by a room. */
  private passing = 0;

  /** `headroom` is in raiders. Without any, only somebody who `isExpected` gets in. */
  async letIn<Result>(
    headroom: number,
    isExpected: () => Promise<unknown>,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (headroom <= this.passing && !(await isExpected())) throw new Refusal("busy");
    this.passing++;
    try {
      return await work();
    } finally {
      this.passing--;
    }
  }
}
