import { RUNE } from "../../../shared/content/classes.ts";
import { advance, QUARTER_TURN } from "../../../shared/math/geometry.ts";
import { seconds } from "../../../shared/math/units.ts";
import { covers } from "../../../shared/raid/telegraph.ts";
import type { RaidFrame, Rune } from "../../../shared/view/frame.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { easeOut, ramp, TAU, toMetres } from "../kit/maths.ts";
import { HEALING, rgb } from "../kit/palette.ts";
import { above, around, type Moment } from "./moment.ts";

const PETALS = 5;
const LEAF = rgb("#2fd68f");

const THREATENED_OPACITY = 0.3;

/** Under a telegraph a rune fades: its green would dull the red, and invite a hero to stay. */
function isThreatened(rune: Rune, { telegraphs, tick }: RaidFrame): boolean {
  const rim = [0, 1, 2, 3].map((quarter) => advance(rune, quarter * QUARTER_TURN, RUNE.radius * 0.7));
  const coming = telegraphs.filter(({ blastTick, shape }) => tick < blastTick && shape !== "ring");
  return coming.some((telegraph) => [rune, ...rim].some((point) => covers(telegraph, point)));
}

/** A green flower that opens at once and then runs down. Nothing in it is red, sharp or filling up, as a danger is. */
export function drawRunes({ circles, particles }: Effects, { frame, deltaSeconds }: Moment): void {
  for (const rune of frame.runes) {
    const age = Math.max(0, frame.tick - rune.startTick);
    const [centre, left] = [above(rune, 0.1), 1 - age / RUNE.ticks];
    const radius = toMetres(RUNE.radius) * easeOut(ramp(age, -1, seconds(0.3)));
    const opacity = ramp(left, 0, 0.08) * (isThreatened(rune, frame) ? THREATENED_OPACITY : 1);
    const pulse = 1 - (age % RUNE.pulseTicks) / RUNE.pulseTicks;
    circles.add(centre, {
      radius,
      band: radius,
      feather: 0.9,
      colour: LEAF,
      opacity: (0.3 + 0.1 * pulse) * opacity,
    });
    circles.add(centre, { radius, band: 0.1, sweep: left, colour: HEALING, opacity });
    for (let petal = 0; petal < PETALS; petal++) {
      const at = around(rune, (petal / PETALS) * TAU + age / 70, radius * 0.4);
      circles.add(at, {
        radius: radius * 0.4,
        band: 0.22,
        feather: 0.8,
        colour: HEALING,
        opacity: 0.6 * opacity,
      });
    }
    particles.emit(SPRAYS.crosses, centre, 4 * opacity * deltaSeconds, radius * 0.8);
  }
}
