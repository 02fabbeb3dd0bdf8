import { Vector3 } from "three";
import { POINT_BELOW_GROUND } from "../../arena/ground.ts";
import { buildFrozenLake, buildIcePlates } from "../../arena/ice.ts";
import { createRandomRange, inverseLerp, smoothNoise } from "../../primitives/maths.ts";
import { faceVertex, type FaceVertex, type ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, lerpColour, type Rgb } from "../../primitives/palette.ts";
import { transformMatrix } from "../../primitives/shapes.ts";
import { WATER_LEVEL, type GroundDisc, type GroundPoint, type TerrainMap } from "./terrain-height.ts";
import type { TiledModelBuilder } from "./tiles.ts";

const FACET = 1.3;
/** How far the ground goes on beyond the valley's edge, in metres. */
const MARGIN = { side: 15, north: 20, south: 12 };
/** The radius of the raid's lake, whose model is reused. */
const RAID_LAKE = 11.5;

const SNOW = { deep: hexToRgb("#7896c8"), bright: hexToRgb("#9eb7e0") };
const ICE = hexToRgb("#6fb2ff");
const CLIFF = hexToRgb("#454f6c");
const WATER = { colour: hexToRgb("#143c48"), tip: hexToRgb("#3d8287"), glow: 0.3, grain: 0.03 };

/** What shows through the snow in each place, and how much of the ground it takes. */
const SOILS: Record<string, { colour: Rgb; bare: number }> = {
  camp: { colour: hexToRgb("#8d8486"), bare: 0.35 },
  "pine-wood": { colour: hexToRgb("#4a6a63"), bare: 0.55 },
  marsh: { colour: hexToRgb("#566f62"), bare: 1 },
  ruins: { colour: hexToRgb("#767b98"), bare: 0.45 },
  pass: { colour: hexToRgb("#6a6c80"), bare: 0.5 },
};

export function groundColour(terrain: TerrainMap, spot: GroundPoint): Rgb {
  const { x, z } = spot;
  const patches = (1 + 0.7 * smoothNoise(z * 0.7 + 5, x * 0.6) + 0.3 * smoothNoise(x * 1.7, z * 1.9)) / 2;
  let colour = lerpColour(SNOW.deep, SNOW.bright, inverseLerp(smoothNoise(x * 0.25, z * 0.3), -1, 0.3));
  for (const [place, soil] of Object.entries(SOILS))
    colour = lerpColour(
      colour,
      soil.colour,
      inverseLerp(soil.bare * terrain.placeWeight(place, spot) - patches, -0.14, 0.2),
    );
  return colour;
}

/** The floor must stay flat under its marks, so its drifts are only lit as if they stood up. */
const drifted = ({ x, y, z }: Vector3): Vector3 =>
  new Vector3(x, y - 0.7 * Math.abs(smoothNoise(x * 0.35 + z * 0.3, z * 0.95 - x * 0.3)), z);

function facet(builder: TiledModelBuilder, terrain: TerrainMap, corners: FaceVertex[]): void {
  const points = corners.map(({ at }) => at) as [Vector3, Vector3, Vector3];
  const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(3);
  const [a, b, c] = points.map(drifted) as typeof points;
  const normalBias = b.sub(a).cross(c.sub(a)).normalize();
  normalBias.multiplyScalar(Math.sign(normalBias.y));
  const steepness = terrain.distanceOutside(middle) > 0 ? inverseLerp(normalBias.y, 0.8, 0.6) : 0;
  const model = builder.at(middle);
  const colour = lerpColour(groundColour(terrain, middle), CLIFF, steepness);
  model.face(corners, POINT_BELOW_GROUND, { colour, normalBias, grain: 0.015 + 0.08 * steepness });

  if (!points.some((point) => terrain.waterAt(point) > 0.45)) return;
  const sheet = points.map((point) =>
    faceVertex([point.x, WATER_LEVEL, point.z], inverseLerp(terrain.waterAt(point), 1.15, 0.4)),
  );
  model.face(sheet, POINT_BELOW_GROUND, WATER);
}

/** Before all else, since it repaints the whole of its tile. */
function buildLake(
  builder: TiledModelBuilder,
  lake: GroundDisc | undefined,
  build: (model: ModelBuilder) => void,
  paleness: number,
): void {
  if (!lake) return;
  const model = builder.at(lake);
  model.placed(transformMatrix([lake.x, 0, lake.z], 0, 0, lake.radius / RAID_LAKE), () => build(model));
  model.tint(ICE, paleness);
}

/** The valley's floor and the slopes round it, with its pools and its ice. */
export function buildValleyGround(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const random = createRandomRange(31);
  const { half, lakes } = terrain;
  buildLake(builder, lakes.shore, buildIcePlates, 0.9);
  buildLake(builder, lakes.lair, buildFrozenLake, 0.2);
  const columns = Math.ceil((2 * (half.x + MARGIN.side)) / FACET);
  let previous: FaceVertex[] = [];
  for (let row = 0, z = -half.z - MARGIN.north; z < half.z + MARGIN.south; row++, z += FACET) {
    const corners = Array.from({ length: columns }, (_, column) => {
      const x = FACET * (column + (row % 2) / 2) - half.x - MARGIN.side;
      const spot = { x: x + random(-0.3, 0.3), z: z + random(-0.3, 0.3) };
      return faceVertex([
        spot.x,
        terrain.height(spot) + random(-0.3, 0.3) * inverseLerp(terrain.distanceOutside(spot), 1.5, 3),
        spot.z,
      ]);
    });
    const [even, odd] = row % 2 ? [previous, corners] : [corners, previous];
    for (let column = 1; column < previous.length; column++) {
      facet(builder, terrain, [even[column - 1], even[column], odd[column - 1]] as FaceVertex[]);
      facet(builder, terrain, [odd[column - 1], odd[column], even[column]] as FaceVertex[]);
    }
    previous = corners;
  }
}
