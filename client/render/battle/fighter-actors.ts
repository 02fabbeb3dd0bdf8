import { Vector3 } from "three";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, FighterFrame } from "../../../shared/view/battle-frame.ts";
import type { MotionState } from "../creatures/creature.ts";
import { dampFactor, easeInOut, inverseLerp, lerp, TAU } from "../primitives/maths.ts";
import type { FighterModelCache } from "./fighter-models.ts";
import { slotPosition, teamColour, type TeamFacing } from "./formation.ts";
import { groundPointAt, type DrawnFighter } from "./render-context.ts";
import { fighterStance, type FighterStance } from "./stance.ts";

const FADE_SECONDS = 0.16;
/** Radians by which a fighter turns from its foe to show its face, and more once it has won. */
const TURN_TO_CAMERA = { fighting: 0.5, cheering: 1.05 };

/** The only state kept between frames. It smooths the transitions between beats. */
interface SmoothingState {
  beat: number | undefined;
  stance: FighterStance;
  feet: Vector3;
  yaw: number;
  /** What remains of the jump in position at the last transition. */
  positionOffset: Vector3;
  fadingFrom?: { motion: MotionState["motion"]; progress: number; at: number };
}

export interface FighterDrawOptions {
  side: Side;
  portrait: number;
  clock: number;
  deltaSeconds: number;
  /** Scales the white flash of a hit. */
  flashScale: number;
}

export const facingOfSide = (side: Side, viewer: Side): TeamFacing => (side === viewer ? 1 : -1);

/** Where `actor` stands to strike `target`: in front of it, and just within reach. */
const meleePosition = (actor: DrawnFighter, target: DrawnFighter): Vector3 =>
  groundPointAt(target.home).add({
    x: -actor.facing * (actor.radius + target.radius + (target.fighter.guarding ? 0.9 : 0)),
    y: 0,
    z: 0.3,
  });

/** Positions, poses and draws the fighters on the field. */
export class FighterActors {
  private smoothing = new Map<number, SmoothingState>();

  constructor(private readonly models: FighterModelCache) {}

  /** Skips smoothing on the next frame. */
  cut(): void {
    this.smoothing.clear();
  }

  draw(frame: BattleFrame, options: FighterDrawOptions): Map<number, DrawnFighter> {
    const { clock, deltaSeconds } = options;
    const placed = frame.fighters.flatMap((fighter) => this.place(fighter, frame, options) ?? []);
    const actors = new Map(placed.map(({ actor }) => [actor.fighter.id, actor]));
    const target = actors.get(frame.beat?.moveUse?.targets[0] ?? -1);
    const smoothing = new Map<number, SmoothingState>();

    for (const { actor, fighterModel } of placed) {
      const { fighter, facing, feet } = actor;
      const stance = fighterStance(fighter, frame, clock + fighter.id * 0.37);
      const { motion, progress, travel, forward, altitude, flash, dissolve } = stance;
      if (target) feet.lerp(meleePosition(actor, target), travel);
      feet.add({ x: facing * forward, y: altitude, z: 0 });
      actor.membership = 1 - dissolve;
      const turnToCamera =
        frame.outcome && motion === "cheer"
          ? TURN_TO_CAMERA.cheering
          : TURN_TO_CAMERA.fighting * (1 - 0.7 * travel);
      const yaw = facing * (TAU / 4 - turnToCamera);

      const beat = frame.beat?.index;
      const previous = this.smoothing.get(fighter.id) ?? {
        beat,
        stance,
        feet,
        yaw,
        positionOffset: new Vector3(),
      };
      if (previous.beat !== beat) previous.positionOffset.subVectors(previous.feet, feet);
      if (previous.stance.motion !== motion)
        previous.fadingFrom = { ...previous.stance, at: clock - deltaSeconds };
      feet.add(previous.positionOffset.multiplyScalar(1 - dampFactor(6, deltaSeconds)));
      const turned = lerp(previous.yaw, yaw, dampFactor(10, deltaSeconds));
      smoothing.set(fighter.id, { ...previous, beat, stance, feet, yaw: turned });

      const weight = previous.fadingFrom
        ? easeInOut(inverseLerp(clock - previous.fadingFrom.at, FADE_SECONDS, 0))
        : 0;
      const fading = previous.fadingFrom && weight > 0 ? { ...previous.fadingFrom, weight } : undefined;
      fighterModel.batch.show(
        { motion, progress, clock: clock + fighter.id * 1.3, fading },
        { x: feet.x, y: feet.y, z: feet.z, yaw: turned, scale: fighterModel.scale },
        {
          flash: flash * options.flashScale,
          dissolve,
          ...(fighterModel.isHero && { dye: teamColour(facing) }),
        },
        fighterModel.creature,
      );
    }
    this.smoothing = smoothing;
    return actors;
  }

  private place(
    fighter: FighterFrame,
    { slots, bestiary }: BattleFrame,
    { side, portrait }: FighterDrawOptions,
  ) {
    if (fighter.slot === undefined) return undefined;
    const fighterModel = this.models.modelFor(fighter, bestiary);
    if (!fighterModel) return undefined;
    const facing = facingOfSide(fighter.side, side);
    const home = slotPosition(facing, fighter.slot, slots[fighter.side], portrait, fighterModel.radius);
    const { height, radius } = fighterModel;
    const actor: DrawnFighter = {
      fighter,
      facing,
      home,
      feet: groundPointAt(home),
      height,
      radius,
      membership: 1,
    };
    return { actor, fighterModel };
  }
}
