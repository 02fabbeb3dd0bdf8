import { HEALING_RUNE } from "../../../shared/content/hero-attack-and-dash.ts";
import { moveAlong, QUARTER_TURN } from "../../../shared/math/geometry.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { telegraphCovers } from "../../../shared/raid/telegraph.ts";
import type { RaidFrame, Rune } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { easeOut, inverseLerp, TAU, toMetres } from "../primitives/maths.ts";
import { HEALING_GREEN, hexToRgb } from "../primitives/palette.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "./render-context.ts";

const PETALS = 5;
const LEAF = hexToRgb("#2fd68f");

const THREATENED_OPACITY = 0.3;

/** Under a telegraph a rune fades: its green would dull the red, and invite a hero to stay. */
function isThreatened(rune: Rune, { telegraphs, tick }: RaidFrame): boolean {
  const rim = [0, 1, 2, 3].map((quarter) =>
    moveAlong(rune, quarter * QUARTER_TURN, HEALING_RUNE.radius * 0.7),
  );
  const coming = telegraphs.filter(({ blastTick, shape }) => tick < blastTick && shape !== "ring");
  return coming.some((telegraph) => [rune, ...rim].some((point) => telegraphCovers(telegraph, point)));
}

/** A green flower that opens at once and then counts down. Unlike a telegraph, it is not red, sharp or filling up. */
export function drawHealingRunes(
  { circles, particles }: VisualEffects,
  { frame, deltaSeconds }: RaidRenderContext,
): void {
  for (const rune of frame.runes) {
    const age = Math.max(0, frame.tick - rune.startTick);
    const [centre, left] = [toScenePoint(rune, 0.1), 1 - age / HEALING_RUNE.ticks];
    const radius = toMetres(HEALING_RUNE.radius) * easeOut(inverseLerp(age, -1, secondsToTicks(0.3)));
    const opacity = inverseLerp(left, 0, 0.08) * (isThreatened(rune, frame) ? THREATENED_OPACITY : 1);
    const pulse = 1 - (age % HEALING_RUNE.pulseTicks) / HEALING_RUNE.pulseTicks;
    circles.add(centre, {
      radius,
      band: radius,
      feather: 0.9,
      colour: LEAF,
      opacity: (0.3 + 0.1 * pulse) * opacity,
    });
    circles.add(centre, { radius, band: 0.1, sweep: left, colour: HEALING_GREEN, opacity });
    for (let petal = 0; petal < PETALS; petal++) {
      const at = scenePointAround(rune, (petal / PETALS) * TAU + age / 70, radius * 0.4);
      circles.add(at, {
        radius: radius * 0.4,
        band: 0.22,
        feather: 0.8,
        colour: HEALING_GREEN,
        opacity: 0.6 * opacity,
      });
    }
    particles.emit(PARTICLE_PRESETS.crosses, centre, 4 * opacity * deltaSeconds, radius * 0.8);
  }
}
