import { Vector3 } from "three";
import { MOVE_RELEASE_PROGRESS, moveStyleOf, type MoveAnimation } from "../../../shared/view/move-style.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { drawLightStreak } from "../effects/strokes.ts";
import { easeInOut, inverseLerp, lerp, parabola, TAU } from "../primitives/maths.ts";
import { HEALING_GREEN, type Rgb } from "../primitives/palette.ts";
import { ELEMENT_VISUALS, type ElementVisuals } from "./elements.ts";
import {
  chestPosition,
  drawnFightersById,
  groundPointAt,
  pointOnFighter,
  type BattleRenderContext,
  type DrawnFighter,
} from "./render-context.ts";

/** What is needed to draw one frame of a move. */
interface MoveDrawContext extends Pick<BattleRenderContext, "clock" | "deltaSeconds"> {
  effects: VisualEffects;
  user: DrawnFighter;
  targets: DrawnFighter[];
  visuals: ElementVisuals;
  weight: number;
  progress: number;
  /** From 0 at its release to 1 as it hits. */
  flightProgress: number;
}

const muzzleOf = (user: DrawnFighter): Vector3 => pointOnFighter(user, 0.65, 1.05);

/** A glowing orb with particles converging on it, for this frame. */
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

/** Draws the charge until the move is released, and returns whether it is still charging. */
function drawIfCharging({
  effects,
  user,
  visuals,
  weight,
  progress,
  flightProgress,
  clock,
}: MoveDrawContext): boolean {
  if (flightProgress === 0)
    drawChargeOrb(
      effects,
      muzzleOf(user),
      weight * inverseLerp(progress, -0.1, MOVE_RELEASE_PROGRESS),
      visuals.colour,
      clock,
    );
  return flightProgress === 0;
}

function drawProjectile(
  move: MoveDrawContext,
  from: Vector3,
  to: Vector3,
  size: number,
  arcHeight = move.visuals.arcHeight,
): void {
  const { effects, visuals, flightProgress, clock, deltaSeconds } = move;
  const path = (along: number) => {
    const point = from.clone().lerp(to, along * flightProgress);
    return point.setY(point.y + arcHeight * parabola(along * flightProgress));
  };
  visuals.missile(effects, { path, size, clock });
  effects.particles.emit(visuals.trail, path(1), 55 * deltaSeconds, 0.3 * size);
}

function drawMeleeRush({ effects, user, visuals, progress, deltaSeconds }: MoveDrawContext): void {
  const speed = inverseLerp(progress, 0.5, 0.8);
  effects.sprites.glow(
    chestPosition(user),
    user.height * 1.2,
    visuals.colour,
    0.45 * inverseLerp(progress, 0, 0.4),
  );
  if (speed === 0) return;
  const start = groundPointAt(user.home).setY(user.fighter.flying ? user.height : 0);
  for (const share of [0.25, 0.5, 0.75]) {
    const lift = { x: 0, y: share * user.height, z: 0 };
    const path = (along: number) =>
      start
        .clone()
        .lerp(user.feet, lerp(0.5 - share / 2, 1, along))
        .add(lift);
    drawLightStreak(effects, path, 0.12, visuals.colour, 0.8 * speed);
  }
  effects.particles.emit(visuals.trail, pointOnFighter(user, 0.15), 50 * deltaSeconds, 0.5);
}

/** How far a wave has travelled from the user towards a target. */
const frontOf = ({ user, flightProgress }: MoveDrawContext, target: DrawnFighter, share = 1): Vector3 =>
  groundPointAt(pointOnFighter(user, 0, 1)).lerp(groundPointAt(target.home), flightProgress * share);

/** An upright arc that bulges the way that it travels. */
function drawArc(
  { effects, user, visuals }: MoveDrawContext,
  at: Vector3,
  height: number,
  width: number,
  opacity = 1,
): void {
  const path = (along: number) =>
    new Vector3(user.facing * (parabola(along) - 1) * height * 0.28, (along - 0.5) * height, 0).add(at);
  drawLightStreak(effects, path, width, visuals.colour, opacity);
}

function drawRisingRings({ effects, progress }: MoveDrawContext, actor: DrawnFighter, colour: Rgb): void {
  const swell = easeInOut(progress);
  effects.curtain(
    groundPointAt(actor.feet),
    actor.radius * lerp(1.5, 1, swell),
    actor.height * swell,
    colour,
    0.55 * swell,
  );
  effects.circles.add(actor.feet, { radius: actor.radius * 2.2, colour, opacity: 0.6 * swell, light: 1 });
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
    const { effects, user, visuals, weight, flightProgress, deltaSeconds } = move;
    for (const target of move.targets) {
      const front = muzzleOf(user).lerp(chestPosition(target), flightProgress);
      const height = weight * lerp(1.5, 3.8, flightProgress);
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
          colour: visuals.colour,
          opacity: 0.55 / move.targets.length,
          light: 0.3,
        });
        effects.particles.emit(visuals.trail, at, (18 / move.targets.length) * deltaSeconds, 0.15 * puff);
      }
    }
  },
  quake(move) {
    const { effects, user, visuals, flightProgress, weight, deltaSeconds } = move;
    if (flightProgress === 0) return;
    const ring = {
      radius: 1 + 7 * flightProgress,
      band: 1.2,
      feather: 1,
      colour: visuals.colour,
      opacity: 1 - flightProgress,
    };
    effects.circles.add(user.feet, ring);
    for (const target of move.targets) {
      for (let spike = 1; spike <= 8; spike++) {
        const size = weight * inverseLerp(flightProgress, spike / 8 - 0.15, spike / 8) * (0.6 + spike * 0.17);
        const base = frontOf({ ...move, flightProgress: spike / 8 }, target, 0.92);
        base.z += spike % 2 ? 0.3 : -0.3;
        if (size > 0)
          effects.icicle(base, size, size * 0.33, 0.4, (1 - user.facing) * (TAU / 4), visuals.colour);
      }
      effects.particles.emit(visuals.debris, frontOf(move, target), 25 * deltaSeconds, 0.5);
      effects.particles.emit(PARTICLE_PRESETS.powder, frontOf(move, target), 14 * deltaSeconds, 0.5);
    }
  },
  meteor(move) {
    const { effects, user, visuals, weight, progress, clock } = move;
    const rising = pointOnFighter(user, 1 + 3 * inverseLerp(progress, 0.1, MOVE_RELEASE_PROGRESS) ** 2, 0.6);
    if (move.flightProgress === 0) {
      drawChargeOrb(effects, rising, weight, visuals.colour, clock);
      return;
    }
    for (const target of move.targets) {
      const sky = groundPointAt(target.home).add({ x: -user.facing * 4.5, y: 8.5, z: 0 });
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
      drawRisingRings(move, target, move.visuals.colour);
      move.effects.particles.emit(move.visuals.trail, target.feet, 14 * move.deltaSeconds, target.radius);
    }
  },
  mend(move) {
    const { effects, user, visuals, flightProgress, deltaSeconds } = move;
    drawIfCharging({ ...move, visuals: { ...visuals, colour: HEALING_GREEN } });
    for (const target of move.targets) {
      drawRisingRings(move, target, HEALING_GREEN);
      effects.particles.emit(visuals.trail, target.feet, 10 * deltaSeconds, target.radius);
      const at = muzzleOf(user).lerp(chestPosition(target), flightProgress);
      if (flightProgress > 0 && target !== user)
        drawChargeOrb(
          effects,
          at.setY(at.y + 1.5 * parabola(flightProgress)),
          0.7,
          HEALING_GREEN,
          move.clock,
        );
    }
  },
  guard({ effects, user, visuals, progress, clock, deltaSeconds }) {
    drawChargeOrb(effects, pointOnFighter(user, 0.5, 1.1), 0.8 * progress, visuals.colour, clock);
    effects.particles.emit(visuals.trail, user.feet, 22 * deltaSeconds, user.radius);
  },
  soar({ effects, user, visuals, progress, deltaSeconds }) {
    const radius = user.radius * lerp(2.2, 1, progress);
    effects.circles.add(user.feet, {
      radius,
      band: 0.5,
      feather: 1,
      colour: visuals.colour,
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

/** Draws the current beat's move, from its user to its targets. It depends only on the beat's progress. */
export function drawMoveEffect(effects: VisualEffects, context: BattleRenderContext): void {
  const { frame, actors, clock, deltaSeconds } = context;
  if (frame.beat?.event.type !== "move") return;
  const { event, moveUse, progress } = frame.beat;
  const user = actors.get(event.fighter);
  if (!user) return;
  const { animation, element, weight } = moveStyleOf(moveUse, frame.bestiary);
  const [targets, visuals, flightProgress] = [
    drawnFightersById(context, event.targets),
    ELEMENT_VISUALS[element],
    inverseLerp(progress, MOVE_RELEASE_PROGRESS, 1),
  ];
  MOVE_DRAWERS[animation]({
    effects,
    user,
    targets,
    visuals,
    weight,
    progress,
    flightProgress,
    clock,
    deltaSeconds,
  });
}
