import { Vector3 } from "three";
import { POINT_BELOW_GROUND } from "../../arena/ground.ts";
import { createRandomRange, pointOnCircle, smoothNoise, TAU } from "../../primitives/maths.ts";
import { faceVertex, type FaceVertex } from "../../primitives/model-builder.ts";
import { hexToRgb, lerpColour } from "../../primitives/palette.ts";
import { addPolygon, transformMatrix } from "../../primitives/shapes.ts";
import { groundColour } from "./ground.ts";
import { toGroundDisc, type TerrainMap } from "./terrain-height.ts";
import type { TiledModelBuilder } from "./tiles.ts";

const EARTH = hexToRgb("#7d7078");
const PRINT = { colour: hexToRgb("#5e525c") };
const HALF_WIDTH = 1.25;
/** Each lies just over the last, and all lie under the marks on the ground. */
const LEVEL = { path: 0.004, clearing: 0.008, prints: 0.012 };

/** The bare earth round the campfire. */
function buildClearing(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const camp = toGroundDisc(terrain.valley.camp);
  const model = builder.at(camp);
  const sides = 18;
  const ring = (radius: number, along: number) =>
    Array.from({ length: sides }, (_, side) => {
      const [x, , z] = pointOnCircle((side / sides) * TAU, radius * model.random(0.92, 1.08));
      return faceVertex([camp.x + x, LEVEL.clearing, camp.z + z], along);
    });
  const [inner, outer] = [ring(camp.radius * 0.85, 0), ring(camp.radius * 1.25, 1)];
  const hearth = faceVertex([camp.x, LEVEL.clearing, camp.z]);
  inner.forEach((here, side) => {
    const next = (side + 1) % sides;
    const paint = { colour: EARTH, tip: lerpColour(groundColour(terrain, here.at), EARTH, 0.4), glow: 0.12 };
    model.face([hearth, here, inner[next]] as FaceVertex[], POINT_BELOW_GROUND, paint);
    model.face([here, outer[side], outer[next], inner[next]] as FaceVertex[], POINT_BELOW_GROUND, paint);
  });
}

/** The trodden way from the camp to the lair: earth in the middle, slush at the sides, and footprints. */
export function buildFootpath(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const random = createRandomRange(32);
  const { path } = terrain;
  const sections = path.map((at, index) => {
    const ahead = new Vector3().subVectors(path[index + 1] ?? at, path[index - 1] ?? at).normalize();
    const width = HALF_WIDTH * (1 + 0.2 * smoothNoise(at.x, at.z)) * Math.min(1, (path.length - index) / 5);
    const corners = [-1, -0.55, 0.55, 1].map((across) => {
      const aside = across * width + random(-0.12, 0.12);
      return faceVertex(
        [at.x - ahead.z * aside, LEVEL.path, at.z + ahead.x * aside],
        Number(Math.abs(across) === 1),
      );
    });
    return { at, yaw: Math.atan2(ahead.x, ahead.z), corners };
  });

  sections.forEach(({ at, yaw, corners }, index) => {
    const next = sections[index + 1]?.corners;
    if (!next) return;
    const model = builder.at(at);
    const paint = {
      colour: EARTH,
      tip: lerpColour(groundColour(terrain, at), EARTH, 0.35),
      glow: 0.12,
      grain: 0.025,
    };
    for (let lane = 0; lane < 3; lane++)
      model.face(
        [corners[lane], corners[lane + 1], next[lane + 1], next[lane]] as FaceVertex[],
        POINT_BELOW_GROUND,
        paint,
      );
    const x = (index % 2 ? 0.2 : -0.2) + 0.2 * smoothNoise(index * 0.3, 0);
    const y = LEVEL.prints;
    model.placed(transformMatrix([at.x, 0, at.z], yaw + random(-0.15, 0.15)), () =>
      addPolygon(
        model,
        [
          [x - 0.05, y, -0.16],
          [x + 0.05, y, -0.16],
          [x + 0.09, y, 0.1],
          [x, y, 0.19],
          [x - 0.09, y, 0.1],
        ],
        [0, -1, 0],
        PRINT,
      ),
    );
  });
  buildClearing(builder, terrain);
}
