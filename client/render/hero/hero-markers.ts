import { KITS } from "../../../shared/content/classes.ts";
import { HERO } from "../../../shared/content/hero.ts";
import type { HeroFrame } from "../../../shared/view/frame.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import type { GroundCircles } from "../effects/ground-circles.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { ramp, toMetres, toRadians } from "../kit/maths.ts";
import { FROST, HEALING, NIGHT, WHITE, type Rgb } from "../kit/palette.ts";
import { above, around, type Moment } from "../raid/moment.ts";

/** How much of all its dashes a hero has, counting the one that is coming back. */
const dashShare = ({ dashesReady, dashCharge, heroClass }: HeroFrame): number =>
  Math.min(1, (dashesReady + dashCharge) / KITS[heroClass].dash.charges);

/** A bright ring that also shows the dash recharging, and a dot on the side that the hero faces. */
export function drawOwnMarker(circles: GroundCircles, hero: HeroFrame, colour: Rgb): void {
  const feet = above(hero);
  const facing = toRadians(hero.facing);
  circles.add(feet, { radius: 1.02, band: 0.24, colour: NIGHT, opacity: 0.7 });
  circles.add(feet, { radius: 0.85, band: 0.5, feather: 1, colour, opacity: 0.6 });
  circles.add(feet, { radius: 0.96, band: 0.12, colour, opacity: 0.9 });
  circles.add(feet, { radius: 0.96, band: 0.12, sweep: dashShare(hero), colour: WHITE, opacity: 1 });
  const ahead = { x: feet.x + Math.cos(facing) * 1.2, z: feet.z + Math.sin(facing) * 1.2 };
  circles.add(ahead, { radius: 0.13, band: 0.13, colour: WHITE, opacity: 1 });
}

/** Creatures do not keep their distance. While they are about, an arrow picks the viewer's hero out of the scrum. */
export function drawOwnPointer(
  { overlay, pixelScale }: Effects,
  hero: HeroFrame,
  top: number,
  { frame }: Moment,
): void {
  if (hero.taunting || !frame.creatures.some(({ health }) => health > 0)) return;
  overlay.add(above(hero, top), {
    cell: CELL.pointer,
    width: 24 * pixelScale,
    colour: WHITE,
    up: 11 * pixelScale,
  });
}

export function drawReviveCircle(
  { circles, overlay, particles, pixelScale }: Effects,
  hero: HeroFrame,
  { clock, deltaSeconds }: Moment,
): void {
  const body = above(hero);
  const radius = toMetres(HERO.revive.radius);
  const pulse = Math.sin(clock * 4);
  circles.add(body, { radius: radius + 0.05, band: 0.4, colour: NIGHT, opacity: 0.45 });
  circles.add(body, { radius, band: 0.13, dashes: 16, colour: HEALING, opacity: 0.9 });
  circles.add(body, { radius, band: 0.8, feather: 1, colour: HEALING, opacity: 0.2 + 0.07 * pulse });
  circles.add(body, { radius, band: 0.3, sweep: hero.reviveProgress, colour: HEALING, opacity: 1 });
  overlay.add(above(hero, 1.6), { cell: CELL.plus, width: 32 * pixelScale, colour: HEALING, up: 2 * pulse });
  if (hero.reviveProgress > 0) particles.emit(SPRAYS.mending, body, 14 * deltaSeconds, 1);
}

export function drawShield({ sprites, circles }: Effects, hero: HeroFrame, clock: number): void {
  sprites.add(above(hero, 1), {
    cell: CELL.bubble,
    width: 2.7 + 0.08 * Math.sin(clock * 8),
    colour: FROST,
    light: 0.7,
  });
  circles.add(above(hero), { radius: 1.6, colour: FROST, opacity: 0.5, light: 1 });
}

/** A chilled hero's breath steams, and ice grows round the feet of one who is all but frozen. */
export function drawChill(effects: Effects, hero: HeroFrame, { deltaSeconds }: Moment): void {
  const chill = hero.frost / 100;
  effects.circles.add(above(hero), { radius: 0.6 + chill, colour: WHITE, opacity: 0.6 * chill });
  effects.particles.emit({ ...SPRAYS.breath, size: 0.25 }, above(hero, 1.6), 3 * deltaSeconds, 0.2);
  const grown = ramp(chill, 0.5, 1);
  for (let spike = 0; grown > 0 && spike < 5; spike++)
    effects.icicle(
      around(hero, spike * 1.26, 0.45),
      grown * (0.5 + 0.2 * (spike % 2)),
      0.12,
      0.4,
      spike * 1.26,
    );
}
