import type { Obstacle } from "../../../../shared/content/wilds/types.ts";
import { brazier, deadPine, iceSpire, ruinedGate } from "../../arena/props.ts";
import { createDice, onCircle, ramp, swell, TAU } from "../../kit/maths.ts";
import type { Model } from "../../kit/model.ts";
import { placement } from "../../kit/shapes.ts";
import { apart, discOf, WATER_LEVEL, type Disc, type Lie, type Spot } from "./lie.ts";
import * as litter from "./litter.ts";
import { crag, hearth, mossyCrag, pillar, pine, tent, willow } from "./props.ts";
import type { Tiling } from "./tiles.ts";

export const BRAZIER_SCALE = 0.72;
/** The raid's gate at this scale has a column on each of two pillars that stand `span` metres apart. */
const GATE = { scale: 0.8, span: 4 };
const LITTER_TRIES = 1900;
const FLAGSTONE = 1.02;

/** What is strewn in each place, and outside them all. */
const STREWN: Record<string, litter.Litter[]> = {
  "pine-wood": [litter.fern, litter.fern, litter.grass, litter.toadstools],
  marsh: [litter.reeds, litter.grass, litter.fern],
  "frozen-shore": [litter.pebble, litter.shard, litter.grass],
  ruins: [litter.rubble, litter.pebble, litter.grass],
  pass: [litter.pebble, litter.pebble, litter.grass, litter.pebble, litter.bones],
  lair: [litter.bones, litter.shard, litter.shard],
};
const ELSEWHERE = [litter.grass, litter.grass, litter.pebble];

function stand(
  tiling: Tiling,
  spot: Spot,
  y: number,
  yaw: number,
  scale: number,
  prop: (model: Model) => void,
): void {
  const model = tiling.at(spot);
  model.placed(placement([spot.x, y, spot.z], yaw, 0, scale), () => prop(model));
}

/** Pairs of pillars that still carry an arch: those with no other pillar behind them to hide. */
function gatesAmong(pillars: readonly Disc[]): [Disc, Disc][] {
  const northmost = Math.min(...pillars.map(({ z }) => z));
  const row = pillars.filter(({ z }) => z === northmost).sort((a, b) => a.x - b.x);
  return row.flatMap((west, index) => {
    const east = row[index + 1];
    return east && index % 2 === 1 && apart(west, east) === GATE.span ? [[west, east] as [Disc, Disc]] : [];
  });
}

/** A prop for each obstacle, so that what blocks is what is drawn. */
export function plantObstacles(tiling: Tiling, lie: Lie): void {
  const dice = createDice(33);
  const camp = discOf(lie.valley.camp);
  const all = (wanted: Obstacle["kind"]) =>
    lie.valley.obstacles.filter(({ kind }) => kind === wanted).map(discOf);
  const plant = (disc: Spot, prop: (model: Model) => void, yaw = dice(0, TAU), scale = 1) =>
    stand(tiling, disc, 0, yaw, scale, prop);

  for (const tree of all("tree")) {
    const grow = lie.within("marsh", tree) > 0 ? willow : pine;
    plant(tree, (model) => grow(model, tree.radius));
  }
  for (const rock of all("rock")) {
    const isInLair = lie.within("lair", rock) > 0.1 && rock.radius < 1.75;
    const height = rock.radius * (isInLair ? 0.5 : dice(0.6, 1.15));
    const heap = lie.within("marsh", rock) > 0.6 ? mossyCrag : crag;
    plant(rock, (model) => heap(model, rock.radius, height));
    // Spires shrink towards the south, where they would stand between the camera and the lair.
    const south = ramp(rock.z - (lie.lakes.lair?.z ?? 0), 0, 8);
    if (isInLair) plant(rock, iceSpire, dice(0, TAU), rock.radius * (0.95 - 0.5 * south));
  }
  const pillars = all("pillar");
  const gates = gatesAmong(pillars);
  for (const [west, east] of gates) plant({ x: (west.x + east.x) / 2, z: west.z }, ruinedGate, 0, GATE.scale);
  for (const lone of pillars.filter((each) => !gates.flat().includes(each)))
    plant(lone, (model) => pillar(model, lone.radius), dice(-0.12, 0.12));
  all("tent").forEach((disc, index) => {
    // The door is turned from the fire towards the camera.
    const yaw = Math.atan2(camp.x - disc.x, Math.abs(camp.z - disc.z) + 2);
    plant(disc, (model) => tent(model, disc.radius, index), yaw);
  });
  for (const fire of all("fire")) {
    if (apart(fire, camp) === 0) plant(fire, (model) => hearth(model, fire.radius));
    else plant(fire, brazier, 0, BRAZIER_SCALE);
  }
}

/** The wall of rock along the valley's edge, low in the south, and the trees beyond it. */
export function plantRim(tiling: Tiling, lie: Lie): void {
  const dice = createDice(34);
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
      stand(tiling, at(along, radius * 0.9), 0, dice(0, TAU), 1, (model) => crag(model, radius, height));
      along += radius * 1.45;
      if (dice(0, 1) < 0.4) continue;
      const ledge = at(along, isLow ? dice(4.5, 7) : dice(5.5, 10));
      const isDead = dice(0, 1) < 0.2;
      stand(
        tiling,
        ledge,
        lie.height(ledge),
        dice(0, TAU),
        0.8,
        isDead ? deadPine : (model) => pine(model, 0.7),
      );
    }
  }
}

/** What is left of the ruins' floor. */
function pave(tiling: Tiling, lie: Lie): void {
  const dice = createDice(35);
  for (let z = -lie.half.z, row = 0; z < lie.half.z; z += FLAGSTONE, row++) {
    for (let x = -lie.half.x + (row % 2) / 2; x < lie.half.x; x += FLAGSTONE) {
      const whole = lie.within("ruins", { x, z }) * ramp(swell(x * 0.5, z * 0.5 + 1), -0.8, 0.1);
      if (dice(0.15, 1.1) < whole && lie.fromPath({ x, z }) > dice(0.7, 1.6))
        stand(tiling, { x, z }, 0.003, dice(-0.05, 0.05), 1, litter.flagstone);
    }
  }
}

export function strew(tiling: Tiling, lie: Lie): void {
  const dice = createDice(36);
  const camp = discOf(lie.valley.camp);
  pave(tiling, lie);
  for (const angle of [-0.35, 2.35]) {
    const [x, , z] = onCircle(angle, camp.radius * 0.72);
    stand(tiling, { x: camp.x + x, z: camp.z + z }, 0, TAU / 4 - angle, 1, litter.pelt);
  }
  for (let tries = 0; tries < LITTER_TRIES; tries++) {
    const spot = { x: dice(-1, 1) * lie.half.x, z: dice(-1, 1) * lie.half.z };
    const place = Object.keys(STREWN).find((id) => dice(0, 1) < lie.within(id, spot));
    const isBare = lie.fromPath(spot) < 1.5 || apart(spot, camp) < camp.radius + 1;
    const chance = lie.icy(spot) > 0.5 ? 0.15 : place ? 1 : 0.4;
    if (isBare || dice(0, 1) > chance) continue;
    const kinds =
      lie.boggy(spot) > 0.6
        ? [litter.lilyPad, litter.lilyPad, litter.reeds]
        : (STREWN[place ?? ""] ?? ELSEWHERE);
    const piece = kinds[Math.floor(dice(0, kinds.length))] ?? litter.grass;
    stand(tiling, spot, Math.max(WATER_LEVEL, lie.height(spot)), dice(0, TAU), dice(0.85, 1.25), piece);
  }
}
