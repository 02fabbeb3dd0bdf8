import { useLayoutEffect, useRef } from "preact/hooks";
import type { HeroClass } from "../../../shared/content/looks.ts";
import { controls } from "../../platform/controls/controls.ts";
import { preventBrowserGestures } from "../../platform/controls/stray-press-guard.ts";
import { texts } from "../../platform/language/index.ts";
import { useRaidFrame } from "../../render/raid-frame-source.ts";
import { dashCueOf } from "../../render/raid/markers/dash-cue.ts";
import { ActionButton, DashButton, updateDashButton } from "./buttons.tsx";
import { TouchStick } from "./touch-stick.tsx";
import { CLASS_ICONS } from "../../platform/class-icons.ts";

/** The left button attacks and the right one dashes, anywhere on the arena. */
function followMouse(event: MouseEvent): void {
  if (controls.device.peek() === "touch") return;
  controls.hold("attack", (event.buttons & 1) !== 0);
  controls.hold("dash", (event.buttons & 2) !== 0);
}

export function OnScreenControls({
  seat,
  heroClass,
  charges,
}: {
  seat: number;
  heroClass: HeroClass;
  charges: number;
}) {
  const dash = useRef<HTMLButtonElement>(null);
  useRaidFrame(({ frame }) => {
    const hero = frame.heroes.find((each) => each.seat === seat);
    if (hero && dash.current) updateDashButton(dash.current, hero, dashCueOf(frame, hero));
  });
  useLayoutEffect(() => {
    addEventListener("mouseup", followMouse);
    return () => {
      removeEventListener("mouseup", followMouse);
      controls.release();
    };
  }, []);

  return (
    <div class="on-screen" onContextMenu={(event) => event.preventDefault()}>
      <div class="arena-surface" onMouseDown={followMouse} onTouchStart={preventBrowserGestures}>
        <TouchStick />
      </div>
      <DashButton {...{ heroClass, charges }} elementRef={dash} />
      <ActionButton
        action="attack"
        icon={CLASS_ICONS[heroClass].attack}
        label={texts.value.buttons[heroClass].attack}
      />
    </div>
  );
}
