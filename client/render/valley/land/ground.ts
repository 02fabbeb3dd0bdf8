import { Vector3 } from "three";
import { BELOW } from "../../arena/ground.ts";
import { buildIce, buildPlates } from "../../arena/ice.ts";
import { createDice, ramp, swell } from "../../kit/maths.ts";
import { corner, type Corner, type Model } from "../../kit/model.ts";
import { blend, rgb, type Rgb } from "../../kit/palette.ts";
import { placement } from "../../kit/shapes.ts";
import { WATER_LEVEL, type Disc, type Lie, type Spot } from "./lie.ts";
import type { Tiling } from "./tiles.ts";

const FACET = 1.3;
/** How far the ground goes on beyond the valley's edge, in metres. */
const MARGIN = { side: 15, north: 20, south: 12 };
/** The radius of the raid's lake, whose plates are borrowed. */
const RAID_LAKE = 11.5;

const SNOW = { deep: rgb("#7896c8"), bright: rgb("#9eb7e0") };
const ICE = rgb("#6fb2ff");
const CLIFF = rgb("#454f6c");
const WATER = { colour: rgb("#143c48"), tip: rgb("#3d8287"), glow: 0.3, grain: 0.03 };

/** What shows through the snow in each place, and how much of the ground it takes. */
const SOILS: Record<string, { colour: Rgb; bare: number }> = {
  camp: { colour: rgb("#8d8486"), bare: 0.35 },
  "pine-wood": { colour: rgb("#4a6a63"), bare: 0.55 },
  marsh: { colour: rgb("#566f62"), bare: 1 },
  ruins: { colour: rgb("#767b98"), bare: 0.45 },
  pass: { colour: rgb("#6a6c80"), bare: 0.5 },
};

export function groundColour(lie: Lie, spot: Spot): Rgb {
  const { x, z } = spot;
  const patches = (1 + 0.7 * swell(z * 0.7 + 5, x * 0.6) + 0.3 * swell(x * 1.7, z * 1.9)) / 2;
  let colour = blend(SNOW.deep, SNOW.bright, ramp(swell(x * 0.25, z * 0.3), -1, 0.3));
  for (const [place, soil] of Object.entries(SOILS))
    colour = blend(colour, soil.colour, ramp(soil.bare * lie.within(place, spot) - patches, -0.14, 0.2));
  return colour;
}

/** The floor must stay flat under its marks, so its drifts are only lit as if they stood up. */
const drifted = ({ x, y, z }: Vector3): Vector3 =>
  new Vector3(x, y - 0.7 * Math.abs(swell(x * 0.35 + z * 0.3, z * 0.95 - x * 0.3)), z);

function facet(tiling: Tiling, lie: Lie, corners: Corner[]): void {
  const points = corners.map(({ at }) => at) as [Vector3, Vector3, Vector3];
  const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(3);
  const [a, b, c] = points.map(drifted) as typeof points;
  const mass = b.sub(a).cross(c.sub(a)).normalize();
  mass.multiplyScalar(Math.sign(mass.y));
  const steepness = lie.beyond(middle) > 0 ? ramp(mass.y, 0.8, 0.6) : 0;
  const model = tiling.at(middle);
  const colour = blend(groundColour(lie, middle), CLIFF, steepness);
  model.face(corners, BELOW, { colour, mass, grain: 0.015 + 0.08 * steepness });

  if (!points.some((point) => lie.boggy(point) > 0.45)) return;
  const sheet = points.map((point) =>
    corner([point.x, WATER_LEVEL, point.z], ramp(lie.boggy(point), 1.15, 0.4)),
  );
  model.face(sheet, BELOW, WATER);
}

/** Before all else, since it repaints the whole of its tile. */
function buildLake(
  tiling: Tiling,
  lake: Disc | undefined,
  build: (model: Model) => void,
  paleness: number,
): void {
  if (!lake) return;
  const model = tiling.at(lake);
  model.placed(placement([lake.x, 0, lake.z], 0, 0, lake.radius / RAID_LAKE), () => build(model));
  model.tint(ICE, paleness);
}

/** The valley's floor and the slopes round it, with its pools and its ice. */
export function buildGround(tiling: Tiling, lie: Lie): void {
  const dice = createDice(31);
  const { half, lakes } = lie;
  buildLake(tiling, lakes.shore, buildPlates, 0.9);
  buildLake(tiling, lakes.lair, buildIce, 0.2);
  const columns = Math.ceil((2 * (half.x + MARGIN.side)) / FACET);
  let previous: Corner[] = [];
  for (let row = 0, z = -half.z - MARGIN.north; z < half.z + MARGIN.south; row++, z += FACET) {
    const corners = Array.from({ length: columns }, (_, column) => {
      const x = FACET * (column + (row % 2) / 2) - half.x - MARGIN.side;
      const spot = { x: x + dice(-0.3, 0.3), z: z + dice(-0.3, 0.3) };
      return corner([spot.x, lie.height(spot) + dice(-0.3, 0.3) * ramp(lie.beyond(spot), 1.5, 3), spot.z]);
    });
    const [even, odd] = row % 2 ? [previous, corners] : [corners, previous];
    for (let column = 1; column < previous.length; column++) {
      facet(tiling, lie, [even[column - 1], even[column], odd[column - 1]] as Corner[]);
      facet(tiling, lie, [odd[column - 1], odd[column], even[column]] as Corner[]);
    }
    previous = corners;
  }
}
