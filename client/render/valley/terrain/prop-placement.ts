import type { Obstacle } from "../../../../shared/content/wilds/types.ts";
import { buildBrazier, buildDeadPine, buildIceSpire, buildRuinedGate } from "../../arena/props.ts";
import { createRandomRange, inverseLerp, pointOnCircle, smoothNoise, TAU } from "../../primitives/maths.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { transformMatrix } from "../../primitives/shapes.ts";
import * as details from "./ground-details.ts";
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

/** The details scattered in each place, and outside them all. */
const DETAILS_BY_PLACE: Record<string, details.DetailBuilder[]> = {
  "pine-wood": [details.buildFern, details.buildFern, details.buildGrass, details.buildToadstools],
  marsh: [details.buildReeds, details.buildGrass, details.buildFern],
  "frozen-shore": [details.buildPebble, details.buildIceShard, details.buildGrass],
  ruins: [details.buildRubble, details.buildPebble, details.buildGrass],
  pass: [
    details.buildPebble,
    details.buildPebble,
    details.buildGrass,
    details.buildPebble,
    details.buildBones,
  ],
  lair: [details.buildBones, details.buildIceShard, details.buildIceShard],
};
const DEFAULT_DETAILS = [details.buildGrass, details.buildGrass, details.buildPebble];

function placeProp(
  builder: TiledModelBuilder,
  spot: GroundPoint,
  y: number,
  yaw: number,
  scale: number,
  prop: (model: ModelBuilder) => void,
): void {
  const model = builder.at(spot);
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
export function placeObstacleProps(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const random = createRandomRange(33);
  const camp = toGroundDisc(terrain.valley.camp);
  const all = (wanted: Obstacle["kind"]) =>
    terrain.valley.obstacles.filter(({ kind }) => kind === wanted).map(toGroundDisc);
  const plant = (disc: GroundPoint, prop: (model: ModelBuilder) => void, yaw = random(0, TAU), scale = 1) =>
    placeProp(builder, disc, 0, yaw, scale, prop);

  for (const tree of all("tree")) {
    const grow = terrain.placeWeight("marsh", tree) > 0 ? buildWillow : buildPine;
    plant(tree, (model) => grow(model, tree.radius));
  }
  for (const rock of all("rock")) {
    const isInLair = terrain.placeWeight("lair", rock) > 0.1 && rock.radius < 1.75;
    const height = rock.radius * (isInLair ? 0.5 : random(0.6, 1.15));
    const heap = terrain.placeWeight("marsh", rock) > 0.6 ? buildMossyCrag : buildCrag;
    plant(rock, (model) => heap(model, rock.radius, height));
    // Spires shrink towards the south, where they would stand between the camera and the lair.
    const south = inverseLerp(rock.z - (terrain.lakes.lair?.z ?? 0), 0, 8);
    if (isInLair) plant(rock, buildIceSpire, random(0, TAU), rock.radius * (0.95 - 0.5 * south));
  }
  const pillars = all("pillar");
  const gates = gatesAmong(pillars);
  for (const [west, east] of gates)
    plant({ x: (west.x + east.x) / 2, z: west.z }, buildRuinedGate, 0, GATE.scale);
  for (const lone of pillars.filter((each) => !gates.flat().includes(each)))
    plant(lone, (model) => buildPillar(model, lone.radius), random(-0.12, 0.12));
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
export function placeBorderProps(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const random = createRandomRange(34);
  const { half } = terrain;
  const sides = [
    { length: half.z, isLow: false, at: (along: number, out: number) => ({ x: -half.x - out, z: along }) },
    { length: half.z, isLow: false, at: (along: number, out: number) => ({ x: half.x + out, z: along }) },
    { length: half.x, isLow: false, at: (along: number, out: number) => ({ x: along, z: -half.z - out }) },
    { length: half.x, isLow: true, at: (along: number, out: number) => ({ x: along, z: half.z + out }) },
  ];
  for (const { length, isLow, at } of sides) {
    for (let along = -length - 1; along < length + 1;) {
      const radius = isLow ? 0.5 + 1.3 * random(0, 1) ** 2 : random(1.4, 2.3);
      const height = radius * (isLow ? random(0.5, 0.9) : random(1.3, 2.5));
      placeProp(builder, at(along, radius * 0.9), 0, random(0, TAU), 1, (model) =>
        buildCrag(model, radius, height),
      );
      along += radius * 1.45;
      if (random(0, 1) < 0.4) continue;
      const ledge = at(along, isLow ? random(4.5, 7) : random(5.5, 10));
      const isDead = random(0, 1) < 0.2;
      placeProp(
        builder,
        ledge,
        terrain.height(ledge),
        random(0, TAU),
        0.8,
        isDead ? buildDeadPine : (model) => buildPine(model, 0.7),
      );
    }
  }
}

/** What is left of the ruins' floor. */
function pave(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const random = createRandomRange(35);
  for (let z = -terrain.half.z, row = 0; z < terrain.half.z; z += FLAGSTONE, row++) {
    for (let x = -terrain.half.x + (row % 2) / 2; x < terrain.half.x; x += FLAGSTONE) {
      const whole =
        terrain.placeWeight("ruins", { x, z }) * inverseLerp(smoothNoise(x * 0.5, z * 0.5 + 1), -0.8, 0.1);
      if (random(0.15, 1.1) < whole && terrain.distanceToPath({ x, z }) > random(0.7, 1.6))
        placeProp(builder, { x, z }, 0.003, random(-0.05, 0.05), 1, details.buildFlagstone);
    }
  }
}

export function scatterGroundDetails(builder: TiledModelBuilder, terrain: TerrainMap): void {
  const random = createRandomRange(36);
  const camp = toGroundDisc(terrain.valley.camp);
  pave(builder, terrain);
  for (const angle of [-0.35, 2.35]) {
    const [x, , z] = pointOnCircle(angle, camp.radius * 0.72);
    placeProp(builder, { x: camp.x + x, z: camp.z + z }, 0, TAU / 4 - angle, 1, details.buildPelt);
  }
  for (let tries = 0; tries < DETAIL_ATTEMPTS; tries++) {
    const spot = { x: random(-1, 1) * terrain.half.x, z: random(-1, 1) * terrain.half.z };
    const place = Object.keys(DETAILS_BY_PLACE).find((id) => random(0, 1) < terrain.placeWeight(id, spot));
    const isBare = terrain.distanceToPath(spot) < 1.5 || groundDistance(spot, camp) < camp.radius + 1;
    const chance = terrain.iceAt(spot) > 0.5 ? 0.15 : place ? 1 : 0.4;
    if (isBare || random(0, 1) > chance) continue;
    const kinds =
      terrain.waterAt(spot) > 0.6
        ? [details.buildLilyPad, details.buildLilyPad, details.buildReeds]
        : (DETAILS_BY_PLACE[place ?? ""] ?? DEFAULT_DETAILS);
    const piece = kinds[Math.floor(random(0, kinds.length))] ?? details.buildGrass;
    placeProp(
      builder,
      spot,
      Math.max(WATER_LEVEL, terrain.height(spot)),
      random(0, TAU),
      random(0.85, 1.25),
      piece,
    );
  }
}
