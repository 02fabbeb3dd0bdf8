import { CatmullRomCurve3, Vector3 } from "three";
import type { Valley } from "../../../../shared/content/wilds/types.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { WALKER_RADIUS } from "../../../../shared/wilds/ground.ts";
import { easeInOut, ramp, swell, toMetres } from "../../kit/maths.ts";

/** A point of the ground, in metres. */
export interface Spot {
  x: number;
  z: number;
}

export interface Disc extends Spot {
  radius: number;
}

/** Ice and water lie this low. The snow dips under them, which draws a ragged shore. */
export const WATER_LEVEL = -0.09;
const CLIFF_HEIGHT = 7;
/** How far a place fades, to either side of its radius, and how far that line wanders. */
const BORDER = { inside: 2, outside: 3, ragged: 1.5 };
const PATH_STEP = 0.8;

export const spotOf = ({ x, y }: Point): Spot => ({ x: toMetres(x), z: toMetres(y) });
export const discOf = (circle: Point & { radius: number }): Disc => ({
  ...spotOf(circle),
  radius: toMetres(circle.radius),
});
export const apart = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.z - b.z);

/** The lie of the land, worked out from the valley's plan: how high it is, how wet, and in which place. */
export class Lie {
  /** Half its size, to where a walker's shoulder touches the cliffs. */
  readonly half: Spot;
  readonly path: Vector3[];
  /** Frozen over. */
  readonly lakes: Partial<Record<"shore" | "lair", Disc>>;
  private readonly places: Map<string, Disc>;

  constructor(readonly valley: Valley) {
    const { x, y } = valley.halfSize;
    this.half = spotOf({ x: x + WALKER_RADIUS, y: y + WALKER_RADIUS });
    this.places = new Map(Object.entries(valley.places).map(([id, place]) => [id, discOf(place)]));
    const curve = new CatmullRomCurve3(
      valley.route.map(spotOf).map((bend) => new Vector3(bend.x, 0, bend.z)),
    );
    this.path = curve.getSpacedPoints(Math.round(curve.getLength() / PATH_STEP));
    const [shore, lair] = [this.places.get("frozen-shore"), this.places.get("lair")];
    this.lakes = {
      // Off its place's middle, so that the path runs along the bank.
      ...(shore && { shore: { x: shore.x + 9.5, z: shore.z - 3, radius: shore.radius } }),
      ...(lair && { lair }),
    };
  }

  /** From 0 outside a place to 1 well within it, across a ragged border. */
  within(place: string, spot: Spot): number {
    const disc = this.places.get(place);
    if (!disc || apart(spot, disc) > disc.radius + BORDER.outside + BORDER.ragged) return 0;
    return ramp(
      apart(spot, disc) + BORDER.ragged * swell(spot.x * 0.5, spot.z * 0.5),
      disc.radius + BORDER.outside,
      disc.radius - BORDER.inside,
    );
  }

  fromPath(spot: Spot): number {
    return this.path.reduce((least, step) => Math.min(least, apart(spot, step)), Infinity);
  }

  /** How far out of bounds. It is negative within them. */
  beyond({ x, z }: Spot): number {
    return Math.max(Math.abs(x) - this.half.x, Math.abs(z) - this.half.z);
  }

  /** Above a half, the marsh is open water. */
  boggy(spot: Spot): number {
    const marsh = this.within("marsh", spot);
    if (marsh === 0) return 0;
    const pools = ramp(swell(spot.x * 0.62 + 2, spot.z * 0.75), -0.35, 0.2);
    return pools * ramp(marsh, 0.3, 0.9) * ramp(this.fromPath(spot), 1.6, 3.2);
  }

  /** Above a half, there is ice. */
  icy(spot: Spot): number {
    const ragged = 0.9 * swell(spot.x * 0.7, spot.z * 0.7);
    const lakes = Object.values(this.lakes).map((lake) =>
      ramp(apart(spot, lake) + ragged, lake.radius - 0.5, lake.radius - 2.5),
    );
    const ice = Math.max(0, ...lakes);
    return ice && ice * ramp(this.fromPath(spot), 1.4, 3);
  }

  /** Level wherever one can walk. Cliffs rise on three sides. In the south, before the camera, the land falls away. */
  height(spot: Spot): number {
    const { x, z } = spot;
    const out = Math.max(Math.abs(x) - this.half.x, -z - this.half.z);
    const cliff = easeInOut(ramp(out, 0.9, 5.5)) * (CLIFF_HEIGHT + 1.3 * swell(x * 0.45, z * 0.45));
    const drop = 1.3 * Math.max(0, z - this.half.z - 2.6 - 0.8 * swell(x * 0.5, 1));
    return cliff - drop + 2 * WATER_LEVEL * Math.max(this.boggy(spot), this.icy(spot));
  }
}
