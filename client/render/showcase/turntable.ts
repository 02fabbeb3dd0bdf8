import { dampFactor } from "../primitives/maths.ts";

/** A three-quarter view, towards the light. */
const FIRST_YAW = -0.8;
/** In radians a second. */
const DRIFT = 0.3;
const RADIANS_PER_PIXEL = 0.012;
/** After a drag, the model stays as it was left for this long. */
const PAUSE_SECONDS = 3;

/** The model's yaw: it rotates by itself, and follows a finger or a mouse. */
export class TurntableControl {
  yaw = FIRST_YAW;
  autoRotates = true;
  private speed = 0;
  private pause = 0;
  private drag?: { pointerId: number; clientX: number };

  constructor(canvas: HTMLCanvasElement) {
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.drag = event;
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.drag?.pointerId) return;
      this.yaw += (event.clientX - this.drag.clientX) * RADIANS_PER_PIXEL;
      this.drag = event;
    });
    // Also when the browser takes the touch over, to scroll the page.
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (pointerId === this.drag?.pointerId) this.drag = undefined;
    });
  }

  reset(): void {
    this.yaw = FIRST_YAW;
  }

  advance(deltaSeconds: number): void {
    this.pause = this.drag ? PAUSE_SECONDS : this.pause - deltaSeconds;
    const still = !this.autoRotates || this.pause > 0;
    this.speed = still ? 0 : this.speed + (DRIFT - this.speed) * dampFactor(1.5, deltaSeconds);
    this.yaw += this.speed * deltaSeconds;
  }
}
