import { ORIGIN, type Point } from "../../../shared/math/geometry.ts";

export type Device = "touch" | "keyboard" | "gamepad";
export type Action = "attack" | "dash";

/** What one device is holding. The stick is at most 1 long, with y towards the bottom of the screen. */
export interface Hands {
  stick: Point;
  attack: boolean;
  dash: boolean;
}

export const emptyHands = (): Hands => ({ stick: ORIGIN, attack: false, dash: false });

/** Reads keys or buttons, which are either held or not, through the bindings of their device. */
export function digitalHands<Binding>(
  bindings: Record<Action | "up" | "down" | "left" | "right", Binding>,
  isHeld: (binding: Binding) => boolean,
): Hands {
  const axis = (less: Binding, more: Binding) => Number(isHeld(more)) - Number(isHeld(less));
  return {
    stick: { x: axis(bindings.left, bindings.right), y: axis(bindings.up, bindings.down) },
    attack: isHeld(bindings.attack),
    dash: isHeld(bindings.dash),
  };
}
