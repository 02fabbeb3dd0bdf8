import { Vector3 } from "three";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, FighterFrame } from "../../../shared/view/battle-frame.ts";
import type { MotionState } from "../creatures/creature.ts";
import { dampFactor, easeInOut, inverseLerp, lerp, TAU } from "../kit/maths.ts";
import type { FighterModelCache } from "./fighter-models.ts";
import { slotPosition, teamColour, type TeamFacing } from "./formation.ts";
import { groundPointAt, type DrawnFighter } from "./render-context.ts";
import { fighterStance, type FighterStance } from "./stance.ts";

const FADE_SECONDS = 0.16;
/** Radians by which a fighter turns from its foe to show its face, and more once it has won. */
const TURN_TO_CAMERA = { fighting: 0.5, cheering: 1.05 };

/** All that is kept from one frame to the next, only to smooth over the joins between beats. */
interface SmoothingState {
  beat: number | undefined;
  stance: FighterStance;
  feet: Vector3;
  yaw: number;
  /** What is left of the jump at the last join. */
  lag: Vector3;
  left?: { motion: MotionState["motion"]; progress: number; at: number };
}

export interface FighterDrawOptions {
  side: Side;
  tallness: number;
  clock: number;
  deltaSeconds: number;
  /** Scales the white of a hit. */
  brilliance: number;
}

export const facingOfSide = (side: Side, viewer: Side): TeamFacing => (side === viewer ? 1 : -1);

/** Where `figure` stands to strike `target`: in front of it, and just within reach. */
const meleePosition = (figure: DrawnFighter, target: DrawnFighter): Vector3 =>
  groundPointAt(target.post).add({
    x: -figure.facing * (figure.radius + target.radius + (target.fighter.guarding ? 0.9 : 0)),
    y: 0,
    z: 0.3,
  });

/** The fighters in the field: where each stands, and its model in its pose. */
export class FighterActors {
  private traces = new Map<number, SmoothingState>();

  constructor(private readonly wardrobe: FighterModelCache) {}

  /** The next frame does not follow from the last. */
  cut(): void {
    this.traces.clear();
  }

  draw(frame: BattleFrame, blocking: FighterDrawOptions): Map<number, DrawnFighter> {
    const { clock, deltaSeconds } = blocking;
    const fielded = frame.fighters.flatMap((fighter) => this.field(fighter, frame, blocking) ?? []);
    const figures = new Map(fielded.map(({ figure }) => [figure.fighter.id, figure]));
    const target = figures.get(frame.beat?.moveUse?.targets[0] ?? -1);
    const traces = new Map<number, SmoothingState>();

    for (const { figure, costume } of fielded) {
      const { fighter, facing, feet } = figure;
      const stance = fighterStance(fighter, frame, clock + fighter.id * 0.37);
      const { motion, progress, travel, forward, altitude, flash, dissolve } = stance;
      if (target) feet.lerp(meleePosition(figure, target), travel);
      feet.add({ x: facing * forward, y: altitude, z: 0 });
      figure.membership = 1 - dissolve;
      const cheat =
        frame.outcome && motion === "cheer"
          ? TURN_TO_CAMERA.cheering
          : TURN_TO_CAMERA.fighting * (1 - 0.7 * travel);
      const yaw = facing * (TAU / 4 - cheat);

      const beat = frame.beat?.index;
      const trace = this.traces.get(fighter.id) ?? { beat, stance, feet, yaw, lag: new Vector3() };
      if (trace.beat !== beat) trace.lag.subVectors(trace.feet, feet);
      if (trace.stance.motion !== motion) trace.left = { ...trace.stance, at: clock - deltaSeconds };
      feet.add(trace.lag.multiplyScalar(1 - dampFactor(6, deltaSeconds)));
      const turned = lerp(trace.yaw, yaw, dampFactor(10, deltaSeconds));
      traces.set(fighter.id, { ...trace, beat, stance, feet, yaw: turned });

      const weight = trace.left ? easeInOut(inverseLerp(clock - trace.left.at, FADE_SECONDS, 0)) : 0;
      const fading = trace.left && weight > 0 ? { ...trace.left, weight } : undefined;
      costume.herd.show(
        { motion, progress, clock: clock + fighter.id * 1.3, fading },
        { x: feet.x, y: feet.y, z: feet.z, yaw: turned, scale: costume.scale },
        { flash: flash * blocking.brilliance, dissolve, ...(costume.isHero && { dye: teamColour(facing) }) },
        costume.creature,
      );
    }
    this.traces = traces;
    return figures;
  }

  private field(
    fighter: FighterFrame,
    { slots, bestiary }: BattleFrame,
    { side, tallness }: FighterDrawOptions,
  ) {
    if (fighter.slot === undefined) return undefined;
    const costume = this.wardrobe.dress(fighter, bestiary);
    if (!costume) return undefined;
    const facing = facingOfSide(fighter.side, side);
    const post = slotPosition(facing, fighter.slot, slots[fighter.side], tallness, costume.radius);
    const { height, radius } = costume;
    const figure: DrawnFighter = {
      fighter,
      facing,
      post,
      feet: groundPointAt(post),
      height,
      radius,
      membership: 1,
    };
    return { figure, costume };
  }
}
