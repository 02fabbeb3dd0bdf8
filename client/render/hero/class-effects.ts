import { Vector3, type Vector3Like } from "three";
import {
  BACKSTAB_HALF_ANGLE,
  isLastComboHit,
  type ClassKit,
} from "../../../shared/content/hero-attack-and-dash.ts";
import { distance, lerpPoint } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { nearestEnemyInReach } from "../../../shared/raid/aim.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import { targetableEnemies } from "../../../shared/view/snapshot-to-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { easeOut, headingToRadians, inverseLerp, parabola, toMetres } from "../primitives/maths.ts";
import { FROST_BLUE, hexToRgb, NIGHT_BLUE, WHITE, type Rgb } from "../primitives/palette.ts";
import { findEnemy, hitPointOnEnemy } from "../raid/enemies.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "../raid/render-context.ts";
import { weaponGlowColour } from "./hero-model.ts";

const COMET_SPARKS = 9;
const TAUNT_YELLOW = hexToRgb("#ffd21f");
const TAUNT_DOT_GAP = metres(0.8);
/** A thief is shown the back of any enemy this near. */
const BACKSTAB_HINT_RANGE = metres(5);
const spot = new Vector3();

/** A bolt, `flown` of the way from the staff to its target. With no target, it fades out at the end of its range. */
export function drawSorcererBolt(
  { sprites }: VisualEffects,
  hero: HeroFrame,
  staff: Vector3Like,
  flown: number,
  { frame, own, clock }: RaidRenderContext,
): void {
  const enemy = findEnemy(frame, hero.target);
  const goal = enemy
    ? hitPointOnEnemy(frame, hero, enemy)
    : scenePointAround(hero, headingToRadians(hero.facing), toMetres(hero.kit.reach), 1.1);
  const size = (isLastComboHit(hero.combo) ? 1.5 : 1) * (hero === own ? 1 : 0.7);
  const [colour, opacity] = [weaponGlowColour(hero), enemy ? 1 : inverseLerp(flown, 1, 0.6)];
  const along = (share: number) => spot.lerpVectors(staff, goal, share).setY(spot.y + 0.35 * parabola(share));
  for (let spark = COMET_SPARKS; spark >= 0; spark--) {
    const [share, fresh] = [flown - spark * 0.07, 1 - spark / (COMET_SPARKS + 2)];
    if (share >= 0)
      sprites.add(along(share), {
        cell: ATLAS_CELL.glow,
        width: 1.3 * size * fresh,
        colour,
        opacity: opacity * fresh,
        light: 0.25,
      });
  }
  sprites.add(along(flown), {
    cell: ATLAS_CELL.star,
    width: 0.8 * size,
    colour: WHITE,
    opacity,
    turn: clock * 12,
  });
}

/** The edge of what a cleave reaches, `ticks` after it connects. */
export function drawCleaveArc(
  effects: VisualEffects,
  hero: HeroFrame,
  { cleave, reach }: ClassKit,
  ticks: number,
): void {
  const life = inverseLerp(ticks, -1, 6);
  if (!cleave || life === 0 || life === 1) return;
  const radius = toMetres(reach) + 0.7 * easeOut(life);
  effects.crescent(
    toScenePoint(hero, 0.5),
    headingToRadians(hero.facing),
    headingToRadians(cleave),
    radius,
    0.9,
    weaponGlowColour(hero),
    1 - life,
  );
}

/** An eye icon over the warrior that the boss is chasing, and a dotted line from the boss. */
export function drawTauntMarker(
  { circles, overlay, pixelScale }: VisualEffects,
  hero: HeroFrame,
  top: number,
  { frame: { boss }, own, clock }: RaidRenderContext,
): void {
  overlay.add(toScenePoint(hero, top), {
    cell: ATLAS_CELL.glare,
    width: 34 * pixelScale,
    colour: TAUNT_YELLOW,
    up: 14 * pixelScale,
    // Beside the pointer.
    right: hero === own ? 31 * pixelScale : 0,
  });
  const length = distance(boss, hero);
  for (
    let run = boss.radius + ((clock * 3) % 1) * TAUNT_DOT_GAP;
    run < length - TAUNT_DOT_GAP;
    run += TAUNT_DOT_GAP
  ) {
    const bead = toScenePoint(lerpPoint(boss, hero, run / length));
    circles.add(bead, { radius: 0.2, band: 0.2, colour: NIGHT_BLUE, opacity: 0.6 });
    circles.add(bead, { radius: 0.14, band: 0.14, colour: TAUNT_YELLOW, opacity: 1 });
  }
}

/** Shows a thief where to stand: behind the nearest enemy. */
export function drawBackstabZone(
  effects: VisualEffects,
  hero: HeroFrame,
  { frame }: RaidRenderContext,
): void {
  const { backstabPercent, reach } = hero.kit;
  const foe =
    backstabPercent &&
    frame.stage === "fighting" &&
    nearestEnemyInReach(hero, targetableEnemies(frame), BACKSTAB_HINT_RANGE);
  if (!foe) return;
  const [behind, radius] = [headingToRadians(foe.facing) + Math.PI, toMetres(foe.radius + reach)];
  effects.crescent(
    toScenePoint(foe, 0.05),
    behind,
    headingToRadians(BACKSTAB_HALF_ANGLE),
    radius,
    0.8,
    FROST_BLUE,
    hero.backstabbing ? 1 : 0.7,
  );
}

/** Where a blink begins, and where it ends. */
export function playBlinkEffect(effects: VisualEffects, feet: Vector3Like, colour: Rgb): void {
  effects.particles.emit({ ...PARTICLE_PRESETS.sparkle, colour }, { ...feet, y: 1 }, 9, 0.4);
  effects.timeline.play(0.35, (life) =>
    effects.shaft(feet, 2.2 * (1 - life), 5, colour, (1 - life) * effects.flashScale),
  );
}
