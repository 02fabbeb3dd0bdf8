/**
 * Taps in about one place, each soon after the last, are a burst. Only its first tap was aimed: the screen may have
 * changed under the others.
 */
export const BURST_LIMITS = { gapMs: 500, gapAfterSkipMs: 600, radius: 40 };

export interface Tap<Control> {
  /** A point of the screen, or a key's code. */
  place: { x: number; y: number } | string;
  at: number;
  control: Control;
  /** What the control is for: it `skips` an animation, or `repeats` like a stepper. */
  use: "skips" | "repeats" | undefined;
}

export interface TapBurst<Control> extends Tap<Control> {
  /** Whether this control stood beside the first one, as it is now, before the first tap. */
  wasBeside: (control: Control) => boolean;
}

function isNear({ place: a, use }: Tap<unknown>, { place: b }: Tap<unknown>): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  // Someone who is skipping is not aiming, so any place counts.
  return use === "skips" || Math.hypot(a.x - b.x, a.y - b.y) <= BURST_LIMITS.radius;
}

export class TapBurstFilter<Control> {
  private recent: TapBurst<Control>[] = [];

  /** Says whether a tap acts. Moving the returned burst's `at` to the finger's lift makes the gap count from there. */
  record(tap: Tap<Control>, recordNeighbours: () => TapBurst<Control>["wasBeside"]) {
    const { place, at, control, use } = tap;
    this.recent = this.recent.filter(
      (each) => at - each.at < (each.use === "skips" ? BURST_LIMITS.gapAfterSkipMs : BURST_LIMITS.gapMs),
    );
    const near = this.recent.filter((each) => isNear(each, tap));
    const ongoing = near.find((each) => each.use === "skips") ?? near[0];
    const isAccepted =
      !ongoing ||
      use === "skips" ||
      (ongoing.use !== "skips" && ((use && ongoing.use === use) || ongoing.wasBeside(control)));
    const burst = isAccepted ? { ...tap, wasBeside: recordNeighbours() } : { ...ongoing, place, at };
    this.recent = [...this.recent.filter((each) => !near.includes(each)), burst];
    return { isAccepted, burst };
  }

  /** For a touch that has turned out to be a scroll, or a key that another key has followed. */
  end(burst: TapBurst<Control> | undefined): void {
    this.recent = this.recent.filter((each) => each !== burst);
  }
}
