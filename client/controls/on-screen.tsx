import "./on-screen.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFrame } from "../app/frames.ts";
import { texts } from "../i18n/index.ts";
import { Icon } from "../ui/icon.tsx";
import { controls } from "./controls.ts";
import type { Action } from "./hands.ts";
import { Stick } from "./stick.tsx";

function actionButton(action: Action) {
  const letGo = () => controls.hold(action, false);
  return {
    class: `action ${action}`,
    "data-testid": action,
    "aria-label": texts.value[action],
    tabIndex: -1,
    // Pointer events, since `click` never fires while another finger holds the stick.
    onPointerDown(event: PointerEvent) {
      event.preventDefault();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      controls.hold(action, true);
    },
    onPointerUp: letGo,
    onLostPointerCapture: letGo,
  };
}

/** The left button attacks and the right one dashes, anywhere on the arena. */
function followMouse(event: MouseEvent): void {
  if (controls.device.peek() === "touch") return;
  controls.hold("attack", (event.buttons & 1) !== 0);
  controls.hold("dash", (event.buttons & 2) !== 0);
}

export function OnScreenControls({ seat }: { seat: number }) {
  const dash = useRef<HTMLButtonElement>(null);
  useFrame(({ frame }) => {
    const charge = frame.heroes.find((hero) => hero.seat === seat)?.dashCharge ?? 1;
    dash.current?.style.setProperty("--charge", charge.toFixed(2));
    dash.current?.classList.toggle("waiting", charge < 1);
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
      <div class="arena-surface" onMouseDown={followMouse}>
        <Stick />
      </div>
      <button ref={dash} {...actionButton("dash")}>
        <Icon name="dash" />
      </button>
      <button {...actionButton("attack")}>
        <Icon name="sword" />
      </button>
    </div>
  );
}
