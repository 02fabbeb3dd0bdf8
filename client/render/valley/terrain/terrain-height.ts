import { CatmullRomCurve3, Vector3 } from "three";
import type { Valley } from "../../../../shared/content/wilds/types.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { WALKER_RADIUS } from "../../../../shared/wilds/walker-collision.ts";
import { easeInOut, inverseLerp, smoothNoise, toMetres } from "../../primitives/maths.ts";

/** A point of the ground, in metres. */
export interface GroundPoint {
  x: number;
  z: number;
}

export interface GroundDisc extends GroundPoint {
  radius: number;
}

/** Ice and water lie this low. The snow dips under them, which draws a ragged shore. */
export const WATER_LEVEL = -0.09;
const CLIFF_HEIGHT = 7;
/** How far a place fades, to either side of its radius, and how far that line wanders. */
const BORDER = { inside: 2, outside: 3, ragged: 1.5 };
const PATH_STEP = 0.8;

export const toGroundPoint = ({ x, y }: Point): GroundPoint => ({ x: toMetres(x), z: toMetres(y) });
export const toGroundDisc = (circle: Point & { radius: number }): GroundDisc => ({
  ...toGroundPoint(circle),
  radius: toMetres(circle.radius),
});
export const groundDistance = (a: GroundPoint, b: GroundPoint): number => Math.hypot(a.x - b.x, a.z - b.z);

/** The terrain, computed from the valley's plan: its height, its water and ice, and its places. */
export class TerrainMap {
  /** Half its size, up to the cliffs. */
  readonly half: GroundPoint;
  readonly path: Vector3[];
  /** Frozen over. */
  readonly lakes: Partial<Record<"shore" | "lair", GroundDisc>>;
  private readonly places: Map<string, GroundDisc>;

  constructor(readonly valley: Valley) {
    const { x, y } = valley.halfSize;
    this.half = toGroundPoint({ x: x + WALKER_RADIUS, y: y + WALKER_RADIUS });
    this.places = new Map(Object.entries(valley.places).map(([id, place]) => [id, toGroundDisc(place)]));
    const curve = new CatmullRomCurve3(
      valley.route.map(toGroundPoint).map((bend) => new Vector3(bend.x, 0, bend.z)),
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
  placeWeight(place: string, spot: GroundPoint): number {
    const disc = this.places.get(place);
    if (!disc || groundDistance(spot, disc) > disc.radius + BORDER.outside + BORDER.ragged) return 0;
    return inverseLerp(
      groundDistance(spot, disc) + BORDER.ragged * smoothNoise(spot.x * 0.5, spot.z * 0.5),
      disc.radius + BORDER.outside,
      disc.radius - BORDER.inside,
    );
  }

  distanceToPath(spot: GroundPoint): number {
    return this.path.reduce((least, step) => Math.min(least, groundDistance(spot, step)), Infinity);
  }

  /** How far out of bounds. It is negative within them. */
  distanceOutside({ x, z }: GroundPoint): number {
    return Math.max(Math.abs(x) - this.half.x, Math.abs(z) - this.half.z);
  }

  /** Above a half, the marsh is open water. */
  waterAt(spot: GroundPoint): number {
    const marsh = this.placeWeight("marsh", spot);
    if (marsh === 0) return 0;
    const pools = inverseLerp(smoothNoise(spot.x * 0.62 + 2, spot.z * 0.75), -0.35, 0.2);
    return pools * inverseLerp(marsh, 0.3, 0.9) * inverseLerp(this.distanceToPath(spot), 1.6, 3.2);
  }

  /** Above a half, there is ice. */
  iceAt(spot: GroundPoint): number {
    const ragged = 0.9 * smoothNoise(spot.x * 0.7, spot.z * 0.7);
    const lakes = Object.values(this.lakes).map((lake) =>
      inverseLerp(groundDistance(spot, lake) + ragged, lake.radius - 0.5, lake.radius - 2.5),
    );
    const ice = Math.max(0, ...lakes);
    return ice && ice * inverseLerp(this.distanceToPath(spot), 1.4, 3);
  }

  /** Level wherever one can walk. Cliffs rise on three sides. In the south, before the camera, the land falls away. */
  height(spot: GroundPoint): number {
    const { x, z } = spot;
    const out = Math.max(Math.abs(x) - this.half.x, -z - this.half.z);
    const cliff =
      easeInOut(inverseLerp(out, 0.9, 5.5)) * (CLIFF_HEIGHT + 1.3 * smoothNoise(x * 0.45, z * 0.45));
    const drop = 1.3 * Math.max(0, z - this.half.z - 2.6 - 0.8 * smoothNoise(x * 0.5, 1));
    return cliff - drop + 2 * WATER_LEVEL * Math.max(this.waterAt(spot), this.iceAt(spot));
  }
}
