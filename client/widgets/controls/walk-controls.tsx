import "./walk-controls.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { HeroClass } from "../../../shared/content/looks.ts";
import { controls } from "../../platform/controls/controls.ts";
import { preventBrowserGestures } from "../../platform/controls/stray-press-guard.ts";
import { onEveryFrame } from "../../platform/frame-loop.ts";
import { texts } from "../../platform/language/index.ts";
import { ActionButton, DashButton, updateDashButton, type DashCharges } from "./buttons.tsx";
import { TouchStick } from "./touch-stick.tsx";

interface Props {
  heroClass: HeroClass;
  /** Called once an animation frame. */
  dashes: () => DashCharges | undefined;
  throwLabel: string;
  /** Lights the throw button. It can be pressed all the same, so that the page can say what is missing. */
  canThrow: boolean;
  /** Once for each press of the throw button, or of a key or a gamepad's button that attacks in a raid. */
  onThrow: () => void;
}

/** The left button picks a target, so only the right one is read here. */
function followMouse(event: MouseEvent): void {
  if (controls.device.peek() !== "touch") controls.hold("dash", (event.buttons & 2) !== 0);
}

/** The raid's controls, with a throw in the attack's place. A tap that steers nothing reaches the scene under them. */
export function WalkControls(props: Props) {
  const dash = useRef<HTMLButtonElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const stopUpdating = onEveryFrame("hud", () => {
      const dashes = latest.current.dashes();
      if (dashes && dash.current) updateDashButton(dash.current, dashes);
    });
    controls.onPress = (action) => action === "attack" && latest.current.onThrow();
    addEventListener("mouseup", followMouse);
    return () => {
      stopUpdating();
      controls.onPress = undefined;
      removeEventListener("mouseup", followMouse);
      controls.release();
    };
  }, []);

  return (
    <div class="on-screen" onContextMenu={(event) => event.preventDefault()}>
      <div
        class="arena-surface"
        data-see-through
        onMouseDown={followMouse}
        onTouchStart={preventBrowserGestures}
      >
        <TouchStick />
      </div>
      <DashButton heroClass={props.heroClass} elementRef={dash} label={texts.value.buttons.thief.dash} />
      <ActionButton
        action="attack"
        class={`throw ${props.canThrow ? "" : "idle"}`}
        testId="throw"
        isIrreversible
        icon="throw"
        label={props.throwLabel}
      />
    </div>
  );
}
