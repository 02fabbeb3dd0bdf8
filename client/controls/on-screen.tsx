import "./on-screen.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { KITS } from "../../shared/content/classes.ts";
import type { HeroClass } from "../../shared/content/looks.ts";
import { useFrame } from "../app/frames.ts";
import { texts } from "../i18n/index.ts";
import { Icon } from "../ui/icon.tsx";
import { CLASS_ICONS } from "./class-icons.ts";
import { controls } from "./controls.ts";
import type { Action } from "./hands.ts";
import { Stick } from "./stick.tsx";

function actionButton(action: Action, heroClass: HeroClass) {
  const letGo = () => controls.hold(action, false);
  return {
    class: `action ${action}`,
    "data-testid": action,
    "aria-label": texts.value.buttons[heroClass][action],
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

export function OnScreenControls({ seat, heroClass }: { seat: number; heroClass: HeroClass }) {
  const dash = useRef<HTMLButtonElement>(null);
  const { charges } = KITS[heroClass].dash;
  useFrame(({ frame }) => {
    const hero = frame.heroes.find((each) => each.seat === seat);
    const button = dash.current;
    if (!hero || !button) return;
    button.style.setProperty("--charge", hero.dashCharge.toFixed(2));
    button.classList.toggle("recharging", hero.dashesReady < charges);
    button.classList.toggle("waiting", hero.dashesReady === 0);
    button
      .querySelectorAll("i")
      .forEach((pip, index) => pip.classList.toggle("ready", index < hero.dashesReady));
  });
  useLayoutEffect(() => {
    addEventListener("mouseup", followMouse);
    return () => {
      removeEventListener("mouseup", followMouse);
      controls.release();
    };
  }, []);

  const face = (action: Action) => (
    <>
      <Icon name={CLASS_ICONS[heroClass][action]} />
      <small>{texts.value.buttons[heroClass][action]}</small>
    </>
  );

  return (
    <div class="on-screen" onContextMenu={(event) => event.preventDefault()}>
      <div class="arena-surface" onMouseDown={followMouse}>
        <Stick />
      </div>
      <button ref={dash} {...actionButton("dash", heroClass)}>
        {face("dash")}
        {charges > 1 && (
          <span class="charges">
            {Array.from({ length: charges }, (_, pip) => (
              <i key={pip} />
            ))}
          </span>
        )}
      </button>
      <button {...actionButton("attack", heroClass)}>{face("attack")}</button>
    </div>
  );
}
