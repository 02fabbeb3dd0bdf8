import type { Vector3Like } from "three";
import { BOON_RULES } from "../../../shared/content/boon-rules.ts";
import type { Boon, BoonEffect } from "../../../shared/content/descent/types.ts";
import { nearestTo } from "../../../shared/math/geometry.ts";
import { enemiesReachedBy } from "../../../shared/raid/boons/targets.ts";
import { BOON_COLOURS } from "../../../shared/view/boon-look.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { targetableEnemies } from "../../../shared/view/snapshot-to-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { drawLightningBolt, drawStreak, playSlashEffect } from "../effects/strokes.ts";
import { easeOut, inverseLerp, lerp, TAU, toMetres } from "../primitives/maths.ts";
import { hexToRgb } from "../primitives/palette.ts";
import { enemyChestHeight, findEnemy, hitPointOnEnemy } from "./enemies.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "./render-context.ts";

const colourOf = (effect: BoonEffect) => hexToRgb(BOON_COLOURS[effect]);
const [AMBER, PALE_GOLD] = [colourOf("fury"), colourOf("shield")];
// Dark and opaque, since added light does not show on a white boss or on snow.
const VIOLET = hexToRgb("#9a3dff");
const FLAMES = { ...PARTICLE_PRESETS.fury, colour: VIOLET, size: 1.25, light: 0 };
const FURY_FLAMES = { ...PARTICLE_PRESETS.fury, colour: AMBER, size: 0.6, light: 0.3 };
/** A player's allies' boons show this faintly, so that the ground stays readable. */
const ALLY_STRENGTH = 0.4;

const between = (from: Vector3Like, to: Vector3Like, share: number): Vector3Like => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
});

const strengthOf = (seat: number, { own }: RaidRenderContext): number =>
  !own ? 0.75 : own.seat === seat ? 1 : ALLY_STRENGTH;

function pointsHit(frame: RaidFrame, hero: HeroFrame, effect: BoonEffect): Vector3Like[] {
  return enemiesReachedBy(effect, hero, targetableEnemies(frame)).flatMap(({ id }) => {
    const enemy = findEnemy(frame, id);
    if (!enemy) return [];
    // High on the body, where the hero who stands against it does not cover it.
    const hit = hitPointOnEnemy(frame, hero, enemy);
    return { ...hit, y: hit.y + enemyChestHeight(enemy) };
  });
}

/** A light that flies from one place to another, and bursts. */
function playFlight(
  effects: VisualEffects,
  from: Vector3Like,
  to: Vector3Like,
  effect: BoonEffect,
  size: number,
): void {
  const colour = colourOf(effect);
  effects.timeline.play(0.45, (life) => {
    const [head, tail] = [inverseLerp(life, 0, 0.35), inverseLerp(life, 0.15, 0.7)];
    const [at, fade] = [between(from, to, head), inverseLerp(life, 1, 0.4)];
    drawStreak(effects, between(from, to, tail), at, 0.35 * size, colour, fade, 4);
    effects.sprites.add(at, {
      cell: ATLAS_CELL.star,
      width: size * (head < 1 ? 1.3 : 2.3),
      colour,
      opacity: fade,
      light: 0.1,
      turn: 3 * life,
    });
  });
}

function playBoon(effects: VisualEffects, hero: HeroFrame, boon: Boon, context: RaidRenderContext): void {
  const { frame } = context;
  const { does, amount = 0, to } = boon;
  const [colour, strength] = [colourOf(does), strengthOf(hero.seat, context)];
  const [feet, chest] = [toScenePoint(hero, 0.05), toScenePoint(hero, 1.2)];
  const hits = pointsHit(frame, hero, does);
  const size = strength * Math.min(1.5, 0.6 + amount / 400);
  const allies = frame.heroes.filter((each) => each !== hero && each.health > 0 && !each.away);
  if (to === "ally" || to === "allies")
    for (const ally of to === "ally" ? [nearestTo(hero, allies) ?? hero] : allies)
      playFlight(effects, chest, toScenePoint(ally, 1.2), does, 0.6 * strength);
  switch (does) {
    case "bolt":
      for (const hit of hits)
        playFlight(
          effects,
          boon.when === "timer" ? { x: hit.x - 3, y: 11, z: hit.z } : toScenePoint(hero, 3),
          hit,
          does,
          size,
        );
      return;
    case "chain":
      // The first comes from above, so that it shows even where the hero touches its foe.
      return effects.timeline.play(0.45, (life) =>
        hits.forEach((hit, link) => {
          const from = hits[link - 1] ?? { x: hit.x + 5, y: hit.y + 6, z: hit.z + 2 };
          drawLightningBolt(
            effects,
            [from, hit],
            0.6 * strength * (1 - 0.6 * life),
            colour,
            1 + link + 5 * Math.floor(4 * life),
          );
          effects.sprites.add(hit, {
            cell: ATLAS_CELL.star,
            width: 2.4 * strength,
            colour,
            opacity: inverseLerp(life, 1, 0.5),
            light: 0.1,
            turn: Math.floor(4 * life),
          });
        }),
      );
    case "blast":
      effects.shockwave(feet, toMetres(BOON_RULES.blastRadius) * (0.5 + strength / 2), colour, 0.45);
      return effects.particles.emit(
        { ...PARTICLE_PRESETS.sparkle, colour, speed: 11 },
        chest,
        14 * strength,
        0.4,
      );
    case "burn":
      for (const hit of hits) effects.particles.emit(FLAMES, hit, 8 * strength, 0.6);
      return;
    case "gauge":
    case "power":
      for (const hit of hits) {
        playSlashEffect(effects, hit, 5 * strength, 0.7, colour);
        playSlashEffect(effects, hit, 5 * strength, -0.7, colour);
      }
      return;
    case "heal":
    case "revive":
      effects.shockwave(feet, 1.8 * strength, colour, 0.4);
      return effects.particles.emit(PARTICLE_PRESETS.crosses, chest, 4 * strength, 1.2);
    case "shield":
    case "fury":
      return effects.shockwave(feet, 2.2 * strength, colour, 0.4);
    // It is drawn from the frame.
    case "fire":
      return;
    default: {
      const radius = does === "reach" ? toMetres(hero.kit.reach) : 1.5;
      return effects.timeline.play(0.35, (life) => {
        for (const side of [0, 0.5])
          effects.crescent(
            chest,
            (side + 0.6 * easeOut(life)) * TAU,
            1.1,
            radius,
            0.35,
            colour,
            strength * (1 - life),
          );
      });
    }
  }
}

function drawFires(effects: VisualEffects, context: RaidRenderContext): void {
  const { frame, deltaSeconds } = context;
  const radius = toMetres(BOON_RULES.fire.radius);
  for (const fire of frame.fires) {
    const strength =
      strengthOf(fire.seat, context) *
      inverseLerp(frame.tick - fire.startTick, BOON_RULES.fire.ticks, BOON_RULES.fire.ticks - 12);
    // Soft and without a rim, unlike any telegraph.
    effects.circles.add(toScenePoint(fire, 0.08), {
      radius: 1.2 * radius,
      colour: VIOLET,
      opacity: 0.8 * strength,
    });
    effects.particles.emit(FLAMES, toScenePoint(fire, 0.3), 26 * strength ** 2 * deltaSeconds, 0.75 * radius);
  }
  for (const enemy of [frame.boss, ...frame.creatures]) {
    if (!enemy.burning) continue;
    const at = toScenePoint(enemy, 1.4 * enemyChestHeight(enemy));
    effects.particles.emit(
      FLAMES,
      at,
      12 * toMetres(enemy.radius) * deltaSeconds,
      1.1 * toMetres(enemy.radius),
    );
  }
}

/** Draws what boons do: each firing, and what lasts. It adds no draw call. */
export function drawBoons(
  effects: VisualEffects,
  events: readonly RaidEvent[],
  context: RaidRenderContext,
): void {
  const { frame, clock, deltaSeconds } = context;
  for (const event of events) {
    const hero = event.type === "boon" && frame.heroes.find(({ seat }) => seat === event.seat);
    if (hero) playBoon(effects, hero, event.boon, context);
  }
  if (frame.stage !== "fighting") return;
  drawFires(effects, context);
  for (const hero of frame.heroes) {
    if (hero.health === 0 || hero.away) continue;
    const strength = strengthOf(hero.seat, context);
    if (hero.furious)
      effects.particles.emit(FURY_FLAMES, toScenePoint(hero, 0.6), 22 * strength ** 2 * deltaSeconds, 0.7);
    for (const side of hero.warded ? [0, 0.5] : []) {
      const at = scenePointAround(hero, side * TAU + 2.2 * clock, 1.05, 1.1);
      effects.sprites.add(at, { cell: ATLAS_CELL.shield, width: 0.6 + 0.5 * strength, colour: PALE_GOLD });
    }
  }
}
