import { ORIGIN, type Point } from "../../shared/math/geometry.ts";

export type Device = "touch" | "keyboard" | "gamepad";
export type Action = "attack" | "dash";

/** What one device is holding. The stick is at most 1 long, with y towards the bottom of the screen. */
export interface Hands {
  stick: Point;
  attack: boolean;
  dash: boolean;
}

export const emptyHands = (): Hands => ({ stick: ORIGIN, attack: false, dash: false });
