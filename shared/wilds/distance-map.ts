import type { Valley } from "../content/wilds/types.ts";
import { distance, nearestTo, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { WALKER_RADIUS } from "./walker-collision.ts";

const CELL = metres(0.5);
const [BLOCKED, UNREACHED] = [-2, -1];
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x: x * CELL, y: y * CELL })));
const SIDES = NEIGHBOURS.filter(({ x, y }) => (x === 0) !== (y === 0));

/** How far every spot of the valley is from one point, on foot, to the half metre. */
export class WalkingDistanceMap {
  private readonly columns: number;
  private readonly steps: Int16Array;
  private readonly reached: Point[];

  constructor(
    private readonly valley: Valley,
    from: Point,
  ) {
    this.columns = (2 * valley.halfSize.x) / CELL + 1;
    this.steps = new Int16Array(this.columns * ((2 * valley.halfSize.y) / CELL + 1)).fill(UNREACHED);
    for (const obstacle of valley.obstacles) {
      const reach = obstacle.radius + WALKER_RADIUS;
      // The map may start at a fire, which is walked up to and not into.
      if (distance(from, obstacle) === 0) continue;
      for (let x = snapped(obstacle.x - reach); x <= obstacle.x + reach; x += CELL)
        for (let y = snapped(obstacle.y - reach); y <= obstacle.y + reach; y += CELL)
          if (distance({ x, y }, obstacle) < reach) this.steps[this.indexOf({ x, y })] = BLOCKED;
    }
    this.reached = [{ x: snapped(from.x), y: snapped(from.y) }];
    this.steps[this.indexOf(from)] = 0;
    for (const spot of this.reached) {
      for (const next of around(spot, SIDES)) {
        if (this.stepsAt(next) !== UNREACHED) continue;
        this.steps[this.indexOf(next)] = this.stepsAt(spot) + 1;
        this.reached.push(next);
      }
    }
  }

  reaches(point: Point): boolean {
    return this.stepsAt(point) >= 0;
  }

  /** The closest spot that can be walked to, in whole metres. */
  nearestSpot(point: Point): Point {
    const whole = this.reached.filter(({ x, y }) => x % metres(1) === 0 && y % metres(1) === 0);
    return nearestTo(point, whole) ?? point;
  }

  /** The next spot on the way from `point` to where the map starts. */
  nextStepToStart(point: Point): Point {
    const spots = around({ x: snapped(point.x), y: snapped(point.y) }, NEIGHBOURS);
    const open = spots.filter((spot) => this.reaches(spot));
    return open.sort((a, b) => this.stepsAt(a) - this.stepsAt(b))[0] ?? point;
  }

  private stepsAt(point: Point): number {
    return this.steps[this.indexOf(point)] ?? BLOCKED;
  }

  /** −1 beyond the edge, where a typed array holds nothing. */
  private indexOf({ x, y }: Point): number {
    const { halfSize } = this.valley;
    if (Math.abs(x) > halfSize.x || Math.abs(y) > halfSize.y) return -1;
    return Math.round((y + halfSize.y) / CELL) * this.columns + Math.round((x + halfSize.x) / CELL);
  }
}

const snapped = (length: number): number => Math.round(length / CELL) * CELL;
const around = (spot: Point, offsets: Point[]): Point[] =>
  offsets.map(({ x, y }) => ({ x: spot.x + x, y: spot.y + y }));
