import { useState } from "preact/hooks";
import { readyCount } from "../../../../shared/raid/ready-circle.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { controls } from "../../../platform/controls/controls.ts";
import { texts } from "../../../platform/language/index.ts";
import { settings } from "../../../platform/settings.ts";
import { HintTracker, type HintName } from "./hints.ts";

function hintText(name: HintName): string {
  const { hints } = texts.value;
  const device = controls.device.value;
  if (name === "move" && device === "touch" && settings.value.leftHanded) return hints.move.touchLeftHanded;
  const wording = hints[name];
  return typeof wording === "string" ? wording : wording[device];
}

function currentHint(frame: RaidFrame, me: HeroFrame, tracker: HintTracker): string | undefined {
  const t = texts.value;
  const hint = tracker.hintFor(frame, me);
  if (hint) return hintText(hint);
  if (frame.readyProgress === undefined) return undefined;
  const { ready, awaited } = readyCount(frame.heroes);
  return t.readyCircle(ready, awaited);
}

/** The one line that says what to do next. */
export function HintLine({ frame, me }: { frame: RaidFrame; me: HeroFrame }) {
  const [tracker] = useState(() => new HintTracker());
  const advice = currentHint(frame, me, tracker);
  return (
    <div role="status">
      {advice && (
        <p key={advice} class="pill">
          {advice}
        </p>
      )}
    </div>
  );
}
