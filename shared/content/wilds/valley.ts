import type { Point } from "../../math/geometry.ts";
import { metres } from "../../math/units.ts";
import type { Biome } from "../bestiary/types.ts";
import type { Circle, Obstacle, Valley } from "./types.ts";
import plan from "./valley.json";

// The plan is in metres. A point is [x, y], and a circle [x, y, radius].
const pointOf = ([x = 0, y = 0]: number[]): Point => ({ x: metres(x), y: metres(y) });
const circleOf = (figures: number[]): Circle => ({ ...pointOf(figures), radius: metres(figures[2] ?? 0) });

const mapValues = <From, To>(table: Record<string, From>, convert: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(table).map(([id, value]) => [id, convert(value)]));

/** Nobody walks through a fire. */
const fires = [[...plan.camp.fire.slice(0, 2), 0.6], ...plan.braziers.map((at) => [...at, 0.45])];

export const VALLEY: Valley = {
  halfSize: pointOf(plan.halfSize),
  camp: { ...circleOf(plan.camp.fire), bed: pointOf(plan.camp.bed) },
  places: mapValues(plan.places, ({ names, biome, at }) => ({
    names,
    biome: biome as Biome,
    ...circleOf(at),
  })),
  route: plan.route.map(pointOf),
  obstacles: Object.entries({ ...plan.obstacles, fire: fires }).flatMap(([kind, circles]) =>
    circles.map((circle) => ({ kind: kind as Obstacle["kind"], ...circleOf(circle) })),
  ),
  herbs: mapValues(plan.herbs, pointOf),
  braziers: plan.braziers.map(pointOf),
  starter: plan.starter,
};
