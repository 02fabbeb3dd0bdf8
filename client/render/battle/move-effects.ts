import { Vector3 } from "three";
import { MOVE_RELEASE_PROGRESS, moveStyleOf, type MoveAnimation } from "../../../shared/view/move-style.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { drawLightStreak } from "../effects/strokes.ts";
import { easeInOut, inverseLerp, lerp, parabola, TAU } from "../kit/maths.ts";
import { HEALING_GREEN, type Rgb } from "../kit/palette.ts";
import { ELEMENT_VISUALS, type ElementVisuals } from "./elements.ts";
import {
  chestPosition,
  drawnFightersById,
  groundPointAt,
  pointOnFighter,
  type BattleRenderContext,
  type DrawnFighter,
} from "./render-context.ts";

/** A move on its way, at one instant. */
interface MoveDrawContext extends Pick<BattleRenderContext, "clock" | "deltaSeconds"> {
  effects: VisualEffects;
  user: DrawnFighter;
  targets: DrawnFighter[];
  look: ElementVisuals;
  weight: number;
  progress: number;
  /** From 0 as it is let go to 1 as it arrives. */
  flown: number;
}

const muzzleOf = (user: DrawnFighter): Vector3 => pointOnFighter(user, 0.65, 1.05);

/** Power drawn in to a point, for this frame. */
export function drawChargeOrb(
  effects: VisualEffects,
  at: Vector3,
  size: number,
  colour: Rgb,
  clock: number,
): void {
  effects.sprites.glow(at, 2.6 * size, colour, 0.9);
  effects.sprites.add(at, { cell: ATLAS_CELL.star, width: 1.5 * size, colour, light: 0.8, turn: clock * 2 });
  for (let mote = 0; mote < 9; mote++) {
    const life = (clock * 1.6 + mote * 0.37) % 1;
    const away = 1.7 * size * (1 - life);
    const [right, up] = [Math.cos(mote * 2.4) * away, Math.sin(mote * 2.4) * away];
    effects.sprites.add(at, {
      cell: ATLAS_CELL.star,
      width: 0.5,
      colour,
      opacity: parabola(life),
      light: 0.7,
      right,
      up,
    });
  }
}

/** Says whether the move is still in its user's hands. */
function drawIfCharging({ effects, user, look, weight, progress, flown, clock }: MoveDrawContext): boolean {
  if (flown === 0)
    drawChargeOrb(
      effects,
      muzzleOf(user),
      weight * inverseLerp(progress, -0.1, MOVE_RELEASE_PROGRESS),
      look.colour,
      clock,
    );
  return flown === 0;
}

function drawProjectile(
  move: MoveDrawContext,
  from: Vector3,
  to: Vector3,
  size: number,
  lob = move.look.lob,
): void {
  const { effects, look, flown, clock, deltaSeconds } = move;
  const path = (along: number) => {
    const point = from.clone().lerp(to, along * flown);
    return point.setY(point.y + lob * parabola(along * flown));
  };
  look.missile(effects, { path, size, clock });
  effects.particles.emit(look.wake, path(1), 55 * deltaSeconds, 0.3 * size);
}

function drawMeleeRush({ effects, user, look, progress, deltaSeconds }: MoveDrawContext): void {
  const speed = inverseLerp(progress, 0.5, 0.8);
  effects.sprites.glow(
    chestPosition(user),
    user.height * 1.2,
    look.colour,
    0.45 * inverseLerp(progress, 0, 0.4),
  );
  if (speed === 0) return;
  const start = groundPointAt(user.post).setY(user.fighter.flying ? user.height : 0);
  for (const share of [0.25, 0.5, 0.75]) {
    const lift = { x: 0, y: share * user.height, z: 0 };
    const path = (along: number) =>
      start
        .clone()
        .lerp(user.feet, lerp(0.5 - share / 2, 1, along))
        .add(lift);
    drawLightStreak(effects, path, 0.12, look.colour, 0.8 * speed);
  }
  effects.particles.emit(look.wake, pointOnFighter(user, 0.15), 50 * deltaSeconds, 0.5);
}

/** The place that a front has reached, on its way from the user to a target. */
const frontOf = ({ user, flown }: MoveDrawContext, target: DrawnFighter, share = 1): Vector3 =>
  groundPointAt(pointOnFighter(user, 0, 1)).lerp(groundPointAt(target.post), flown * share);

/** An upright arc that bulges the way that it travels. */
function drawArc(
  { effects, user, look }: MoveDrawContext,
  at: Vector3,
  height: number,
  width: number,
  opacity = 1,
): void {
  const path = (along: number) =>
    new Vector3(user.facing * (parabola(along) - 1) * height * 0.28, (along - 0.5) * height, 0).add(at);
  drawLightStreak(effects, path, width, look.colour, opacity);
}

function drawRisingRings({ effects, progress }: MoveDrawContext, figure: DrawnFighter, colour: Rgb): void {
  const swell = easeInOut(progress);
  effects.curtain(
    groundPointAt(figure.feet),
    figure.radius * lerp(1.5, 1, swell),
    figure.height * swell,
    colour,
    0.55 * swell,
  );
  effects.circles.add(figure.feet, { radius: figure.radius * 2.2, colour, opacity: 0.6 * swell, light: 1 });
}

const MOVE_DRAWERS: Readonly<Record<MoveAnimation, (move: MoveDrawContext) => void>> = {
  lunge: drawMeleeRush,
  flurry: drawMeleeRush,
  dive: drawMeleeRush,
  missile(move) {
    if (drawIfCharging(move)) return;
    for (const target of move.targets)
      drawProjectile(move, muzzleOf(move.user), chestPosition(target), move.weight);
  },
  sweep(move) {
    if (drawIfCharging(move)) return;
    const { effects, user, look, weight, flown, deltaSeconds } = move;
    for (const target of move.targets) {
      const front = muzzleOf(user).lerp(chestPosition(target), flown);
      const height = weight * lerp(1.5, 3.8, flown);
      drawArc(move, front, height, 0.4 * weight);
      // A breath: a cone of the element, from the user to the front.
      for (let puff = 1; puff <= 6; puff++) {
        const at = muzzleOf(user).lerp(front, puff / 6);
        const cloud = {
          cell: ATLAS_CELL.puff,
          width: (height * (puff + 1)) / 7,
          turn: move.clock * 4 + puff,
        };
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
        const size = weight * inverseLerp(flown, spike / 8 - 0.15, spike / 8) * (0.6 + spike * 0.17);
        const base = frontOf({ ...move, flown: spike / 8 }, target, 0.92);
        base.z += spike % 2 ? 0.3 : -0.3;
        if (size > 0)
          effects.icicle(base, size, size * 0.33, 0.4, (1 - user.facing) * (TAU / 4), look.colour);
      }
      effects.particles.emit(look.debris, frontOf(move, target), 25 * deltaSeconds, 0.5);
      effects.particles.emit(PARTICLE_PRESETS.powder, frontOf(move, target), 14 * deltaSeconds, 0.5);
    }
  },
  meteor(move) {
    const { effects, user, look, weight, progress, clock } = move;
    const rising = pointOnFighter(user, 1 + 3 * inverseLerp(progress, 0.1, MOVE_RELEASE_PROGRESS) ** 2, 0.6);
    if (move.flown === 0) {
      drawChargeOrb(effects, rising, weight, look.colour, clock);
      return;
    }
    for (const target of move.targets) {
      const sky = groundPointAt(target.post).add({ x: -user.facing * 4.5, y: 8.5, z: 0 });
      drawProjectile(move, sky, pointOnFighter(target, 0.35), 1.4 * weight, 0);
    }
  },
  roar(move) {
    for (const target of move.targets) {
      for (let wave = 0; wave < 4; wave++) {
        const life = inverseLerp(move.progress, 0.25 + wave * 0.1, 0.85 + wave * 0.1);
        const at = muzzleOf(move.user).lerp(chestPosition(target), life);
        if (life > 0) drawArc(move, at, lerp(1, 4, life), 0.16, Math.sqrt(1 - life));
      }
    }
  },
  rally(move) {
    for (const target of move.targets) {
      drawRisingRings(move, target, move.look.colour);
      move.effects.particles.emit(move.look.wake, target.feet, 14 * move.deltaSeconds, target.radius);
    }
  },
  mend(move) {
    const { effects, user, look, flown, deltaSeconds } = move;
    drawIfCharging({ ...move, look: { ...look, colour: HEALING_GREEN } });
    for (const target of move.targets) {
      drawRisingRings(move, target, HEALING_GREEN);
      effects.particles.emit(look.wake, target.feet, 10 * deltaSeconds, target.radius);
      const at = muzzleOf(user).lerp(chestPosition(target), flown);
      if (flown > 0 && target !== user)
        drawChargeOrb(effects, at.setY(at.y + 1.5 * parabola(flown)), 0.7, HEALING_GREEN, move.clock);
    }
  },
  guard({ effects, user, look, progress, clock, deltaSeconds }) {
    drawChargeOrb(effects, pointOnFighter(user, 0.5, 1.1), 0.8 * progress, look.colour, clock);
    effects.particles.emit(look.wake, user.feet, 22 * deltaSeconds, user.radius);
  },
  soar({ effects, user, look, progress, deltaSeconds }) {
    const radius = user.radius * lerp(2.2, 1, progress);
    effects.circles.add(user.feet, {
      radius,
      band: 0.5,
      feather: 1,
      colour: look.colour,
      opacity: 0.6 * progress,
    });
    effects.particles.emit(
      PARTICLE_PRESETS.powder,
      groundPointAt(user.feet),
      12 * progress * deltaSeconds,
      user.radius,
    );
  },
};

/** Draws the move whose beat it is, from its user to its targets. Like a stance, it follows the beat's progress. */
export function drawMoveEffect(effects: VisualEffects, moment: BattleRenderContext): void {
  const { frame, figures, clock, deltaSeconds } = moment;
  if (frame.beat?.event.type !== "move") return;
  const { event, moveUse, progress } = frame.beat;
  const user = figures.get(event.fighter);
  if (!user) return;
  const { delivery, element, weight } = moveStyleOf(moveUse, frame.bestiary);
  const [targets, look, flown] = [
    drawnFightersById(moment, event.targets),
    ELEMENT_VISUALS[element],
    inverseLerp(progress, MOVE_RELEASE_PROGRESS, 1),
  ];
  MOVE_DRAWERS[delivery]({ effects, user, targets, look, weight, progress, flown, clock, deltaSeconds });
}
