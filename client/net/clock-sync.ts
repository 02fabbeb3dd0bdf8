/** The SDK's clock moves a tenth of the way with each answer, so it needs many at first. Then it only drifts. */
const SETTLING = { checks: 32, everyMs: 250 };
const SETTLED_EVERY_MS = 2000;

/** When a spectator sends an empty input, whose acknowledgement keeps its clock true. Each costs the server. */
export class ClockSyncSchedule {
  private made = 0;
  private dueAt = -Infinity;

  /** Counts the check as made, if one is due. */
  takeDue(now: number): boolean {
    if (now < this.dueAt) return false;
    this.dueAt = now + (++this.made < SETTLING.checks ? SETTLING.everyMs : SETTLED_EVERY_MS);
    return true;
  }
}
