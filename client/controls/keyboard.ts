import type { Action, Hands } from "./hands.ts";

/** By physical position, so that WASD and ZQSD are the same four keys. */
const KEYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  attack: ["Space", "KeyJ"],
  dash: ["ShiftLeft", "ShiftRight", "KeyK"],
};

export const isBound = (code: string): boolean => Object.values(KEYS).some((codes) => codes.includes(code));

export const actionOfKey = (code: string): Action | undefined =>
  (["attack", "dash"] as const).find((action) => KEYS[action].includes(code));

export function keyboardHands(held: ReadonlySet<string>): Hands {
  const isHeld = (codes: string[]) => codes.some((code) => held.has(code));
  const axis = (less: string[], more: string[]) => Number(isHeld(more)) - Number(isHeld(less));
  return {
    stick: { x: axis(KEYS.left, KEYS.right), y: axis(KEYS.up, KEYS.down) },
    attack: isHeld(KEYS.attack),
    dash: isHeld(KEYS.dash),
  };
}
