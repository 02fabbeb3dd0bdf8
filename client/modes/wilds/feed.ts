import { Predict, type InputHandle, type Room } from "colyseus.js";
import type { Valley } from "../../../shared/content/wilds/types.ts";
import { PATCH_MS } from "../../../shared/protocol/limits.ts";
import type { WildsRoomSchema } from "../../../shared/protocol/wilds-schema.ts";
import { BODY_FIELDS, BUTTON, NO_INTENT, type HeroBody, type Intent } from "../../../shared/raid/hero-body.ts";
import { terrainOf } from "../../../shared/wilds/ground.ts";
import { PredictedHero } from "../../net/own-hero.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";

const onFoot = (intent: Intent): Intent => ({ ...intent, buttons: intent.buttons & BUTTON.dash });
const isActive = ({ throttle, buttons }: Intent): boolean => throttle > 0 || buttons !== 0;
/** These count down in inputs. */
const isCounting = (body: HeroBody): boolean => body.dashWait + body.evasion + body.weatherWait > 0;

/** Predicts the hero on one socket, as a raid does. Unlike a raid's, a hero at rest sends nothing. */
export class WildsFeed {
  readonly own: PredictedHero;

  private readonly predict: Predict<WildsRoomSchema>;
  private readonly input: InputHandle<Intent>;
  private lastFrameAt: number | undefined;

  constructor(
    private readonly room: Room<unknown, WildsRoomSchema>,
    valley: Valley,
  ) {
    // The room patches from its tick, so the handshake could not say how often.
    room.clock.setPatchInterval?.(PATCH_MS);
    this.input = room.input<Intent>();
    Object.assign(this.input.data, NO_INTENT);
    this.predict = Predict.get(room);
    const terrain = terrainOf(valley);
    this.own = new PredictedHero(this.predict, this.input, room.state.body, () => terrain);
  }

  /** Sends the inputs that are due, however long the frame was, and returns the body to draw. */
  frame(now: number, controls: IntentSource): HeroBody {
    const { own, input } = this;
    own.pace(onFoot(controls.peek()), now - (this.lastFrameAt ?? now));
    this.lastFrameAt = now;
    let due = this.predict.tick(now + own.leadMs);
    this.followServer();
    for (; due > 0; due--) {
      const intent = onFoot(controls.take());
      const isNeeded = isCounting(own.reconciler.state) && !this.room.state.battle;
      if (isActive(intent) || isActive(input.data) || isNeeded) own.send(intent);
    }
    return own.drawn();
  }

  /** The SDK corrects a body only as inputs are acknowledged. One at rest may still be moved, or told of the weather. */
  private followServer(): void {
    const { reconciler } = this.own;
    const { body } = this.room.state;
    if (this.input.pendingCount === 0 && BODY_FIELDS.some((field) => body[field] !== reconciler.state[field]))
      reconciler.reset();
  }
}
