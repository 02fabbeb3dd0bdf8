import { dampFactor } from "../kit/maths.ts";

/** A three-quarter view, towards the light. */
const FIRST_YAW = -0.8;
/** In radians a second. */
const DRIFT = 0.3;
const RADIANS_PER_PIXEL = 0.012;
/** After a drag, the model stays as it was left for this long. */
const PAUSE_SECONDS = 3;

/** Which way the model looks: it drifts round, and follows a finger or a mouse. */
export class TurntableControl {
  yaw = FIRST_YAW;
  drifts = true;
  private speed = 0;
  private pause = 0;
  private grip?: { pointerId: number; clientX: number };

  constructor(canvas: HTMLCanvasElement) {
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.grip = event;
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.grip?.pointerId) return;
      this.yaw += (event.clientX - this.grip.clientX) * RADIANS_PER_PIXEL;
      this.grip = event;
    });
    // Also when the browser takes the touch over, to scroll the page.
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (pointerId === this.grip?.pointerId) this.grip = undefined;
    });
  }

  reset(): void {
    this.yaw = FIRST_YAW;
  }

  advance(deltaSeconds: number): void {
    this.pause = this.grip ? PAUSE_SECONDS : this.pause - deltaSeconds;
    const still = !this.drifts || this.pause > 0;
    this.speed = still ? 0 : this.speed + (DRIFT - this.speed) * dampFactor(1.5, deltaSeconds);
    this.yaw += this.speed * deltaSeconds;
  }
}
