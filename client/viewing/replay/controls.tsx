import type { ComponentChildren } from "preact";
import { isGameplayKey } from "../../platform/controls/controls.ts";
import { useKeyDown } from "../../platform/controls/use-key-down.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ExtraIcon } from "../../ui/extra-icon.tsx";
import type { ReplayClock } from "./replay-clock.ts";
import { SeekBar, seekTargetForKey, type SeekBarMark } from "./seek-bar.tsx";
import { replayTexts } from "./texts.ts";

interface Props {
  clock: ReplayClock;
  marks: readonly SeekBarMark[];
  /** More buttons. */
  children?: ComponentChildren;
}

function handleKey(event: KeyboardEvent, { clock, marks }: Props): void {
  if (!isGameplayKey(event)) return;
  const { key, shiftKey, repeat, target } = event;
  const ms = shiftKey ? undefined : seekTargetForKey(key, clock, marks);
  // A button reached with Tab keeps its Space.
  const toggles = key === "k" || (key === " " && !(target instanceof HTMLButtonElement));
  if (ms !== undefined) clock.seek(ms);
  else if (key === "<" || key === ">") clock.changeSpeed(key === ">" ? 1 : -1, true);
  else if (!toggles) return;
  else if (!repeat) clock.toggle();
  event.preventDefault();
  // The camera would take the arrows too.
  event.stopImmediatePropagation();
}

/** Play, seek and speed, along the foot of the screen. */
export function ReplayControls(props: Props) {
  const t = replayTexts();
  const { clock, marks } = props;
  useKeyDown((event) => handleKey(event, props), [clock, marks], { capture: true });

  const isRunning = clock.isPlaying.value && !clock.hasEnded;
  const speed = `${formatNumber(clock.speed.value)}×`;
  return (
    <div class="replay-controls scaled">
      <Button
        look="bare"
        icon={isRunning ? "pause" : "play"}
        label={isRunning ? t.pause : t.play}
        testId="play"
        repeats
        onPress={() => clock.toggle()}
      />
      <Button look="bare" label={t.restart} testId="restart" onPress={() => clock.restart()}>
        <ExtraIcon name="restart" />
      </Button>
      <SeekBar {...{ clock, marks }} />
      <Button
        look="bare"
        class="speed"
        label={t.speed(speed)}
        testId="speed"
        repeats
        onPress={() => clock.changeSpeed(1)}
      >
        {speed}
      </Button>
      {props.children}
    </div>
  );
}
