import { HERO_STATS } from "../../../shared/content/hero-stats.ts";
import type { Telegraph } from "../../../shared/raid/telegraph.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import type { GroundCircleBatch } from "../effects/ground-circles.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { headingToRadians, inverseLerp, toMetres } from "../primitives/maths.ts";
import { FROST_BLUE, HEALING_GREEN, NIGHT_BLUE, WHITE, type Rgb } from "../primitives/palette.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "../raid/render-context.ts";

/** The fraction of its dash charges that a hero has, counting the one that is recharging. */
const dashShare = ({ dashesReady, dashCharge, kit }: HeroFrame): number =>
  Math.min(1, (dashesReady + dashCharge) / kit.dash.charges);

/** A bright ring that also shows the dash recharging, and a dot on the side that the hero faces. */
export function drawOwnHeroRing(
  circles: GroundCircleBatch,
  hero: HeroFrame,
  colour: Rgb,
  telegraphs: readonly Telegraph[] = [],
): void {
  const feet = toScenePoint(hero);
  const facing = headingToRadians(hero.facing);
  // It would hide a small area that follows the hero.
  const isCarrying = telegraphs.some(
    ({ follows, seat, reach }) => follows && seat === hero.seat && toMetres(reach) < 2,
  );
  if (!isCarrying) {
    circles.add(feet, { radius: 1.05, band: 0.36, colour: NIGHT_BLUE, opacity: 0.85 });
    circles.add(feet, { radius: 0.85, band: 0.5, feather: 1, colour, opacity: 0.6 });
    circles.add(feet, { radius: 0.96, band: 0.17, colour, opacity: 0.9 });
  }
  circles.add(feet, {
    radius: isCarrying ? 0.6 : 0.96,
    band: 0.17,
    sweep: dashShare(hero),
    colour: WHITE,
    opacity: 1,
  });
  const ahead = { x: feet.x + Math.cos(facing) * 1.2, z: feet.z + Math.sin(facing) * 1.2 };
  circles.add(ahead, { radius: 0.13, band: 0.13, colour: WHITE, opacity: 1 });
}

/** Over the viewer's hero alone. */
export function drawOwnHeroPointer(
  { overlay, pixelScale }: VisualEffects,
  hero: HeroFrame,
  top: number,
): void {
  overlay.add(toScenePoint(hero, top), {
    cell: ATLAS_CELL.pointer,
    width: 40 * pixelScale,
    colour: WHITE,
    up: 15 * pixelScale,
  });
}

export function drawReviveCircle(
  { circles, overlay, particles, pixelScale }: VisualEffects,
  hero: HeroFrame,
  { clock, deltaSeconds }: RaidRenderContext,
): void {
  const body = toScenePoint(hero);
  const radius = toMetres(HERO_STATS.revive.radius);
  const pulse = Math.sin(clock * 4);
  circles.add(body, { radius: radius + 0.05, band: 0.4, colour: NIGHT_BLUE, opacity: 0.45 });
  circles.add(body, { radius, band: 0.13, dashes: 16, colour: HEALING_GREEN, opacity: 0.9 });
  circles.add(body, { radius, band: 0.8, feather: 1, colour: HEALING_GREEN, opacity: 0.2 + 0.07 * pulse });
  circles.add(body, { radius, band: 0.3, sweep: hero.reviveProgress, colour: HEALING_GREEN, opacity: 1 });
  overlay.add(toScenePoint(hero, 1.6), {
    cell: ATLAS_CELL.plus,
    width: 32 * pixelScale,
    colour: HEALING_GREEN,
    up: 2 * pulse,
  });
  if (hero.reviveProgress > 0) particles.emit(PARTICLE_PRESETS.mending, body, 14 * deltaSeconds, 1);
}

export function drawShieldBubble({ sprites, circles }: VisualEffects, hero: HeroFrame, clock: number): void {
  sprites.add(toScenePoint(hero, 1), {
    cell: ATLAS_CELL.bubble,
    width: 2.7 + 0.08 * Math.sin(clock * 8),
    colour: FROST_BLUE,
    light: 0.7,
  });
  circles.add(toScenePoint(hero), { radius: 1.6, colour: FROST_BLUE, opacity: 0.5, light: 1 });
}

/** Draws a chilled hero's breath, and ice round the feet of one who is nearly frozen. */
export function drawFrostOnHero(
  effects: VisualEffects,
  hero: HeroFrame,
  { deltaSeconds }: RaidRenderContext,
): void {
  const chill = hero.frost / 100;
  effects.circles.add(toScenePoint(hero), { radius: 0.6 + chill, colour: WHITE, opacity: 0.6 * chill });
  effects.particles.emit(
    { ...PARTICLE_PRESETS.breath, size: 0.25 },
    toScenePoint(hero, 1.6),
    3 * deltaSeconds,
    0.2,
  );
  const grown = inverseLerp(chill, 0.5, 1);
  for (let spike = 0; grown > 0 && spike < 5; spike++)
    effects.icicle(
      scenePointAround(hero, spike * 1.26, 0.45),
      grown * (0.5 + 0.2 * (spike % 2)),
      0.12,
      0.4,
      spike * 1.26,
    );
}
