import { Vector3, type Vector3Like } from "three";
import type { BattleFrame, FighterFrame } from "../../../shared/view/battle-frame.ts";
import type { SlotPosition, TeamFacing } from "./formation.ts";

/** A fighter in the field, as it is drawn at this instant. */
export interface DrawnFighter {
  fighter: FighterFrame;
  facing: TeamFacing;
  home: SlotPosition;
  /** Where it is now, which may be in the air or far from `home`, its slot's position. */
  feet: Vector3;
  height: number;
  radius: number;
  /** From 1 down to 0, as it dissolves. */
  membership: number;
}

/** What every part of the scene is given to draw one frame. */
export interface BattleRenderContext {
  frame: BattleFrame;
  /** By fighter id. */
  actors: ReadonlyMap<number, DrawnFighter>;
  clock: number;
  deltaSeconds: number;
}

/** A point on a fighter: `up` is a fraction of its height, and `ahead` of its radius. */
export const pointOnFighter = (
  { feet, height, radius, facing }: DrawnFighter,
  up: number,
  ahead = 0,
): Vector3 => new Vector3(feet.x + facing * ahead * radius, feet.y + up * height, feet.z);

export const chestPosition = (actor: DrawnFighter): Vector3 => pointOnFighter(actor, 0.55, 0.3);

export const groundPointAt = ({ x, z }: Pick<Vector3Like, "x" | "z">): Vector3 => new Vector3(x, 0, z);

export const drawnFightersById = ({ actors }: BattleRenderContext, ids: readonly number[]): DrawnFighter[] =>
  ids.flatMap((id) => actors.get(id) ?? []);
