import { batch, signal, type Signal } from "@preact/signals";
import type { DuelReplay } from "../../../shared/replay/index.ts";
import type { BattleFrame, BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";
import type { BattleFrameSource } from "../../widgets/battle/battle-playback.ts";
import type { ReplayClock } from "./replay-clock.ts";

/** The show of a finished log, on a replay's clock. A seek plays the log again from its start, in one step. */
export class DuelReplayFrames implements BattleFrameSource {
  readonly frame: Signal<BattleFrame>;
  readonly told = signal(0);
  private playback: BattlePlayback;
  private playedMs = 0;

  constructor(
    private readonly replay: Pick<DuelReplay, "cast" | "bestiary" | "log">,
    private readonly transport: ReplayClock,
  ) {
    this.playback = new BattlePlayback(replay.cast, replay.bestiary);
    this.frame = signal(this.playback.frame);
  }

  next(deltaMs: number): BattlePlaybackState {
    const { cast, bestiary, log } = this.replay;
    const timing = this.transport.advance(deltaMs);
    const { ms, durationMs } = this.transport;
    if (timing.sought) [this.playback, this.playedMs] = [new BattlePlayback(cast, bestiary), 0];
    // A playback takes no time from the call that starts it.
    const beats = this.playback.advance(log, 0);
    beats.push(...this.playback.advance(log, ms === durationMs ? Infinity : ms - this.playedMs));
    this.playedMs = ms;

    const { frame } = this.playback;
    if (timing.sought || frame.beat?.index !== this.frame.peek().beat?.index) {
      batch(() => {
        this.frame.value = frame;
        this.told.value = frame.beat ? frame.beat.index + 1 : log.length;
      });
    }
    return { ...timing, frame, beats };
  }
}
