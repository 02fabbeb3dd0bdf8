import { Vector3 } from "three";
import { ARENA } from "../../../shared/content/arena.ts";
import {
  easeInOut,
  inverseLerp,
  lerp,
  pointOnCircle,
  smoothNoise,
  TAU,
  toMetres,
} from "../primitives/maths.ts";
import { faceVertex, type FaceVertex, type ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, lerpColour } from "../primitives/palette.ts";

export const ARENA_RADIUS = toMetres(ARENA.radius);
/** At about this radius, the fog hides the plateau. */
export const PLATEAU_RADIUS = 23;
/** The frozen lake lies this low. Snow dips under it in the middle, which draws a ragged shore. */
export const ICE_LEVEL = -0.09;
export const POINT_BELOW_GROUND = new Vector3(0, -1000, 0);

const SNOW_DEEP = hexToRgb("#6a84ab");
const SNOW_BRIGHT = hexToRgb("#aabdd3");
const CLIFF = hexToRgb("#3c4a6b");

const SPOKES = 72;
const RINGS = [6, 7, 7.8, 8.6, 9.4, 10.2, 11.1, 12, 13, 14.2, 15.2, 16.4, 17.8, 19.5, 21.5, 24, 28];

/** How far a place is from the middle of the lake, bent so that the shore comes out ragged. */
export const shoreDistance = (x: number, z: number): number =>
  Math.hypot(x, z) + 1.5 * smoothNoise(x * 0.55, z * 0.55) + 0.7 * smoothNoise(z * 1.9, x * 1.9);

/** Ridges that run with the wind, from left to right. */
const drifted = ({ x, y, z }: Vector3): Vector3 =>
  new Vector3(x, y - 0.85 * Math.abs(smoothNoise(x * 0.35 + z * 0.3, z * 0.95 - x * 0.3)), z);

/** Level wherever heroes can walk. Beyond, drifts climb to the north, and the plateau falls away to the south. */
export function groundHeight(x: number, z: number): number {
  const away = Math.hypot(x, z);

  const floor = lerp(2 * ICE_LEVEL, 0, inverseLerp(shoreDistance(x, z), 7.5, 10.5));
  const outside = easeInOut(inverseLerp(away, ARENA_RADIUS + 0.3, ARENA_RADIUS + 4));
  const drifts = outside * (0.65 + 0.6 * smoothNoise(x * 0.6, z * 0.6));
  const horizonRadius =
    lerp(PLATEAU_RADIUS, 17.5, inverseLerp(z / away, -0.2, 0.7)) + 1.2 * smoothNoise(x * 0.4, z * 0.4);
  return floor + drifts - 1.6 * Math.max(0, away - horizonRadius);
}

export function buildSnowGround(model: ModelBuilder): void {
  const { random } = model;
  const rings = RINGS.map((radius, ring) =>
    Array.from({ length: SPOKES }, (_, spoke) => {
      const angle = ((spoke + ring / 2 + random(-0.25, 0.25)) / SPOKES) * TAU;
      const [x, , z] = pointOnCircle(angle, radius + random(-0.3, 0.3));
      return faceVertex([x, groundHeight(x, z) + random(-0.2, 0.2) * inverseLerp(radius, 15, 18), z]);
    }),
  );
  const facet = (corners: [FaceVertex, FaceVertex, FaceVertex]) => {
    const [a, b, c] = corners.map(({ at }) => at) as [Vector3, Vector3, Vector3];
    const { x, y, z } = a.clone().add(b).add(c).divideScalar(3);
    // The floor must stay flat under the telegraphs, so its drifts are only lit as if they stood up.
    const [first, second, third] = [a, b, c].map(drifted) as [Vector3, Vector3, Vector3];
    const normalBias = second.sub(first).cross(third.sub(first));
    normalBias.multiplyScalar(Math.sign(normalBias.y));
    const depth = 0.1 + 0.9 * inverseLerp(shoreDistance(x, z), 9, 13);
    const colour = lerpColour(lerpColour(SNOW_DEEP, SNOW_BRIGHT, depth), CLIFF, inverseLerp(y, -0.2, -2.5));
    model.face(corners, POINT_BELOW_GROUND, {
      colour,
      normalBias,
      grain: 0.015,
    });
  };
  rings.forEach((inner, ring) => {
    const outer = rings[ring + 1];
    if (!outer) return;
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const next = (spoke + 1) % SPOKES;
      const [a, b, c, d] = [inner[spoke], inner[next], outer[spoke], outer[next]] as [
        FaceVertex,
        FaceVertex,
        FaceVertex,
        FaceVertex,
      ];
      facet([a, b, c]);
      facet([b, d, c]);
    }
  });
}
