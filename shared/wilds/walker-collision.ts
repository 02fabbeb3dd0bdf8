import { CLASS_KITS, type ClassKit } from "../content/hero-attack-and-dash.ts";
import type { Circle, Valley } from "../content/wilds/types.ts";
import { distance, lerpPoint, ORIGIN, pushOutOfCircle, type Point } from "../math/geometry.ts";
import { clamp, metres } from "../math/units.ts";
import {
  BUTTON,
  heroClassOf,
  stepHeroBody,
  type CollisionResolver,
  type HeroBody,
  type HeroInput,
} from "../raid/hero-movement.ts";

export const WALKER_RADIUS = metres(0.4);
/** A longer step is split up, or a sorcerer's dash could pass through a tree. */
const LONGEST_STEP = metres(0.3);
/** Rounding may leave a walker this far into what it slid along. */
const SLACK = 2;

export const isInCircle = (point: Point, circle: Circle): boolean => distance(point, circle) <= circle.radius;

export const isInBounds = ({ halfSize }: Valley, { x, y }: Point): boolean =>
  Math.abs(x) <= halfSize.x && Math.abs(y) <= halfSize.y;

export const obstacleAt = ({ obstacles }: Valley, point: Point) =>
  obstacles.find((obstacle) => distance(point, obstacle) < obstacle.radius + WALKER_RADIUS - SLACK);

/** The id of the named place that a point is in, if any. */
export const namedPlaceIdAt = ({ places }: Valley, point: Point): string | undefined =>
  Object.entries(places).find(([, place]) => isInCircle(point, place))?.[0];

function slideStep(valley: Valley, from: Point, step: Point): Point {
  let next = { x: from.x + step.x, y: from.y + step.y };
  const obstacle = obstacleAt(valley, next);
  if (obstacle) next = pushOutOfCircle(next, obstacle, obstacle.radius + WALKER_RADIUS);
  const { x, y } = valley.halfSize;
  next = { x: clamp(next.x, -x, x), y: clamp(next.y, -y, y) };
  // Sliding off one obstacle into another is a corner, where the walker stops.
  return obstacle && obstacleAt(valley, next) ? from : next;
}

/** A walker slides along obstacles and the valley's edge, even in a dash. */
export const valleyCollision =
  (valley: Valley): CollisionResolver =>
  ({ x, y }, wanted) => {
    let at = { x, y };
    const steps = Math.ceil(distance(at, wanted) / LONGEST_STEP);
    const step = lerpPoint(ORIGIN, { x: wanted.x - x, y: wanted.y - y }, 1 / Math.max(1, steps));
    for (let left = steps; left > 0; left--) at = slideStep(valley, at, step);
    return at;
  };

export const walkerKit = (body: Pick<HeroBody, "classIndex">): ClassKit => CLASS_KITS[heroClassOf(body)];

/** Advances a walker by one input. The server and the predicting client both run this. There is nothing to swing at. */
export function stepWalker(valley: Valley, body: HeroBody, { heading, throttle, buttons }: HeroInput): void {
  // Not a spread: a client's input is a schema object, whose fields are getters.
  const intent = { heading, throttle, buttons: buttons & BUTTON.dash };
  stepHeroBody(body, walkerKit(body), intent, valleyCollision(valley));
}
