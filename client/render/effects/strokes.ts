import { Vector3, type Vector3Like } from "three";
import { createRandomRange, easeOut, inverseLerp, parabola, lerp } from "../primitives/maths.ts";
import type { Rgb } from "../primitives/palette.ts";
import type { VisualEffects } from "./effects.ts";

const SECTIONS = 12;

/** A line of light with a white core, for this frame. It follows `path` from 0 to 1, and tapers to both ends. */
export function drawLightStreak(
  { ribbons }: VisualEffects,
  path: (along: number) => Vector3,
  width: number,
  colour: Rgb,
  opacity: number,
): void {
  const points = Array.from({ length: SECTIONS + 1 }, (_, section) => path(section / SECTIONS));
  for (const edge of [-1, 1]) {
    ribbons.begin(colour, 1);
    points.forEach((point, index) => {
      const way = new Vector3().subVectors(points[index + 1] ?? point, points[index - 1] ?? point);
      const across = new Vector3(-way.y, way.x, 0).setLength(width * Math.sqrt(parabola(index / SECTIONS)));
      ribbons.extend(across.multiplyScalar(edge).add(point), point, opacity);
    });
  }
}

/** A jagged bolt, for this frame. The same `seed` gives the same shape. */
export function drawLightningBolt(
  effects: VisualEffects,
  [from, to]: readonly [Vector3Like, Vector3Like],
  width: number,
  colour: Rgb,
  seed: number,
): void {
  const random = createRandomRange(seed);
  const stray = 0.09 * new Vector3().copy(from).distanceTo(to);
  const path = (along: number) =>
    new Vector3(random(-1, 1), random(-1, 1), 0)
      .multiplyScalar(stray * Math.sqrt(parabola(along)))
      .add(new Vector3().lerpVectors(from, to, along));
  drawLightStreak(effects, path, width, colour, 0.4 + 0.6 * effects.flashScale);
}

/** The curved mark of a blade or a claw, which is drawn across `at` and fades. */
export function playSlashEffect(
  effects: VisualEffects,
  at: Vector3Like,
  length: number,
  tilt: number,
  colour: Rgb,
): void {
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  effects.timeline.play(0.38, (life) => {
    const path = (along: number) => {
      const drawn = along * easeOut(inverseLerp(life, -0.1, 0.3));
      const [ahead, bulge] = [(drawn - 0.5) * length, (parabola(drawn) - 0.6) * length * 0.16];
      return new Vector3(ahead * cos - bulge * sin, ahead * sin + bulge * cos, 1.5).add(at);
    };
    drawLightStreak(effects, path, length * 0.09 * (1 - 0.6 * life), colour, inverseLerp(life, 1, 0.4));
  });
}

/** A level line of light that tapers to both ends, for this frame. */
export function drawStreak(
  { ribbons }: VisualEffects,
  from: Vector3Like,
  to: Vector3Like,
  width: number,
  colour: Rgb,
  opacity: number,
  sections = 2,
): void {
  const [east, south] = [to.x - from.x, to.z - from.z];
  const length = Math.hypot(east, south) || 1;
  for (const side of [-1, 1]) {
    ribbons.begin(colour, 1);
    for (let section = 0; section <= sections; section++) {
      const along = section / sections;
      const at = { x: from.x + east * along, y: lerp(from.y, to.y, along), z: from.z + south * along };
      const aside = (side * width * Math.sqrt(parabola(along))) / length;
      ribbons.extend({ x: at.x - south * aside, y: at.y, z: at.z + east * aside }, at, opacity);
    }
  }
}
