import "./on-screen.css";
import type { ComponentChildren, RefObject } from "preact";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import { controls } from "../../platform/controls/controls.ts";
import type { ButtonAction } from "../../platform/controls/held-input.ts";
import { isDeliberatePress, preventBrowserGestures } from "../../platform/controls/stray-press-guard.ts";
import { texts } from "../../platform/language/index.ts";
import type { DashCue } from "../../render/raid/markers/dash-cue.ts";
import { Icon } from "../../ui/icon.tsx";
import type { IconName } from "../../platform/icon-paths.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";

export type DashCharges = Pick<HeroFrame, "dashesReady" | "dashCharge">;

interface Props {
  action: ButtonAction;
  icon: IconName;
  label: string;
  class?: string;
  testId?: string;
  /** A press cannot be undone, so only the first tap of a burst counts. */
  isIrreversible?: boolean;
  elementRef?: RefObject<HTMLButtonElement | null>;
  children?: ComponentChildren;
}

export function ActionButton({ action, icon, label, testId = action, elementRef, ...props }: Props) {
  const release = () => controls.hold(action, false);
  // Pointer events, since `click` never fires while another finger holds the stick.
  function press(event: PointerEvent): void {
    event.preventDefault();
    if (props.isIrreversible && !isDeliberatePress(event)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    controls.hold(action, true);
  }
  return (
    <button
      ref={elementRef}
      class={`action ${action} ${props.class ?? ""}`}
      data-testid={testId}
      aria-label={label}
      tabIndex={-1}
      data-repeats
      onTouchStart={preventBrowserGestures}
      onPointerDown={press}
      onPointerUp={release}
      onLostPointerCapture={release}
    >
      <Icon name={icon} />
      <small>{label}</small>
      {props.children}
    </button>
  );
}

/** Without a `label`, it is named for what the dash does in a raid. */
export function DashButton({
  heroClass,
  elementRef,
  label = texts.value.buttons[heroClass].dash,
  charges = CLASS_KITS[heroClass].dash.charges,
}: Partial<Pick<Props, "elementRef" | "label">> & { heroClass: HeroClass; charges?: number }) {
  const icon = CLASS_ICONS[heroClass].dash;
  return (
    <ActionButton action="dash" {...{ icon, label, elementRef }}>
      <span class="finger">
        <Icon name="finger" />
      </span>
      {charges > 1 && (
        <span class="charges">
          {Array.from({ length: charges }, (_, pip) => (
            <i key={pip} />
          ))}
        </span>
      )}
    </ActionButton>
  );
}

const lastShownState = new WeakMap<HTMLElement, string>();

/** Shows on a dash button how far it has recharged, and when to press it. It runs on every frame, so it goes without a re-render. */
export function updateDashButton(
  button: HTMLElement,
  { dashesReady, dashCharge }: DashCharges,
  cue?: DashCue,
): void {
  const charge = dashCharge.toFixed(2);
  const gap = cue?.gap.toFixed(2) ?? "";
  const shown = [button.childElementCount, dashesReady, charge, gap, cue?.isNow].join();
  if (lastShownState.get(button) === shown) return;
  lastShownState.set(button, shown);
  button.style.setProperty("--charge", charge);
  button.style.setProperty("--gap", gap);
  button.classList.toggle("cued", !!cue);
  button.classList.toggle("now", !!cue?.isNow);
  button.classList.toggle("recharging", dashCharge < 1);
  button.classList.toggle("waiting", dashesReady === 0);
  button.querySelectorAll("i").forEach((pip, index) => pip.classList.toggle("ready", index < dashesReady));
}
