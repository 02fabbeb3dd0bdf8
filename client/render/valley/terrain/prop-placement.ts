import type { Obstacle } from "../../../../shared/content/wilds/types.ts";
import { buildBrazier, buildDeadPine, buildIceSpire, buildRuinedGate } from "../../arena/props.ts";
import { createRandomRange, inverseLerp, pointOnCircle, smoothNoise, TAU } from "../../kit/maths.ts";
import type { ModelBuilder } from "../../kit/model-builder.ts";
import { transformMatrix } from "../../kit/shapes.ts";
import * as litter from "./ground-details.ts";
import {
  buildCampfire,
  buildCrag,
  buildMossyCrag,
  buildPillar,
  buildPine,
  buildTent,
  buildWillow,
} from "./props.ts";
import {
  groundDistance,
  toGroundDisc,
  WATER_LEVEL,
  type GroundDisc,
  type GroundPoint,
  type TerrainMap,
} from "./terrain-height.ts";
import type { TiledModelBuilder } from "./tiles.ts";

export const BRAZIER_SCALE = 0.72;
/** The raid's gate at this scale has a column on each of two pillars that stand `span` metres apart. */
const GATE = { scale: 0.8, span: 4 };
const DETAIL_ATTEMPTS = 1900;
const FLAGSTONE = 1.02;

/** What is strewn in each place, and outside them all. */
const DETAILS_BY_PLACE: Record<string, litter.DetailBuilder[]> = {
  "pine-wood": [litter.buildFern, litter.buildFern, litter.buildGrass, litter.buildToadstools],
  marsh: [litter.buildReeds, litter.buildGrass, litter.buildFern],
  "frozen-shore": [litter.buildPebble, litter.buildIceShard, litter.buildGrass],
  ruins: [litter.buildRubble, litter.buildPebble, litter.buildGrass],
  pass: [litter.buildPebble, litter.buildPebble, litter.buildGrass, litter.buildPebble, litter.buildBones],
  lair: [litter.buildBones, litter.buildIceShard, litter.buildIceShard],
};
const DEFAULT_DETAILS = [litter.buildGrass, litter.buildGrass, litter.buildPebble];

function placeProp(
  tiling: TiledModelBuilder,
  spot: GroundPoint,
  y: number,
  yaw: number,
  scale: number,
  prop: (model: ModelBuilder) => void,
): void {
  const model = tiling.at(spot);
  model.placed(transformMatrix([spot.x, y, spot.z], yaw, 0, scale), () => prop(model));
}

/** Pairs of pillars that still carry an arch: those with no other pillar behind them to hide. */
function gatesAmong(pillars: readonly GroundDisc[]): [GroundDisc, GroundDisc][] {
  const northmost = Math.min(...pillars.map(({ z }) => z));
  const row = pillars.filter(({ z }) => z === northmost).sort((a, b) => a.x - b.x);
  return row.flatMap((west, index) => {
    const east = row[index + 1];
    return east && index % 2 === 1 && groundDistance(west, east) === GATE.span
      ? [[west, east] as [GroundDisc, GroundDisc]]
      : [];
  });
}

/** A prop for each obstacle, so that what blocks is what is drawn. */
export function placeObstacleProps(tiling: TiledModelBuilder, lie: TerrainMap): void {
  const dice = createRandomRange(33);
  const camp = toGroundDisc(lie.valley.camp);
  const all = (wanted: Obstacle["kind"]) =>
    lie.valley.obstacles.filter(({ kind }) => kind === wanted).map(toGroundDisc);
  const plant = (disc: GroundPoint, prop: (model: ModelBuilder) => void, yaw = dice(0, TAU), scale = 1) =>
    placeProp(tiling, disc, 0, yaw, scale, prop);

  for (const tree of all("tree")) {
    const grow = lie.within("marsh", tree) > 0 ? buildWillow : buildPine;
    plant(tree, (model) => grow(model, tree.radius));
  }
  for (const rock of all("rock")) {
    const isInLair = lie.within("lair", rock) > 0.1 && rock.radius < 1.75;
    const height = rock.radius * (isInLair ? 0.5 : dice(0.6, 1.15));
    const heap = lie.within("marsh", rock) > 0.6 ? buildMossyCrag : buildCrag;
    plant(rock, (model) => heap(model, rock.radius, height));
    // Spires shrink towards the south, where they would stand between the camera and the lair.
    const south = inverseLerp(rock.z - (lie.lakes.lair?.z ?? 0), 0, 8);
    if (isInLair) plant(rock, buildIceSpire, dice(0, TAU), rock.radius * (0.95 - 0.5 * south));
  }
  const pillars = all("pillar");
  const gates = gatesAmong(pillars);
  for (const [west, east] of gates)
    plant({ x: (west.x + east.x) / 2, z: west.z }, buildRuinedGate, 0, GATE.scale);
  for (const lone of pillars.filter((each) => !gates.flat().includes(each)))
    plant(lone, (model) => buildPillar(model, lone.radius), dice(-0.12, 0.12));
  all("tent").forEach((disc, index) => {
    // The door is turned from the fire towards the camera.
    const yaw = Math.atan2(camp.x - disc.x, Math.abs(camp.z - disc.z) + 2);
    plant(disc, (model) => buildTent(model, disc.radius, index), yaw);
  });
  for (const fire of all("fire")) {
    if (groundDistance(fire, camp) === 0) plant(fire, (model) => buildCampfire(model, fire.radius));
    else plant(fire, buildBrazier, 0, BRAZIER_SCALE);
  }
}

/** The wall of rock along the valley's edge, low in the south, and the trees beyond it. */
export function placeBorderProps(tiling: TiledModelBuilder, lie: TerrainMap): void {
  const dice = createRandomRange(34);
  const { half } = lie;
  const sides = [
    { length: half.z, isLow: false, at: (along: number, out: number) => ({ x: -half.x - out, z: along }) },
    { length: half.z, isLow: false, at: (along: number, out: number) => ({ x: half.x + out, z: along }) },
    { length: half.x, isLow: false, at: (along: number, out: number) => ({ x: along, z: -half.z - out }) },
    { length: half.x, isLow: true, at: (along: number, out: number) => ({ x: along, z: half.z + out }) },
  ];
  for (const { length, isLow, at } of sides) {
    for (let along = -length - 1; along < length + 1;) {
      const radius = isLow ? 0.5 + 1.3 * dice(0, 1) ** 2 : dice(1.4, 2.3);
      const height = radius * (isLow ? dice(0.5, 0.9) : dice(1.3, 2.5));
      placeProp(tiling, at(along, radius * 0.9), 0, dice(0, TAU), 1, (model) =>
        buildCrag(model, radius, height),
      );
      along += radius * 1.45;
      if (dice(0, 1) < 0.4) continue;
      const ledge = at(along, isLow ? dice(4.5, 7) : dice(5.5, 10));
      const isDead = dice(0, 1) < 0.2;
      placeProp(
        tiling,
        ledge,
        lie.height(ledge),
        dice(0, TAU),
        0.8,
        isDead ? buildDeadPine : (model) => buildPine(model, 0.7),
      );
    }
  }
}

/** What is left of the ruins' floor. */
function pave(tiling: TiledModelBuilder, lie: TerrainMap): void {
  const dice = createRandomRange(35);
  for (let z = -lie.half.z, row = 0; z < lie.half.z; z += FLAGSTONE, row++) {
    for (let x = -lie.half.x + (row % 2) / 2; x < lie.half.x; x += FLAGSTONE) {
      const whole = lie.within("ruins", { x, z }) * inverseLerp(smoothNoise(x * 0.5, z * 0.5 + 1), -0.8, 0.1);
      if (dice(0.15, 1.1) < whole && lie.fromPath({ x, z }) > dice(0.7, 1.6))
        placeProp(tiling, { x, z }, 0.003, dice(-0.05, 0.05), 1, litter.buildFlagstone);
    }
  }
}

export function scatterGroundDetails(tiling: TiledModelBuilder, lie: TerrainMap): void {
  const dice = createRandomRange(36);
  const camp = toGroundDisc(lie.valley.camp);
  pave(tiling, lie);
  for (const angle of [-0.35, 2.35]) {
    const [x, , z] = pointOnCircle(angle, camp.radius * 0.72);
    placeProp(tiling, { x: camp.x + x, z: camp.z + z }, 0, TAU / 4 - angle, 1, litter.buildPelt);
  }
  for (let tries = 0; tries < DETAIL_ATTEMPTS; tries++) {
    const spot = { x: dice(-1, 1) * lie.half.x, z: dice(-1, 1) * lie.half.z };
    const place = Object.keys(DETAILS_BY_PLACE).find((id) => dice(0, 1) < lie.within(id, spot));
    const isBare = lie.fromPath(spot) < 1.5 || groundDistance(spot, camp) < camp.radius + 1;
    const chance = lie.icy(spot) > 0.5 ? 0.15 : place ? 1 : 0.4;
    if (isBare || dice(0, 1) > chance) continue;
    const kinds =
      lie.boggy(spot) > 0.6
        ? [litter.buildLilyPad, litter.buildLilyPad, litter.buildReeds]
        : (DETAILS_BY_PLACE[place ?? ""] ?? DEFAULT_DETAILS);
    const piece = kinds[Math.floor(dice(0, kinds.length))] ?? litter.buildGrass;
    placeProp(tiling, spot, Math.max(WATER_LEVEL, lie.height(spot)), dice(0, TAU), dice(0.85, 1.25), piece);
  }
}
