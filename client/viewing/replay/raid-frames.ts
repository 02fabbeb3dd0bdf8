import { signal, type Signal } from "@preact/signals";
import { TICK_MS } from "../../../shared/math/units.ts";
import type { PlayableRaidReplay } from "../../../shared/replay/index.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { LOG_ENTRY_TICKS } from "../hud/raid-log-entries.ts";
import type { ReplayClock } from "./replay-clock.ts";

const HUD_EVERY_MS = 100;
/** Short enough that two log entries seldom fall in one step and swap order. */
const HISTORY_STEP_MS = 100;

/** A raid's frames on a replay's clock, for the loop and for the bars. */
export class RaidReplayFrames {
  readonly frame: Signal<RaidFrame>;
  private unshownMs = 0;

  constructor(
    private readonly replay: Pick<PlayableRaidReplay, "frameAt">,
    private readonly clock: ReplayClock,
  ) {
    this.frame = signal(replay.frameAt(0));
  }

  next(deltaMs: number) {
    const timing = this.clock.advance(deltaMs);
    const frame = this.replay.frameAt(this.clock.ms);
    this.unshownMs += deltaMs;
    if (timing.sought || (this.unshownMs >= HUD_EVERY_MS && frame.tick !== this.frame.peek().tick)) {
      this.unshownMs = 0;
      this.frame.value = frame;
    }
    return { ...timing, frame };
  }

  /** The frames that lead to this instant, as far back as the event log goes. */
  history(): RaidFrame[] {
    const { ms } = this.clock;
    const steps = Math.ceil(Math.min(ms, LOG_ENTRY_TICKS * TICK_MS) / HISTORY_STEP_MS);
    return Array.from({ length: steps + 1 }, (_, step) =>
      this.replay.frameAt(Math.max(0, ms - (steps - step) * HISTORY_STEP_MS)),
    );
  }
}
