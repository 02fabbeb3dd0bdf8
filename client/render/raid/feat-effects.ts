import type { Vector3Like } from "three";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { easeOut, inverseLerp, TAU, toMetres } from "../primitives/maths.ts";
import { GOLD, WHITE } from "../primitives/palette.ts";
import { toScenePoint } from "./render-context.ts";
import { drawStreak } from "../effects/strokes.ts";

const GOLD_SHARDS = { ...PARTICLE_PRESETS.ice, colour: GOLD, light: 0.3, size: 0.6, speed: 11 };

/** A golden star and its rays, `size` metres across. */
function playStarburst(effects: VisualEffects, at: Vector3Like, size: number, seconds: number): void {
  const { sprites, timeline } = effects;
  const star = { cell: ATLAS_CELL.star, light: 0.2 };
  effects.flare(at, 1.2 * size, GOLD, 0.7 * seconds);
  timeline.play(seconds, (life) => {
    const [out, left] = [easeOut(life), 1 - life];
    const width = size * (0.7 + 0.6 * out);
    const opacity = left * (0.4 + 0.6 * effects.flashScale);
    sprites.add(at, { ...star, width, height: 0.45 * size * left, colour: WHITE, opacity });
    sprites.add(at, {
      cell: ATLAS_CELL.bubble,
      width: size * (0.3 + 0.6 * out),
      colour: GOLD,
      opacity: left,
    });
    for (let ray = 0; ray < 8; ray++) {
      const [turn, away] = [((ray + 0.5) * TAU) / 8, size * (0.22 + 0.36 * out)];
      const [right, up] = [away * Math.cos(turn), away * Math.sin(turn)];
      sprites.add(at, {
        ...star,
        width: 0.45 * size * left,
        height: 0.16 * size,
        colour: GOLD,
        turn,
        right,
        up,
      });
    }
  });
}

export function playPerfectDodge(effects: VisualEffects, feet: Vector3Like, isOwn: boolean): void {
  const chest = { ...feet, y: 1.2 };
  playStarburst(effects, chest, isOwn ? 6 : 2.2, isOwn ? 0.55 : 0.35);
  if (!isOwn) return;
  effects.shockwave(feet, 3.6, GOLD, 0.5);
  effects.particles.emit({ ...PARTICLE_PRESETS.glitter, speed: 6, seconds: 0.8 }, chest, 20, 0.4);
}

/** The full gauge staggers the boss. */
export function playBreak(effects: VisualEffects, { boss, encounter }: RaidFrame): void {
  const { height } = encounter.boss;
  const [feet, chest] = [toScenePoint(boss), toScenePoint(boss, 0.6 * height)];
  playStarburst(effects, chest, 4 + 1.8 * height, 0.8);
  effects.shockwave(feet, 13, GOLD, 0.9);
  effects.shockwave(feet, 7, WHITE, 0.5);
  effects.particles.emit(GOLD_SHARDS, chest, 50, toMetres(boss.radius));
}

/** A skid mark and its dust, from where a push began to wherever it has taken the hero. */
export function playPushTrail(
  effects: VisualEffects,
  from: Vector3Like,
  heroNow: () => HeroFrame | undefined,
): void {
  let to = from;
  effects.particles.emit(PARTICLE_PRESETS.powder, { ...from, y: 0.4 }, 6, 0.9);
  effects.timeline.play(1.1, (life) => {
    const hero = heroNow();
    const last = to;
    if (hero?.pushed) to = toScenePoint(hero, from.y);
    effects.particles.emit(PARTICLE_PRESETS.footfall, to, 3 * Math.hypot(to.x - last.x, to.z - last.z), 0.3);
    drawStreak(effects, from, to, 0.4, effects.particles.dust, 0.8 * inverseLerp(life, 1, 0.3), 4);
  });
}
