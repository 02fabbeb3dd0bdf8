import { COMBO } from "../../../shared/content/hero.ts";
import type { HeroFrame } from "../../../shared/view/frame.ts";
import type { Effects } from "../effects/effects.ts";
import { rgb, WHITE } from "../kit/palette.ts";
import { above, type Moment } from "./moment.ts";

const ALLY_DAMAGE = rgb("#c3d1ea");
/** Seven allies land some twenty blows a second. Theirs are added up, and shown no more often than this. */
const ALLY_GAP_SECONDS = 0.22;
/** Successive numbers fly off this many pixels to the side, so that each has room to be read. */
const OWN_LANES = [-38, 38, -14, 46, -46, 14];
const ALLY_LANES = [-62, 58, -44, 72, -76, 42];

/** The numbers for damage done to the Yeti: large for the viewer's own blows, small and sparse for the rest. */
export class DamageNumbers {
  /** By seat, in the order that they began to wait. */
  private readonly waiting = new Map<number, number>();
  private lastAllyClock = -Infinity;
  private ownShown = 0;
  private alliesShown = 0;

  constructor(private readonly effects: Effects) {}

  add(hero: HeroFrame, amount: number, { own, frame }: Moment): void {
    if (hero !== own) {
      this.waiting.set(hero.seat, amount + (this.waiting.get(hero.seat) ?? 0));
      return;
    }
    const lane = OWN_LANES[this.ownShown++ % OWN_LANES.length] ?? 0;
    // Above the hero's head or the Yeti's shoulders, whichever is higher on screen: never over the hero.
    const at = hero.y < frame.yeti.y ? above(hero, 3.8) : above({ x: hero.x, y: frame.yeti.y }, 3);
    this.effects.number(at, `${amount}`, hero.combo === COMBO.length ? 31 : 23, WHITE, lane);
  }

  draw({ frame, clock, jumped }: Moment): void {
    if (jumped) this.waiting.clear();
    const [next] = this.waiting;
    if (!next || clock - this.lastAllyClock < ALLY_GAP_SECONDS) return;
    const [seat, amount] = next;
    this.waiting.delete(seat);
    this.lastAllyClock = clock;
    const lane = ALLY_LANES[this.alliesShown++ % ALLY_LANES.length] ?? 0;
    const at = above({ x: frame.yeti.x + lane * 58, y: frame.yeti.y }, 2.6 + (this.alliesShown % 3) * 0.9);
    this.effects.number(at, `${amount}`, 13, ALLY_DAMAGE, lane / 3);
  }
}
