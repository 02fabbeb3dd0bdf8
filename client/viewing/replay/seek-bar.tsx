import { isDeliberatePress } from "../../platform/controls/stray-press-guard.ts";
import { formatDuration } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import type { ReplayClock } from "./replay-clock.ts";
import { replayTexts } from "./texts.ts";

export interface SeekBarMark {
  ms: number;
  kind: "phase" | "death";
  label: string;
  colour?: string;
}

const STEP_MS = 5000;
/** A marker is reached this much early, to see it happen. */
const LEAD_MS = 1500;

/** Where a key seeks to, if it does. */
export function seekTargetForKey(
  key: string,
  { ms, durationMs }: ReplayClock,
  marks: readonly SeekBarMark[],
): number | undefined {
  const stops = marks.map((mark) => Math.max(0, mark.ms - LEAD_MS));
  const places: Partial<Record<string, number>> = {
    ArrowLeft: ms - STEP_MS,
    ArrowRight: ms + STEP_MS,
    Home: 0,
    End: durationMs,
    // Or a second press during play would only come back to the same marker.
    PageUp: stops.findLast((stop) => stop < ms - LEAD_MS) ?? 0,
    PageDown: stops.find((stop) => stop > ms) ?? durationMs,
  };
  return places[key];
}

/** Not a native range, whose track an iPhone does not let a finger tap. The player listens for its keys. */
export function SeekBar({ clock, marks }: { clock: ReplayClock; marks: readonly SeekBarMark[] }) {
  const { durationMs } = clock;
  const ms = clock.shownMs.value;
  const shareOf = (at: number) => (durationMs > 0 ? at / durationMs : 1);
  const [now, whole] = [formatDuration(ms / 1000), formatDuration(durationMs / 1000)];

  function drag({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (clock.isScrubbing) clock.seek(((clientX - left) / width) * durationMs);
  }
  function grab(event: PointerEvent): void {
    if (event.button !== 0 || !isDeliberatePress(event)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    clock.isScrubbing = true;
    drag(event);
  }
  const release = () => (clock.isScrubbing = false);

  return (
    <>
      <div
        class="seek-bar"
        role="slider"
        tabIndex={0}
        aria-label={replayTexts().position}
        aria-valuemin={0}
        aria-valuemax={Math.round(durationMs) / 1000}
        aria-valuenow={Math.round(ms) / 1000}
        aria-valuetext={`${now} / ${whole}`}
        data-testid="seek-bar"
        data-repeats
        style={{ "--share": shareOf(ms) }}
        onPointerDown={grab}
        onPointerMove={drag}
        onPointerUp={release}
        onLostPointerCapture={release}
      >
        {marks.map(({ kind, label, colour, ...mark }, index) => (
          <i
            key={index}
            class={`mark ${kind}`}
            title={label}
            data-testid={`mark-${kind}`}
            style={{ "--at": shareOf(mark.ms), color: colour }}
          >
            {kind === "death" && <Icon name="skull" />}
          </i>
        ))}
      </div>
      <p class="replay-time" aria-hidden="true">
        <b>{now}</b> <span>{whole}</span>
      </p>
    </>
  );
}
