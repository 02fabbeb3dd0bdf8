import type { InputHandle, Predict, Reconciler } from "colyseus.js";
import { metres, TICK_MS } from "../../shared/math/units.ts";
import { isInvulnerable, type HeroBody, type HeroInput } from "../../shared/raid/hero-movement.ts";

/** A correction fades over about this long. One longer than `SNAP` is a new round, and is not eased. */
const SMOOTHING_MS = 80;
const SNAP = metres(3);

/** The player's own hero: moved at once by the shared step, and set right if the server disagrees. */
export class PredictedHero<Body extends HeroBody = HeroBody> {
  readonly reconciler: Reconciler<Body, HeroInput>;

  /**
   * How far the input clock runs ahead of real time. Setting off borrows one step, so that the hero moves on the
   * next frame rather than at the next tick. Standing still pays it back, so the rate of inputs stays the same.
   */
  leadMs = 0;
  private sinceStepMs = 0;

  constructor(
    predict: Predict,
    private readonly input: InputHandle<HeroInput>,
    synced: Body,
    fields: readonly (keyof Body & string)[],
    /** Returns the step for what is around the body now. */
    stepNow: () => (body: Body, intent: HeroInput) => void,
  ) {
    this.reconciler = predict.reconciler(synced, {
      input,
      fields,
      smoothMs: SMOOTHING_MS,
      snap: SNAP,
      // A replayed step must meet whatever blocks it where the first run of it did.
      step: (context, body, intent) => (context.memo(stepNow) ?? stepNow())(body, intent),
    });
  }

  /** Call each frame, before the predictor's tick. */
  pace(intent: HeroInput, deltaMs: number): void {
    const body = this.reconciler.state;
    this.sinceStepMs += deltaMs;
    if (intent.throttle > 0 || intent.buttons !== 0) this.leadMs = TICK_MS;
    else if (this.input.data.throttle === 0 && body.combo === 0 && !isInvulnerable(body)) {
      this.leadMs = Math.max(0, this.leadMs - deltaMs / 2);
    }
  }

  send(intent: HeroInput): void {
    Object.assign(this.input.data, intent);
    this.input.send();
    this.sinceStepMs = 0;
  }

  /** The body to draw, between two steps. */
  drawn(): Body {
    const { reconciler } = this;
    const swingTick = reconciler.state.swingTick + Math.min(0.99, this.sinceStepMs / TICK_MS);
    return { ...reconciler.state, x: reconciler.value("x"), y: reconciler.value("y"), swingTick };
  }
}
