import { Vector3 } from "three";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { arc, easeInOut, mix, ramp, TAU } from "../kit/maths.ts";
import { HEALING, type Rgb } from "../kit/palette.ts";
import { ELEMENTS, type ElementLook } from "./elements.ts";
import { chestOf, figuresOf, groundAt, pointOn, type Figure, type Moment } from "./moment.ts";
import { streak } from "../effects/strokes.ts";
import { RELEASE, treatmentOf, type Delivery } from "../../../shared/view/treatment.ts";

/** A move on its way, at one instant. */
interface Underway extends Pick<Moment, "clock" | "deltaSeconds"> {
  effects: Effects;
  user: Figure;
  targets: Figure[];
  look: ElementLook;
  weight: number;
  progress: number;
  /** From 0 as it is let go to 1 as it arrives. */
  flown: number;
}

const muzzleOf = (user: Figure): Vector3 => pointOn(user, 0.65, 1.05);

/** Power drawn in to a point, for this frame. */
export function gather(effects: Effects, at: Vector3, size: number, colour: Rgb, clock: number): void {
  effects.sprites.glow(at, 2.6 * size, colour, 0.9);
  effects.sprites.add(at, { cell: CELL.star, width: 1.5 * size, colour, light: 0.8, turn: clock * 2 });
  for (let mote = 0; mote < 9; mote++) {
    const life = (clock * 1.6 + mote * 0.37) % 1;
    const away = 1.7 * size * (1 - life);
    const [right, up] = [Math.cos(mote * 2.4) * away, Math.sin(mote * 2.4) * away];
    effects.sprites.add(at, {
      cell: CELL.star,
      width: 0.5,
      colour,
      opacity: arc(life),
      light: 0.7,
      right,
      up,
    });
  }
}

/** Says whether the move is still in its user's hands. */
function isGathering({ effects, user, look, weight, progress, flown, clock }: Underway): boolean {
  if (flown === 0)
    gather(effects, muzzleOf(user), weight * ramp(progress, -0.1, RELEASE), look.colour, clock);
  return flown === 0;
}

function hurl(move: Underway, from: Vector3, to: Vector3, size: number, lob = move.look.lob): void {
  const { effects, look, flown, clock, deltaSeconds } = move;
  const path = (along: number) => {
    const point = from.clone().lerp(to, along * flown);
    return point.setY(point.y + lob * arc(along * flown));
  };
  look.missile(effects, { path, size, clock });
  effects.particles.emit(look.wake, path(1), 55 * deltaSeconds, 0.3 * size);
}

function rush({ effects, user, look, progress, deltaSeconds }: Underway): void {
  const speed = ramp(progress, 0.5, 0.8);
  effects.sprites.glow(chestOf(user), user.height * 1.2, look.colour, 0.45 * ramp(progress, 0, 0.4));
  if (speed === 0) return;
  const start = groundAt(user.post).setY(user.fighter.flying ? user.height : 0);
  for (const share of [0.25, 0.5, 0.75]) {
    const lift = { x: 0, y: share * user.height, z: 0 };
    const path = (along: number) =>
      start
        .clone()
        .lerp(user.feet, mix(0.5 - share / 2, 1, along))
        .add(lift);
    streak(effects, path, 0.12, look.colour, 0.8 * speed);
  }
  effects.particles.emit(look.wake, pointOn(user, 0.15), 50 * deltaSeconds, 0.5);
}

/** The place that a front has reached, on its way from the user to a target. */
const frontOf = ({ user, flown }: Underway, target: Figure, share = 1): Vector3 =>
  groundAt(pointOn(user, 0, 1)).lerp(groundAt(target.post), flown * share);

/** An upright arc that bulges the way that it travels. */
function bow(
  { effects, user, look }: Underway,
  at: Vector3,
  height: number,
  width: number,
  opacity = 1,
): void {
  const path = (along: number) =>
    new Vector3(user.facing * (arc(along) - 1) * height * 0.28, (along - 0.5) * height, 0).add(at);
  streak(effects, path, width, look.colour, opacity);
}

function risingRings({ effects, progress }: Underway, figure: Figure, colour: Rgb): void {
  const swell = easeInOut(progress);
  effects.curtain(
    groundAt(figure.feet),
    figure.radius * mix(1.5, 1, swell),
    figure.height * swell,
    colour,
    0.55 * swell,
  );
  effects.circles.add(figure.feet, { radius: figure.radius * 2.2, colour, opacity: 0.6 * swell, light: 1 });
}

const DRAWINGS: Readonly<Record<Delivery, (move: Underway) => void>> = {
  lunge: rush,
  flurry: rush,
  dive: rush,
  missile(move) {
    if (isGathering(move)) return;
    for (const target of move.targets) hurl(move, muzzleOf(move.user), chestOf(target), move.weight);
  },
  sweep(move) {
    if (isGathering(move)) return;
    const { effects, user, look, weight, flown, deltaSeconds } = move;
    for (const target of move.targets) {
      const front = muzzleOf(user).lerp(chestOf(target), flown);
      const height = weight * mix(1.5, 3.8, flown);
      bow(move, front, height, 0.4 * weight);
      // A breath: a cone of the element, from the user to the front.
      for (let puff = 1; puff <= 6; puff++) {
        const at = muzzleOf(user).lerp(front, puff / 6);
        const cloud = { cell: CELL.puff, width: (height * (puff + 1)) / 7, turn: move.clock * 4 + puff };
        effects.sprites.add(at, {
          ...cloud,
          colour: look.colour,
          opacity: 0.55 / move.targets.length,
          light: 0.3,
        });
        effects.particles.emit(look.wake, at, (18 / move.targets.length) * deltaSeconds, 0.15 * puff);
      }
    }
  },
  quake(move) {
    const { effects, user, look, flown, weight, deltaSeconds } = move;
    if (flown === 0) return;
    const ring = { radius: 1 + 7 * flown, band: 1.2, feather: 1, colour: look.colour, opacity: 1 - flown };
    effects.circles.add(user.feet, ring);
    for (const target of move.targets) {
      for (let spike = 1; spike <= 8; spike++) {
        const size = weight * ramp(flown, spike / 8 - 0.15, spike / 8) * (0.6 + spike * 0.17);
        const base = frontOf({ ...move, flown: spike / 8 }, target, 0.92);
        base.z += spike % 2 ? 0.3 : -0.3;
        if (size > 0)
          effects.icicle(base, size, size * 0.33, 0.4, (1 - user.facing) * (TAU / 4), look.colour);
      }
      effects.particles.emit(look.debris, frontOf(move, target), 25 * deltaSeconds, 0.5);
      effects.particles.emit(SPRAYS.powder, frontOf(move, target), 14 * deltaSeconds, 0.5);
    }
  },
  meteor(move) {
    const { effects, user, look, weight, progress, clock } = move;
    const rising = pointOn(user, 1 + 3 * ramp(progress, 0.1, RELEASE) ** 2, 0.6);
    if (move.flown === 0) {
      gather(effects, rising, weight, look.colour, clock);
      return;
    }
    for (const target of move.targets) {
      const sky = groundAt(target.post).add({ x: -user.facing * 4.5, y: 8.5, z: 0 });
      hurl(move, sky, pointOn(target, 0.35), 1.4 * weight, 0);
    }
  },
  roar(move) {
    for (const target of move.targets) {
      for (let wave = 0; wave < 4; wave++) {
        const life = ramp(move.progress, 0.25 + wave * 0.1, 0.85 + wave * 0.1);
        const at = muzzleOf(move.user).lerp(chestOf(target), life);
        if (life > 0) bow(move, at, mix(1, 4, life), 0.16, Math.sqrt(1 - life));
      }
    }
  },
  rally(move) {
    for (const target of move.targets) {
      risingRings(move, target, move.look.colour);
      move.effects.particles.emit(move.look.wake, target.feet, 14 * move.deltaSeconds, target.radius);
    }
  },
  mend(move) {
    const { effects, user, look, flown, deltaSeconds } = move;
    isGathering({ ...move, look: { ...look, colour: HEALING } });
    for (const target of move.targets) {
      risingRings(move, target, HEALING);
      effects.particles.emit(look.wake, target.feet, 10 * deltaSeconds, target.radius);
      const at = muzzleOf(user).lerp(chestOf(target), flown);
      if (flown > 0 && target !== user)
        gather(effects, at.setY(at.y + 1.5 * arc(flown)), 0.7, HEALING, move.clock);
    }
  },
  guard({ effects, user, look, progress, clock, deltaSeconds }) {
    gather(effects, pointOn(user, 0.5, 1.1), 0.8 * progress, look.colour, clock);
    effects.particles.emit(look.wake, user.feet, 22 * deltaSeconds, user.radius);
  },
  soar({ effects, user, look, progress, deltaSeconds }) {
    const radius = user.radius * mix(2.2, 1, progress);
    effects.circles.add(user.feet, {
      radius,
      band: 0.5,
      feather: 1,
      colour: look.colour,
      opacity: 0.6 * progress,
    });
    effects.particles.emit(SPRAYS.powder, groundAt(user.feet), 12 * progress * deltaSeconds, user.radius);
  },
};

/** Draws the move whose beat it is, from its user to its targets. Like a stance, it follows the beat's progress. */
export function drawDelivery(effects: Effects, moment: Moment): void {
  const { frame, figures, clock, deltaSeconds } = moment;
  if (frame.beat?.event.type !== "move") return;
  const { event, deed, progress } = frame.beat;
  const user = figures.get(event.fighter);
  if (!user) return;
  const { delivery, element, weight } = treatmentOf(deed);
  const [targets, look, flown] = [
    figuresOf(moment, event.targets),
    ELEMENTS[element],
    ramp(progress, RELEASE, 1),
  ];
  DRAWINGS[delivery]({ effects, user, targets, look, weight, progress, flown, clock, deltaSeconds });
}
