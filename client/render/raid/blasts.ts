import type { BlowKind } from "../../../shared/content/creatures.ts";
import { ATTACKS } from "../../../shared/content/yeti.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import type { Telegraph } from "../../../shared/raid/telegraph.ts";
import { CLEAR_ICE, type Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { easeOut, mix, ramp, TAU, toMetres, toRadians } from "../kit/maths.ts";
import { blend, DANGER, FROST, NIGHT, rgb, WHITE, type Rgb } from "../kit/palette.ts";
import { strikeLightning } from "../weather/lightning.ts";
import { above, around } from "./moment.ts";

const CURSED_ICE = rgb("#ff1a1a");

/** A crown of spikes bursts from the ground, leaning outwards, and sinks back. */
export function erupt(
  effects: Effects,
  source: Point & { id: number },
  count: number,
  radius: number,
  length: number,
  dye: Rgb,
): void {
  effects.timeline.play(0.75, (life) => {
    const out = easeOut(ramp(life, -0.03, 0.14)) * ramp(life, 1, 0.6);
    for (let spike = 0; spike < count; spike++) {
      const angle = (spike / count) * TAU + source.id;
      const size = 0.8 + 0.3 * Math.sin(spike * 2.4 + source.id);
      effects.icicle(
        around(source, angle, radius * (1.6 - 0.75 * size), -0.2),
        length * size * out,
        length * size * 0.18,
        0.3,
        angle,
        dye,
      );
    }
  });
}

function explode(effects: Effects, telegraph: Telegraph, colour: Rgb): void {
  const [centre, radius] = [above(telegraph, 0.1), toMetres(telegraph.reach)];
  effects.flare(above(telegraph, 1), radius * 2.8, blend(colour, WHITE, 0.2), 0.4);
  effects.shockwave(centre, radius, WHITE, 0.35);
  effects.stain(centre, radius * 1.15, NIGHT, 3);
  effects.timeline.play(0.45, (life) => {
    const strength = (1 - life) * effects.brilliance;
    effects.curtain(centre, radius * mix(0.95, 0.7, life), 2 + 4 * easeOut(life), colour, 0.7 * strength);
    effects.shaft(centre, radius * 1.8 * (1 - life), 11, colour, 1.6 * strength);
  });
  effects.particles.emit(SPRAYS.embers, centre, 26, radius);
}

/** Three claw marks tear across the cone. */
function rake(effects: Effects, telegraph: Telegraph): void {
  const [heading, spread, reach] = [
    toRadians(telegraph.heading),
    toRadians(telegraph.spread),
    toMetres(telegraph.reach),
  ];
  const size = reach / toMetres(ATTACKS.swipe.reach);
  effects.timeline.play(0.35, (life) => {
    const swept = spread * easeOut(ramp(life, -0.1, 0.4));
    for (const share of [0.62, 0.8, 0.98])
      effects.crescent(
        above(telegraph, 0.6),
        heading + spread - swept,
        swept,
        reach * share,
        0.7 * size,
        DANGER,
        ramp(life, 1, 0.4),
      );
  });
  for (const side of [-0.7, 0, 0.7]) {
    const at = around(telegraph, heading + spread * side, reach * 0.75, 0.2);
    effects.particles.emit(SPRAYS.powder, at, 3 * size ** 2, 0.7);
    effects.particles.emit(SPRAYS.tufts, at, 6 * size, 0.7);
  }
}

/** What each attack does as it lands. `shake` is for someone standing on it, in metres. */
export const BLASTS: Record<
  BlowKind,
  { shake: number; play: (effects: Effects, telegraph: Telegraph) => void }
> = {
  swipe: { shake: 0.14, play: rake },
  maul: { shake: 0.04, play: rake },
  rake: { shake: 0.04, play: rake },
  lunge: {
    shake: 0.03,
    play: (effects, telegraph) => effects.particles.emit(SPRAYS.shade, above(telegraph, 0.8), 6, 0.5),
  },
  dive: {
    shake: 0.12,
    play(effects, telegraph) {
      const [centre, radius] = [above(telegraph, 0.2), toMetres(telegraph.reach)];
      effects.shockwave(centre, radius * 1.5, WHITE, 0.4);
      effects.particles.emit(SPRAYS.powder, centre, 6, radius);
      effects.particles.emit(SPRAYS.tufts, above(telegraph, 1), 12, radius);
    },
  },
  lightning: {
    shake: 0.3,
    play: (effects, telegraph) =>
      strikeLightning(effects, above(telegraph), toMetres(telegraph.reach), telegraph.id),
  },
  spell: {
    shake: 0.25,
    play(effects, telegraph) {
      const radius = toMetres(telegraph.reach);
      explode(effects, telegraph, DANGER);
      erupt(effects, telegraph, 9, radius * 0.55, 2.3, CURSED_ICE);

      effects.particles.emit(SPRAYS.smoke, above(telegraph, 0.6), 3, radius * 0.7);
      effects.particles.emit(SPRAYS.hellfire, above(telegraph, 0.4), 24, radius * 0.8);
    },
  },
  leap: {
    shake: 0.4,
    play(effects, telegraph) {
      const [centre, radius] = [above(telegraph, 0.2), toMetres(telegraph.reach)];
      effects.shockwave(centre, radius * 1.5, WHITE, 0.6);
      effects.stain(centre, radius * 1.2, NIGHT, 4);
      erupt(effects, telegraph, 16, radius * 0.8, 1.7, CLEAR_ICE);
      effects.particles.emit(SPRAYS.powder, centre, 20, radius);
      effects.particles.emit(SPRAYS.ice, centre, 26, radius);
    },
  },
  charge: {
    shake: 0.15,
    play: (effects, telegraph) => effects.particles.emit(SPRAYS.powder, above(telegraph, 0.3), 10, 1.5),
  },
  shards: {
    shake: 0.08,
    play(effects, telegraph) {
      const centre = above(telegraph, 0.2);
      effects.shockwave(centre, toMetres(telegraph.reach), FROST, 0.35);
      erupt(effects, telegraph, 4, 0.25, 1.3, CLEAR_ICE);
      effects.particles.emit(SPRAYS.ice, centre, 8, 0.4);
    },
  },
  ring: {
    shake: 0.2,
    play(effects, telegraph) {
      effects.flare(above(telegraph, 3), 10, DANGER, 0.4);
      effects.particles.emit(SPRAYS.embers, above(telegraph, 1), 30, 2.5);
    },
  },
  mark: {
    shake: 0.3,
    play(effects, telegraph) {
      explode(effects, telegraph, FROST);
      erupt(effects, telegraph, 12, toMetres(telegraph.reach) * 0.9, 1.2, CLEAR_ICE);
      effects.particles.emit(SPRAYS.sparkle, above(telegraph, 1), 24, 2);
    },
  },
};
