import { digitalHands, type Action, type Hands } from "./hands.ts";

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

export const keyboardHands = (held: ReadonlySet<string>): Hands =>
  digitalHands(KEYS, (codes) => codes.some((code) => held.has(code)));
