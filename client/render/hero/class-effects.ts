import { Vector3, type Vector3Like } from "three";
import { BACK_SPREAD, isFinisher, KITS } from "../../../shared/content/classes.ts";
import { distance, between } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { bodyRadiusOf, targetOf } from "../../../shared/raid/aim.ts";
import { foesIn } from "../../../shared/view/frame-of.ts";
import type { HeroFrame } from "../../../shared/view/frame.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { arc, easeOut, ramp, toMetres, toRadians } from "../kit/maths.ts";
import { FROST, NIGHT, WHITE, type Rgb } from "../kit/palette.ts";
import { contactOf, enemyOf } from "../raid/enemies.ts";
import { above, around, type Moment } from "../raid/moment.ts";
import { EYE_GLOW } from "../yeti/yeti-paints.ts";
import { glowOf } from "./hero-model.ts";

const COMET_SPARKS = 9;
const LURE_GAP = metres(0.8);
/** A thief is shown the back of any enemy this near. */
const STALKING_RANGE = metres(5);
const spot = new Vector3();

/** A bolt, `flown` of the way from the staff to its target. With no target, it fades out at the end of its range. */
export function drawBolt(
  { sprites }: Effects,
  hero: HeroFrame,
  staff: Vector3Like,
  flown: number,
  { frame, own, clock }: Moment,
): void {
  const enemy = enemyOf(frame, hero.target);
  const goal = enemy
    ? contactOf(hero, enemy)
    : around(hero, toRadians(hero.facing), toMetres(KITS[hero.heroClass].reach), 1.1);
  const size = (isFinisher(hero.combo) ? 1.5 : 1) * (hero === own ? 1 : 0.7);
  const [colour, opacity] = [glowOf(hero), enemy ? 1 : ramp(flown, 1, 0.6)];
  const along = (share: number) => spot.lerpVectors(staff, goal, share).setY(spot.y + 0.35 * arc(share));
  for (let spark = COMET_SPARKS; spark >= 0; spark--) {
    const [share, fresh] = [flown - spark * 0.07, 1 - spark / (COMET_SPARKS + 2)];
    if (share >= 0)
      sprites.add(along(share), {
        cell: CELL.glow,
        width: 1.3 * size * fresh,
        colour,
        opacity: opacity * fresh,
        light: 0.25,
      });
  }
  sprites.add(along(flown), { cell: CELL.star, width: 0.8 * size, colour: WHITE, opacity, turn: clock * 12 });
}

/** The edge of what a cleave reaches, `ticks` after it connects. */
export function drawCleave(effects: Effects, hero: HeroFrame, ticks: number): void {
  const { cleave, reach } = KITS[hero.heroClass];
  const life = ramp(ticks, -1, 6);
  if (!cleave || life === 0 || life === 1) return;
  const radius = toMetres(reach) + 0.7 * easeOut(life);
  effects.crescent(
    above(hero, 0.5),
    toRadians(hero.facing),
    toRadians(cleave),
    radius,
    0.9,
    glowOf(hero),
    1 - life,
  );
}

/** The Yeti's eyes hang over the warrior that it is after, and beads run from it to them. */
export function drawLure(
  { circles, overlay, pixelScale }: Effects,
  hero: HeroFrame,
  top: number,
  { frame: { yeti }, clock }: Moment,
): void {
  overlay.add(above(hero, top), {
    cell: CELL.glare,
    width: 34 * pixelScale,
    colour: EYE_GLOW,
    up: 14 * pixelScale,
  });
  const length = distance(yeti, hero);
  for (
    let run = bodyRadiusOf(yeti) + ((clock * 3) % 1) * LURE_GAP;
    run < length - LURE_GAP;
    run += LURE_GAP
  ) {
    const bead = above(between(yeti, hero, run / length));
    circles.add(bead, { radius: 0.2, band: 0.2, colour: NIGHT, opacity: 0.6 });
    circles.add(bead, { radius: 0.14, band: 0.14, colour: EYE_GLOW, opacity: 1 });
  }
}

/** Shows a thief where to stand: behind the nearest enemy. */
export function drawBack(effects: Effects, hero: HeroFrame, { frame }: Moment): void {
  const { backstabPercent, reach } = KITS[hero.heroClass];
  const foe = backstabPercent && frame.stage === "fighting" && targetOf(hero, foesIn(frame), STALKING_RANGE);
  if (!foe) return;
  const [behind, radius] = [toRadians(foe.facing) + Math.PI, toMetres(bodyRadiusOf(foe) + reach)];
  effects.crescent(
    above(foe, 0.05),
    behind,
    toRadians(BACK_SPREAD),
    radius,
    0.8,
    FROST,
    hero.backstabbing ? 1 : 0.7,
  );
}

/** Where a blink begins, and where it ends. */
export function playBlink(effects: Effects, feet: Vector3Like, colour: Rgb): void {
  effects.particles.emit({ ...SPRAYS.sparkle, colour }, { ...feet, y: 1 }, 9, 0.4);
  effects.timeline.play(0.35, (life) =>
    effects.shaft(feet, 2.2 * (1 - life), 5, colour, (1 - life) * effects.brilliance),
  );
}
