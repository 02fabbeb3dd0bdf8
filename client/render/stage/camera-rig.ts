import { MathUtils, Vector3, type PerspectiveCamera } from "three";
import { dampFactor, lerp, lerpAngle } from "../primitives/maths.ts";

export interface CameraShot {
  /** The point in the middle of the view. */
  x: number;
  y: number;
  z: number;
  /** The view's height in metres, at that point. */
  span: number;
  /** Radians: looking down, and orbiting to the right. */
  pitch: number;
  yaw: number;
  /** The vertical field of view, in degrees. */
  fov: number;
}

/** What a spectator's camera asks of the rig, instead of the scene's own shots. */
export interface CameraCommand {
  shot: CameraShot;
  /** Jumps to the shot, with no glide. */
  cut: boolean;
  /** Scales how fast the camera glides to it. */
  glideSpeed: number;
}

const GLIDE_RATES: Record<keyof CameraShot, number> = {
  x: 6,
  y: 6,
  z: 6,
  span: 2.5,
  pitch: 4,
  yaw: 4,
  fov: 4,
};
const SHOT_FIELDS = Object.keys(GLIDE_RATES) as (keyof CameraShot)[];

/** Glides a camera towards the shot that it is given, and shakes it. */
export class CameraRig {
  readonly focus = new Vector3();
  private shot: CameraShot | undefined;
  private shakeMetres = 0;
  private clock = 0;

  constructor(private readonly camera: PerspectiveCamera) {}

  /** `strength` is in metres. Shakes do not add up: the strongest wins. */
  shake(strength: number): void {
    this.shakeMetres = Math.max(this.shakeMetres, strength);
  }

  /** Jumps to the next shot, with no glide. */
  cut(): void {
    this.shot = undefined;
  }

  follow({ shot, cut, glideSpeed }: CameraCommand, deltaSeconds: number, noShake: boolean): void {
    if (cut) this.cut();
    this.update(shot, deltaSeconds, noShake, glideSpeed);
  }

  update(wanted: CameraShot, deltaSeconds: number, noShake: boolean, glideSpeed = 1): void {
    const shot = (this.shot ??= { ...wanted });
    for (const field of SHOT_FIELDS) {
      const share = dampFactor(GLIDE_RATES[field] * glideSpeed, deltaSeconds);
      shot[field] = (field === "yaw" ? lerpAngle : lerp)(shot[field], wanted[field], share);
    }
    this.clock += deltaSeconds;
    this.shakeMetres *= noShake ? 0 : 1 - dampFactor(7, deltaSeconds);

    const { camera } = this;
    const distance = shot.span / 2 / Math.tan(MathUtils.degToRad(shot.fov / 2));
    camera.position.copy(this.focus.set(shot.x, shot.y, shot.z));
    camera.rotation.set(-shot.pitch, shot.yaw, 0, "YXZ");
    camera.translateZ(distance);
    camera.translateX(this.shakeMetres * Math.sin(this.clock * 53) * 0.6);
    camera.translateY(this.shakeMetres * Math.cos(this.clock * 67));
    camera.fov = shot.fov;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
