import type { Point } from "../../../shared/math/geometry.ts";
import type { Telegraph } from "../../../shared/raid/telegraph.ts";
import { ICICLE_COLOUR, type VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { easeOut, headingToRadians, inverseLerp, lerp, TAU, toMetres } from "../primitives/maths.ts";
import {
  DANGER_RED,
  FROST_BLUE,
  hexToRgb,
  lerpColour,
  NIGHT_BLUE,
  WHITE,
  type Rgb,
} from "../primitives/palette.ts";
import { playLightningStrike } from "../weather/lightning.ts";
import { scenePointAround, toScenePoint } from "./render-context.ts";

const CURSED_ICE = hexToRgb("#ff1a1a");

/** A crown of spikes bursts from the ground, leaning outwards, and sinks back. */
export function playSpikeBurst(
  effects: VisualEffects,
  source: Point & { id: number },
  count: number,
  radius: number,
  length: number,
  dye: Rgb,
): void {
  effects.timeline.play(0.75, (life) => {
    const out = easeOut(inverseLerp(life, -0.03, 0.14)) * inverseLerp(life, 1, 0.6);
    for (let spike = 0; spike < count; spike++) {
      const angle = (spike / count) * TAU + source.id;
      const size = 0.8 + 0.3 * Math.sin(spike * 2.4 + source.id);
      effects.icicle(
        scenePointAround(source, angle, radius * (1.6 - 0.75 * size), -0.2),
        length * size * out,
        length * size * 0.18,
        0.3,
        angle,
        dye,
      );
    }
  });
}

function playExplosion(effects: VisualEffects, telegraph: Telegraph, colour: Rgb): void {
  const [centre, radius] = [toScenePoint(telegraph, 0.1), toMetres(telegraph.reach)];
  effects.flare(toScenePoint(telegraph, 1), radius * 2.8, lerpColour(colour, WHITE, 0.2), 0.4);
  effects.shockwave(centre, radius, WHITE, 0.35);
  effects.stain(centre, radius * 1.15, NIGHT_BLUE, 3);
  effects.timeline.play(0.45, (life) => {
    const strength = (1 - life) * effects.flashScale;
    effects.curtain(centre, radius * lerp(0.95, 0.7, life), 2 + 4 * easeOut(life), colour, 0.7 * strength);
    effects.shaft(centre, radius * 1.8 * (1 - life), 11, colour, 1.6 * strength);
  });
  effects.particles.emit(PARTICLE_PRESETS.embers, centre, 26, radius);
}

/** Three claw marks tear across the cone. */
function playClawMarks(effects: VisualEffects, telegraph: Telegraph): void {
  const [heading, spread, reach] = [
    headingToRadians(telegraph.heading),
    headingToRadians(telegraph.spread),
    toMetres(telegraph.reach),
  ];
  const size = reach / 5;
  effects.timeline.play(0.35, (life) => {
    const swept = spread * easeOut(inverseLerp(life, -0.1, 0.4));
    for (const share of [0.62, 0.8, 0.98])
      effects.crescent(
        toScenePoint(telegraph, 0.6),
        heading + spread - swept,
        swept,
        reach * share,
        0.7 * size,
        DANGER_RED,
        inverseLerp(life, 1, 0.4),
      );
  });
  for (const side of [-0.7, 0, 0.7]) {
    const at = scenePointAround(telegraph, heading + spread * side, reach * 0.75, 0.2);
    effects.particles.emit(PARTICLE_PRESETS.powder, at, 3 * size ** 2, 0.7);
    effects.particles.emit(PARTICLE_PRESETS.tufts, at, 6 * size, 0.7);
  }
}

/** What each attack does as it lands. `shake` is for someone standing on it, in metres. */
export const BLAST_EFFECTS: Record<
  string,
  { shake: number; play: (effects: VisualEffects, telegraph: Telegraph) => void }
> = {
  swipe: { shake: 0.14, play: playClawMarks },
  maul: { shake: 0.04, play: playClawMarks },
  rake: { shake: 0.04, play: playClawMarks },
  lunge: {
    shake: 0.03,
    play: (effects, telegraph) =>
      effects.particles.emit(PARTICLE_PRESETS.shade, toScenePoint(telegraph, 0.8), 6, 0.5),
  },
  dive: {
    shake: 0.12,
    play(effects, telegraph) {
      const [centre, radius] = [toScenePoint(telegraph, 0.2), toMetres(telegraph.reach)];
      effects.shockwave(centre, radius * 1.5, WHITE, 0.4);
      effects.particles.emit(PARTICLE_PRESETS.powder, centre, 6, radius);
      effects.particles.emit(PARTICLE_PRESETS.tufts, toScenePoint(telegraph, 1), 12, radius);
    },
  },
  lightning: {
    shake: 0.3,
    play: (effects, telegraph) =>
      playLightningStrike(effects, toScenePoint(telegraph), toMetres(telegraph.reach), telegraph.id),
  },
  spell: {
    shake: 0.25,
    play(effects, telegraph) {
      const radius = toMetres(telegraph.reach);
      playExplosion(effects, telegraph, DANGER_RED);
      playSpikeBurst(effects, telegraph, 9, radius * 0.55, 2.3, CURSED_ICE);

      effects.particles.emit(PARTICLE_PRESETS.smoke, toScenePoint(telegraph, 0.6), 3, radius * 0.7);
      effects.particles.emit(PARTICLE_PRESETS.hellfire, toScenePoint(telegraph, 0.4), 24, radius * 0.8);
    },
  },
  leap: {
    shake: 0.4,
    play(effects, telegraph) {
      const [centre, radius] = [toScenePoint(telegraph, 0.2), toMetres(telegraph.reach)];
      effects.shockwave(centre, radius * 1.5, WHITE, 0.6);
      effects.stain(centre, radius * 1.2, NIGHT_BLUE, 4);
      playSpikeBurst(effects, telegraph, 16, radius * 0.8, 1.7, ICICLE_COLOUR);
      effects.particles.emit(PARTICLE_PRESETS.powder, centre, 20, radius);
      effects.particles.emit(PARTICLE_PRESETS.ice, centre, 26, radius);
    },
  },
  charge: {
    shake: 0.15,
    play: (effects, telegraph) =>
      effects.particles.emit(PARTICLE_PRESETS.powder, toScenePoint(telegraph, 0.3), 10, 1.5),
  },
  shards: {
    shake: 0.08,
    play(effects, telegraph) {
      const centre = toScenePoint(telegraph, 0.2);
      effects.shockwave(centre, toMetres(telegraph.reach), FROST_BLUE, 0.35);
      playSpikeBurst(effects, telegraph, 4, 0.25, 1.3, ICICLE_COLOUR);
      effects.particles.emit(PARTICLE_PRESETS.ice, centre, 8, 0.4);
    },
  },
  ring: {
    shake: 0.2,
    play(effects, telegraph) {
      effects.flare(toScenePoint(telegraph, 3), 10, DANGER_RED, 0.4);
      effects.particles.emit(PARTICLE_PRESETS.embers, toScenePoint(telegraph, 1), 30, 2.5);
    },
  },
  mark: {
    shake: 0.3,
    play(effects, telegraph) {
      playExplosion(effects, telegraph, FROST_BLUE);
      playSpikeBurst(effects, telegraph, 12, toMetres(telegraph.reach) * 0.9, 1.2, ICICLE_COLOUR);
      effects.particles.emit(PARTICLE_PRESETS.sparkle, toScenePoint(telegraph, 1), 24, 2);
    },
  },
};
