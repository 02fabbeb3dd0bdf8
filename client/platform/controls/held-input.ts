import { ORIGIN, type Point } from "../../../shared/math/geometry.ts";

export type InputDevice = "touch" | "keyboard" | "gamepad";
export type ButtonAction = "attack" | "dash";

/** What one device is holding. The stick is at most 1 long, with y towards the bottom of the screen. */
export interface HeldInput {
  stick: Point;
  attack: boolean;
  dash: boolean;
}

export const noHeldInput = (): HeldInput => ({ stick: ORIGIN, attack: false, dash: false });

/** Reads keys or buttons, which are either held or not, through the bindings of their device. */
export function readDigitalInput<Binding>(
  bindings: Record<ButtonAction | "up" | "down" | "left" | "right", Binding>,
  isHeld: (binding: Binding) => boolean,
): HeldInput {
  const axis = (less: Binding, more: Binding) => Number(isHeld(more)) - Number(isHeld(less));
  return {
    stick: { x: axis(bindings.left, bindings.right), y: axis(bindings.up, bindings.down) },
    attack: isHeld(bindings.attack),
    dash: isHeld(bindings.dash),
  };
}
