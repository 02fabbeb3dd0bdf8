import { dampFactor, TAU } from "./maths.ts";

/** In metres a second. Anything faster was a teleport. */
const TELEPORT_SPEED = 40;

/** Measures how a creature moves from frame to frame, so that its steps match the ground it covers. */
export class GaitTracker {
  /** Goes once round for every two steps. */
  phase = 0;
  speed = 0;
  /** The direction of travel, as a yaw. */
  course = 0;
  /** A foot came down on this frame. */
  stepped = false;
  private x = Infinity;
  private z = Infinity;

  constructor(private readonly metresPerCycle: number) {}

  track(x: number, z: number, deltaSeconds: number): void {
    const covered = Math.hypot(x - this.x, z - this.z);
    const before = this.phase;
    if (covered < TELEPORT_SPEED * deltaSeconds) {
      this.speed += (covered / deltaSeconds - this.speed) * dampFactor(12, deltaSeconds);
      this.phase += (covered / this.metresPerCycle) * TAU;
      if (covered > 0) this.course = Math.atan2(x - this.x, z - this.z);
    }
    this.stepped = Math.cos(before) * Math.cos(this.phase) < 0;
    this.x = x;
    this.z = z;
  }
}
