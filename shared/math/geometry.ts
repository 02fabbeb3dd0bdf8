/** A place on the ground. `x` grows to the right of the screen, `y` towards its bottom. */
export interface Point {
  x: number;
  y: number;
}

/** A heading is a whole number of 256ths of a turn: 0 points along +x, 64 along +y. */
export const FULL_TURN = 256;
export const HALF_TURN = FULL_TURN / 2;
export const QUARTER_TURN = FULL_TURN / 4;

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

/** Unit vectors, made by halving a right angle and rotating, since `sin` differs between engines. */
const DIRECTIONS: readonly Point[] = (() => {
  let cosine = 0;
  for (let angle = QUARTER_TURN; angle > 1; angle /= 2) cosine = Math.sqrt((1 + cosine) / 2);
  const sine = Math.sqrt(1 - cosine * cosine);
  let next = { x: 1, y: 0 };
  return Array.from({ length: FULL_TURN }, () => {
    const { x, y } = next;
    next = { x: x * cosine - y * sine, y: x * sine + y * cosine };
    return { x, y };
  });
})();

export const wrapHeading = (heading: number): number => heading & (FULL_TURN - 1);

export const degreesToHeading = (degrees: number): number => Math.round((degrees * FULL_TURN) / 360);

export const headingVector = (heading: number): Point => DIRECTIONS[wrapHeading(heading)] ?? ORIGIN;

/** How far `point` lies ahead of `from`, looking along `heading`. Negative is behind. */
export function distanceAlong(from: Point, heading: number, point: Point): number {
  const direction = headingVector(heading);
  return (point.x - from.x) * direction.x + (point.y - from.y) * direction.y;
}

/** For each heading of the first quarter, the slope beyond which the next heading is the nearer. */
const SLOPES = Array.from({ length: QUARTER_TURN }, (_, heading) => {
  const [near, next] = [headingVector(heading), headingVector(heading + 1)];
  return (near.y + next.y) / (near.x + next.x);
});

/** Bisects within the first quarter, then mirrors the result into the right one. */
export function headingTo(from: Point, to: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const slope = Math.abs(y / x);
  let heading = 0;
  for (let stride = QUARTER_TURN; stride >= 1; stride >>= 1) {
    if (heading + stride <= QUARTER_TURN && slope > (SLOPES[heading + stride - 1] ?? Infinity))
      heading += stride;
  }
  if (x < 0) heading = HALF_TURN - heading;
  return wrapHeading(y < 0 ? -heading : heading);
}

/** The shortest signed turn between two headings. */
export const turnBetween = (from: number, to: number): number =>
  wrapHeading(to - from + HALF_TURN) - HALF_TURN;

export function distance(a: Point, b: Point): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.sqrt(x * x + y * y);
}

/** `| 0` turns a rounded −0 into 0, which is what arrives over the wire. */
const roundedPoint = (x: number, y: number): Point => ({ x: Math.round(x) | 0, y: Math.round(y) | 0 });

export function moveAlong(from: Point, heading: number, length: number): Point {
  const direction = headingVector(heading);
  return roundedPoint(from.x + direction.x * length, from.y + direction.y * length);
}

export const lerpPoint = (from: Point, to: Point, share: number): Point =>
  roundedPoint(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);

/** The nearest point to `point` that is no farther than `radius` from the origin. */
export function clampToRadius(point: Point, radius: number): Point {
  const reach = distance(ORIGIN, point);
  return lerpPoint(ORIGIN, point, reach > radius ? radius / reach : 1);
}

/** The nearest point to `point` that is at least `radius` from `centre`. */
export function pushOutOfCircle(point: Point, centre: Point, radius: number): Point {
  const gap = distance(point, centre);
  return gap > 0 && gap < radius ? lerpPoint(centre, point, radius / gap) : point;
}

export function nearestTo<T extends Point>(point: Point, candidates: readonly T[]): T | undefined {
  let nearest: T | undefined;
  for (const candidate of candidates) {
    if (!nearest || distance(point, candidate) < distance(point, nearest)) nearest = candidate;
  }
  return nearest;
}
