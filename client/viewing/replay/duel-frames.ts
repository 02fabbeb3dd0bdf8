import { batch, signal, type Signal } from "@preact/signals";
import type { PlayableDuelReplay } from "../../../shared/replay/index.ts";
import type { BattleFrame, BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";
import type { BattleFrameSource } from "../../widgets/battle/battle-playback.ts";
import type { ReplayClock } from "./replay-clock.ts";

/** Plays a finished log on a replay's clock. A seek replays the log from its start, in one step. */
export class DuelReplayFrames implements BattleFrameSource {
  readonly frame: Signal<BattleFrame>;
  readonly shownEventCount = signal(0);
  private timeline: BattlePlayback;
  private playedMs = 0;

  constructor(
    private readonly replay: Pick<PlayableDuelReplay, "cast" | "bestiary" | "log">,
    private readonly clock: ReplayClock,
  ) {
    this.timeline = new BattlePlayback(replay.cast, replay.bestiary);
    this.frame = signal(this.timeline.frame);
  }

  next(deltaMs: number): BattlePlaybackState {
    const { cast, bestiary, log } = this.replay;
    const timing = this.clock.advance(deltaMs);
    const { ms, durationMs } = this.clock;
    if (timing.sought) [this.timeline, this.playedMs] = [new BattlePlayback(cast, bestiary), 0];
    // `Playback` ignores the time passed to the call that starts it.
    const beats = this.timeline.advance(log, 0);
    beats.push(...this.timeline.advance(log, ms === durationMs ? Infinity : ms - this.playedMs));
    this.playedMs = ms;

    const { frame } = this.timeline;
    if (timing.sought || frame.beat?.index !== this.frame.peek().beat?.index) {
      batch(() => {
        this.frame.value = frame;
        this.shownEventCount.value = frame.beat ? frame.beat.index + 1 : log.length;
      });
    }
    return { ...timing, frame, beats };
  }
}
