import type { Vector2Like } from "three";
import { mix } from "../kit/maths.ts";
import type { Shot } from "../stage/camera-rig.ts";
import { fitShot, type Room } from "../stage/fit.ts";
import { tallnessOf } from "./formation.ts";

/** The CSS pixels that a player's interface covers. Its tools, on the right, are above the fighters on a tall screen. */
export const MARGINS = { top: 56, bottom: 96, left: 8, right: 54 };
const LENS = 34;

/** High enough that nobody in a ring of so many slots hides anybody. */
export const pitchFor = (size: Vector2Like, slots: number): number =>
  mix(0.2, 0.3, tallnessOf(size)) + (slots > 1 ? mix(0.07, 0.42, tallnessOf(size)) : 0);

/** A player's view of the ring, with every room clear of the interface. */
export function frameRooms(rooms: readonly Room[], size: Vector2Like, slots: number): Shot {
  const angle = { pitch: pitchFor(size, slots), yaw: 0, lens: LENS, pivot: { x: 0, y: 0, z: 0 }, closest: 0 };
  const right = mix(MARGINS.right, MARGINS.left, tallnessOf(size));
  return fitShot(rooms, angle, size, { ...MARGINS, right });
}
