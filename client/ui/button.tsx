import type { ComponentChildren } from "preact";
import { sound } from "../audio/sound.ts";
import { isTap, suppressNextClick } from "../platform/controls/stray-press-guard.ts";
import { Icon } from "./icon.tsx";
import type { IconName } from "../platform/icon-paths.ts";

interface Props {
  onPress: () => void;
  /** `primary` is the way on: it is gold, and Enter or a gamepad's Start presses it. */
  look?: "primary" | "gold" | "plain" | "bare";
  icon?: IconName;
  /** Names a button that has no text. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** It is meant to be tapped again and again, so each tap of a burst acts. */
  repeats?: boolean;
  /** It skips an animation, so the taps that follow it in a burst do nothing else. */
  skips?: boolean;
  class?: string;
  testId?: string;
  children?: ComponentChildren;
}

/** A touch acts on `pointerup`, since `click` never fires while another finger is down. */
export function Button({ onPress, look = "plain", icon, label, pressed, disabled, testId, ...props }: Props) {
  const press = () => {
    if (disabled) return;
    sound.cue("click");
    // A press moves no focus, and a field commits only when it is left.
    document.querySelector<HTMLElement>("input:focus")?.blur();
    onPress();
  };
  const touchUp = (event: PointerEvent) => {
    if (!isTap(event)) return;
    // Or the click that follows would press again, or land on whatever this press has just opened.
    suppressNextClick(event);
    press();
  };
  return (
    <button
      type="button"
      class={`button ${look} ${props.class ?? ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-testid={testId}
      data-primary={look === "primary" || undefined}
      data-repeats={props.repeats || undefined}
      data-skips={props.skips || undefined}
      onPointerUp={touchUp}
      // A mouse leaves no focus behind, so that Space goes on attacking.
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {props.children}
    </button>
  );
}
