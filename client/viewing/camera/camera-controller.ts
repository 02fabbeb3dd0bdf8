import { signal } from "@preact/signals";
import type { Vector2Like } from "three";
import { clamp } from "../../../shared/math/units.ts";
import { inverseLerp, lerp } from "../../render/primitives/maths.ts";
import type { CameraCommand } from "../../render/stage/camera-rig.ts";
import { fitCameraShot, type FramingBounds, type ScreenMargins } from "../../render/stage/fit-shot.ts";
import type { ShotRequest } from "./shot-request.ts";

export type CameraMode = { name: "director" | "free" } | { name: "follow"; fighter: string };

/** From just above the ground to nearly overhead. */
export const PITCH_RANGE = [0.2, 1.35] as const;
const FOV = { wide: 38, tall: 56 };
const MANUAL_AGILITY = 4;

export interface CameraLimits {
  /** How far from the middle the free camera may look, in metres. */
  reach: number;
  /** The fewest and the most metres that the viewer may have the screen's shorter side take in. */
  spanRange: readonly [number, number];
  /** Where following starts from. */
  followStart: { pitch: number; span: number };
}

const middleOf = (bounds: readonly FramingBounds[]) => {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const y = Math.max(...bounds.map(({ height }) => height)) / 2;
  return { x: middle(bounds.map(({ x }) => x)), y, z: middle(bounds.map(({ z }) => z)) };
};

/** How far down a camera must look to see a fighter over whatever stands in front of it. */
function pitchOver(obstacles: readonly FramingBounds[], fighter: FramingBounds, yaw: number): number {
  const pitches = obstacles.map(({ x, z, height, radius }) => {
    const [east, south] = [x - fighter.x, z - fighter.z];
    const ahead = east * Math.sin(yaw) + south * Math.cos(yaw);
    const aside = Math.abs(east * Math.cos(yaw) - south * Math.sin(yaw));
    const inTheWay = inverseLerp(aside, radius + 0.5, radius / 2) * inverseLerp(ahead, 0, 1.5);
    return inTheWay * Math.atan2(height - fighter.height / 2, ahead);
  });
  return Math.min(1, Math.max(0, ...pitches));
}

/** A spectator's camera, in either scene: automatic (the director), following a fighter, or free. */
export class CameraController {
  readonly mode = signal<CameraMode>({ name: "director" });
  /** In CSS pixels. */
  size: Vector2Like = { x: 1, y: 1 };
  margins: ScreenMargins = { top: 0, bottom: 0, left: 0, right: 0 };

  /** In director mode these track its shot, so that the viewer takes over without a jump. */
  private yaw = 0;
  private pitch = 0.7;
  private span = 16;
  private spot = { x: 0, z: 0 };
  private fighters: ReadonlyMap<string, FramingBounds> = new Map();
  private hasSwitched = false;
  private secondsUntouched = Infinity;

  constructor(private readonly limits: CameraLimits) {}

  get followed(): string | undefined {
    const mode = this.mode.value;
    return mode.name === "follow" ? mode.fighter : undefined;
  }

  choose(mode: CameraMode): void {
    if (mode.name === "follow" && this.followed === undefined) Object.assign(this, this.limits.followStart);
    this.hasSwitched = mode.name !== "free";
    this.mode.value = mode;
  }

  /** Following the one who is followed already gives the camera back to the director. */
  toggle(fighter: string): void {
    this.choose(this.followed === fighter ? { name: "director" } : { name: "follow", fighter });
  }

  /** Follows the next fighter, or with −1 the one before. */
  step(by: 1 | -1): void {
    const keys = [...this.fighters.keys()];
    const from = keys.indexOf(this.followed ?? "");
    const fighter = keys.at(from < 0 ? Math.min(0, by) : (from + by) % keys.length);
    if (fighter !== undefined) this.choose({ name: "follow", fighter });
  }

  /** In radians. */
  orbit(yaw: number, pitch: number): void {
    this.takeManualControl();
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, ...PITCH_RANGE);
  }

  /** Above 1, closer. */
  zoom(factor: number): void {
    this.takeManualControl();
    this.span = clamp(this.span / factor, ...this.limits.spanRange);
  }

  /** Drags the ground by so many pixels. A followed fighter stays in the middle. */
  pan(right: number, down: number): void {
    this.takeManualControl();
    const perPixel = this.span / Math.min(this.size.x, this.size.y);
    const [across, along] = [-right * perPixel, (-down * perPixel) / Math.max(0.5, Math.sin(this.pitch))];
    const [sin, cos] = [Math.sin(this.yaw), Math.cos(this.yaw)];
    const [x, z] = [this.spot.x + across * cos + along * sin, this.spot.z - across * sin + along * cos];
    const kept = Math.min(1, this.limits.reach / Math.hypot(x, z));
    this.spot = { x: x * kept, z: z * kept };
  }

  /** Call once a frame. `directorShot` is told whether director mode has just resumed. */
  aim(
    {
      fighters,
      obstacles,
    }: { fighters: ReadonlyMap<string, FramingBounds>; obstacles: readonly FramingBounds[] },
    directorShot: (hasResumed: boolean) => ShotRequest,
    { seconds = 0, sought = false, reducedMotion = false, pace = 1 },
  ): CameraCommand {
    const followed = fighters.get(this.followed ?? "");
    // A link can name a hero who has yet to come, so only one who goes is given up.
    if (!followed && this.fighters.has(this.followed ?? "")) this.choose({ name: "director" });
    this.fighters = fighters;
    this.secondsUntouched += seconds;
    const { hasSwitched } = this;
    this.hasSwitched = false;

    const isDirected = !followed && this.mode.peek().name !== "free";
    const request = isDirected
      ? directorShot(hasSwitched)
      : {
          yaw: this.yaw,
          pitch: Math.max(this.pitch, followed ? pitchOver(obstacles, followed, this.yaw) : 0),
          closest: this.span,
          subjects: [followed ? { ...followed, radius: 0 } : { ...this.spot, radius: 0, height: 2 }],
          cut: sought || (hasSwitched && reducedMotion),
          glideSpeed: this.secondsUntouched < 0.5 ? MANUAL_AGILITY : Math.max(1, pace),
        };

    const { size } = this;
    const upright = Math.max(1, size.y / size.x);
    const fov = lerp(FOV.wide, FOV.tall, inverseLerp(upright, 1, 2));
    const pivot = middleOf(request.subjects);
    const shot = fitCameraShot(
      request.subjects,
      { ...request, fov, pivot, closest: request.closest * upright },
      size,
      this.margins,
    );
    this.spot = { x: pivot.x, z: pivot.z };
    if (isDirected)
      [this.yaw, this.pitch, this.span] = [
        request.yaw,
        request.pitch,
        clamp(shot.span / upright, ...this.limits.spanRange),
      ];
    return { shot, cut: request.cut, glideSpeed: request.glideSpeed };
  }

  private takeManualControl(): void {
    this.secondsUntouched = 0;
    if (this.mode.peek().name === "director") this.choose({ name: "free" });
  }
}
