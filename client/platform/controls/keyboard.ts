import { readDigitalInput, type ButtonAction, type HeldInput } from "./held-input.ts";

/** By physical position, so that WASD and ZQSD are the same four keys. */
const KEYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  attack: ["Space", "KeyJ"],
  dash: ["ShiftLeft", "ShiftRight", "KeyK"],
};

export const isBoundKey = (code: string): boolean =>
  Object.values(KEYS).some((codes) => codes.includes(code));

export const actionOfKey = (code: string): ButtonAction | undefined =>
  (["attack", "dash"] as const).find((action) => KEYS[action].includes(code));

export const readKeyboard = (held: ReadonlySet<string>): HeldInput =>
  readDigitalInput(KEYS, (codes) => codes.some((code) => held.has(code)));
