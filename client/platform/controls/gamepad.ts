import { ORIGIN } from "../../../shared/math/geometry.ts";
import { readDigitalInput, type HeldInput } from "./held-input.ts";

/** In the standard layout: A or the right trigger; B, X or the right bumper; Y or Start; the cross. */
const BUTTONS = {
  attack: [0, 7],
  dash: [1, 2, 5],
  confirm: [3, 9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};
/** Worn sticks never quite return to their centre. */
const DEAD_ZONE = 0.22;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers keep gamepads from pages served over plain http.
    return [];
  }
}

export function readGamepads(): HeldInput & { confirm: boolean } {
  const pads = connectedPads();
  const isHeld = (indexes: number[]) =>
    pads.some((pad) => indexes.some((index) => pad.buttons[index]?.pressed));
  const buttons = readDigitalInput(BUTTONS, isHeld);
  const sticks = [...pads.map(({ axes: [x = 0, y = 0] }) => ({ x, y })), buttons.stick];
  return {
    ...buttons,
    stick: sticks.find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? ORIGIN,
    confirm: isHeld(BUTTONS.confirm),
  };
}
