import type { Vector2Like } from "three";
import { lerp } from "../primitives/maths.ts";
import type { CameraShot } from "../stage/camera-rig.ts";
import { fitCameraShot, type FramingBounds } from "../stage/fit-shot.ts";
import { portraitFactor } from "./formation.ts";

/** The CSS pixels that a player's interface covers. Its tools, on the right, are above the fighters on a tall screen. */
export const BATTLE_HUD_MARGINS = { top: 56, bottom: 96, left: 8, right: 54 };
const FOV = 34;

/** Steep enough that no fighter hides another. */
export const battleCameraPitch = (size: Vector2Like, slots: number): number =>
  lerp(0.2, 0.3, portraitFactor(size)) + (slots > 1 ? lerp(0.07, 0.42, portraitFactor(size)) : 0);

/** A player's view of the ring, with all the bounds clear of the interface. */
export function fitBattleShot(
  bounds: readonly FramingBounds[],
  size: Vector2Like,
  slots: number,
): CameraShot {
  const angle = {
    pitch: battleCameraPitch(size, slots),
    yaw: 0,
    fov: FOV,
    pivot: { x: 0, y: 0, z: 0 },
    closest: 0,
  };
  const right = lerp(BATTLE_HUD_MARGINS.right, BATTLE_HUD_MARGINS.left, portraitFactor(size));
  return fitCameraShot(bounds, angle, size, { ...BATTLE_HUD_MARGINS, right });
}
