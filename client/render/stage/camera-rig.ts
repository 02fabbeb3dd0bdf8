import { MathUtils, Vector3, type PerspectiveCamera } from "three";
import { dampFactor, lerp, lerpAngle } from "../kit/maths.ts";

export interface CameraShot {
  /** The point in the middle of the picture. */
  x: number;
  y: number;
  z: number;
  /** How many metres the picture's height takes in, at that point. */
  span: number;
  /** Radians: looking down, and orbiting to the right. */
  pitch: number;
  yaw: number;
  /** The vertical field of view, in degrees. */
  lens: number;
}

/** What a spectator's camera asks of the rig, in place of the scene's own shots. */
export interface CameraCommand {
  shot: CameraShot;
  /** It is taken up at once. */
  cut: boolean;
  /** Scales how fast the camera glides to it. */
  agility: number;
}

const GLIDE_RATES: Record<keyof CameraShot, number> = {
  x: 6,
  y: 6,
  z: 6,
  span: 2.5,
  pitch: 4,
  yaw: 4,
  lens: 4,
};
const SHOT_FIELDS = Object.keys(GLIDE_RATES) as (keyof CameraShot)[];

/** Glides a camera towards the shot that it is given, and shakes it. */
export class CameraRig {
  readonly focus = new Vector3();
  private shot: CameraShot | undefined;
  private tremor = 0;
  private clock = 0;

  constructor(private readonly camera: PerspectiveCamera) {}

  /** `strength` is in metres. Shakes do not add up: the strongest wins. */
  shake(strength: number): void {
    this.tremor = Math.max(this.tremor, strength);
  }

  /** The next shot is taken up at once. */
  cut(): void {
    this.shot = undefined;
  }

  obey({ shot, cut, agility }: CameraCommand, deltaSeconds: number, steady: boolean): void {
    if (cut) this.cut();
    this.update(shot, deltaSeconds, steady, agility);
  }

  update(wanted: CameraShot, deltaSeconds: number, steady: boolean, agility = 1): void {
    const shot = (this.shot ??= { ...wanted });
    for (const field of SHOT_FIELDS) {
      const share = dampFactor(GLIDE_RATES[field] * agility, deltaSeconds);
      shot[field] = (field === "yaw" ? lerpAngle : lerp)(shot[field], wanted[field], share);
    }
    this.clock += deltaSeconds;
    this.tremor *= steady ? 0 : 1 - dampFactor(7, deltaSeconds);

    const { camera } = this;
    const distance = shot.span / 2 / Math.tan(MathUtils.degToRad(shot.lens / 2));
    camera.position.copy(this.focus.set(shot.x, shot.y, shot.z));
    camera.rotation.set(-shot.pitch, shot.yaw, 0, "YXZ");
    camera.translateZ(distance);
    camera.translateX(this.tremor * Math.sin(this.clock * 53) * 0.6);
    camera.translateY(this.tremor * Math.cos(this.clock * 67));
    camera.fov = shot.lens;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
