import { Predict, type InputHandle, type Room } from "colyseus.js";
import type { Valley } from "../../../shared/content/wilds/types.ts";
import { PATCH_MS } from "../../../shared/protocol/limits.ts";
import type { WildsRoomSchema } from "../../../shared/protocol/wilds-schema.ts";
import {
  BUTTON,
  HERO_BODY_FIELDS,
  NEUTRAL_INPUT,
  type HeroBody,
  type HeroInput,
} from "../../../shared/raid/hero-movement.ts";
import { stepWalker } from "../../../shared/wilds/walker-collision.ts";
import { PredictedHero } from "../../net/predicted-hero.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";

const withoutAttack = (intent: HeroInput): HeroInput => ({
  ...intent,
  buttons: intent.buttons & BUTTON.dash,
});
const isActive = ({ throttle, buttons }: HeroInput): boolean => throttle > 0 || buttons !== 0;
/** These count down in inputs. */
const hasRunningTimer = (body: HeroBody): boolean => body.dashWait + body.evasion + body.weatherWait > 0;

/** Predicts the hero on one socket, as a raid does. Unlike a raid's, a hero at rest sends nothing. */
export class WildsFeed {
  readonly own: PredictedHero;

  private readonly predict: Predict<WildsRoomSchema>;
  private readonly input: InputHandle<HeroInput>;
  private lastFrameAt: number | undefined;

  constructor(
    private readonly room: Room<unknown, WildsRoomSchema>,
    valley: Valley,
  ) {
    // The room patches from its tick, so the handshake could not say how often.
    room.clock.setPatchInterval?.(PATCH_MS);
    this.input = room.input<HeroInput>();
    Object.assign(this.input.data, NEUTRAL_INPUT);
    this.predict = Predict.get(room);
    const step = (body: HeroBody, intent: HeroInput) => stepWalker(valley, body, intent);
    this.own = new PredictedHero<HeroBody>(
      this.predict,
      this.input,
      room.state.body,
      HERO_BODY_FIELDS,
      () => step,
    );
  }

  /** Sends the inputs that are due, however long the frame was, and returns the body to draw. */
  frame(now: number, controls: IntentSource): HeroBody {
    const { own, input } = this;
    own.pace(withoutAttack(controls.peek()), now - (this.lastFrameAt ?? now));
    this.lastFrameAt = now;
    let due = this.predict.tick(now + own.leadMs);
    this.followServer();
    for (; due > 0; due--) {
      const intent = withoutAttack(controls.take());
      const isNeeded = hasRunningTimer(own.reconciler.state) && !this.room.state.battle;
      if (isActive(intent) || isActive(input.data) || isNeeded) own.send(intent);
    }
    return own.drawn();
  }

  /** The SDK corrects a body only as inputs are acknowledged. One at rest may still be moved, or told of the weather. */
  private followServer(): void {
    const { reconciler } = this.own;
    const { body } = this.room.state;
    if (
      this.input.pendingCount === 0 &&
      HERO_BODY_FIELDS.some((field) => body[field] !== reconciler.state[field])
    )
      reconciler.reset();
  }
}
