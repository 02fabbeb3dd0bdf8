import type { Vector3Like } from "three";
import type { Point } from "../../../shared/math/geometry.ts";
import { CHEST_DROP_TICKS, type HeroFrame, type RaidFrame } from "../../../shared/view/raid-frame.ts";
import { toMetres } from "../primitives/maths.ts";

/** What every part of the raid's scene is given to draw one frame. */
export interface RaidRenderContext {
  frame: RaidFrame;
  /** The viewer's hero. */
  own: HeroFrame | undefined;
  /** Seconds since the page opened, for motion that belongs to no tick, such as flames. */
  clock: number;
  deltaSeconds: number;
  /** This frame does not follow from the last (a new round, a seek), so nothing should ease into it. */
  jumped: boolean;
  /** Bars and markers are left out, as behind a menu. */
  hidesMarkers: boolean;
  /** How far the camera has orbited, in radians. */
  yaw: number;
}

/** The place in the scene `height` metres above a point of the game. */
export const toScenePoint = ({ x, y }: Point, height = 0): Vector3Like => ({
  x: toMetres(x),
  y: height,
  z: toMetres(y),
});

export const hasChestDropped = ({ stage, stageTick, tick }: RaidFrame): boolean =>
  stage === "won" && tick >= stageTick + CHEST_DROP_TICKS;

export const isBossEnraged = ({ encounter, phase, stage }: RaidFrame): boolean =>
  !!encounter.phases[phase]?.enraged && stage !== "won";

/** The roar with which the boss wakes. */
export const isEntrance = ({ boss: { action }, stageTick }: RaidFrame): boolean =>
  action.kind === "roar" && action.startTick === stageTick;

/** The place `radius` metres from a point of the game, at `angle` radians round from the right. */
export const scenePointAround = (
  { x, y }: Point,
  angle: number,
  radius: number,
  height = 0,
): Vector3Like => ({
  x: toMetres(x) + Math.cos(angle) * radius,
  y: height,
  z: toMetres(y) + Math.sin(angle) * radius,
});
