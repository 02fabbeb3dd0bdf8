import { isGameplayKey } from "../../platform/controls/controls.ts";
import { useKeyDown } from "../../platform/controls/use-key-down.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { ExtraIcon } from "../../ui/extra-icon.tsx";
import type { ReplayClock } from "./replay-clock.ts";
import { SeekBar, seekTargetForKey, type SeekBarMark } from "./seek-bar.tsx";
import { replayTexts } from "./texts.ts";

interface Props {
  transport: ReplayClock;
  marks: readonly SeekBarMark[];
}

function handleKey(event: KeyboardEvent, { transport, marks }: Props): void {
  if (!isGameplayKey(event)) return;
  const { key, shiftKey, repeat, target } = event;
  const ms = shiftKey ? undefined : seekTargetForKey(key, transport, marks);
  // A button reached with Tab keeps its Space.
  const toggles = key === "k" || (key === " " && !(target instanceof HTMLButtonElement));
  if (ms !== undefined) transport.seek(ms);
  else if (key === "<" || key === ">") transport.shift(key === ">" ? 1 : -1, true);
  else if (!toggles) return;
  else if (!repeat) transport.toggle();
  event.preventDefault();
  // The camera would take the arrows too.
  event.stopImmediatePropagation();
}

/** Play, seek and speed, along the foot of the screen. */
export function ReplayControls(props: Props) {
  const t = replayTexts();
  const { transport, marks } = props;
  useKeyDown((event) => handleKey(event, props), [transport, marks], { capture: true });

  const isRunning = transport.isPlaying.value && !transport.hasEnded;
  const speed = `${formatNumber(transport.speed.value)}×`;
  return (
    <div class="replay-controls scaled">
      <Button
        look="bare"
        icon={isRunning ? "pause" : "play"}
        label={isRunning ? t.pause : t.play}
        testId="play"
        repeats
        onPress={() => transport.toggle()}
      />
      <Button look="bare" label={t.restart} testId="restart" onPress={() => transport.restart()}>
        <ExtraIcon name="restart" />
      </Button>
      <SeekBar {...props} />
      <Button
        look="bare"
        class="speed"
        label={t.speed(speed)}
        testId="speed"
        repeats
        onPress={() => transport.shift(1)}
      >
        {speed}
      </Button>
    </div>
  );
}
