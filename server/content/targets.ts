import { positionSchema, type AuthoredDefinitions } from "../../shared/content/wilds/schema.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";
import { distance, ORIGIN, type Point } from "../../shared/math/geometry.ts";
import { clamp, metres, toMetres } from "../../shared/math/units.ts";
import { WalkingDistanceMap } from "../../shared/wilds/distance-map.ts";
import { isInBounds, obstacleAt } from "../../shared/wilds/walker-collision.ts";
import { propertyOf, type ContentCatalogue } from "./catalogue.ts";

type WrittenPosition = NonNullable<AuthoredDefinitions["targets"]>["at"];

/** Any closer, and two actors stand in each other. */
const MIN_TARGET_DISTANCE = metres(1.5);

const originOf = (at: WrittenPosition): Point =>
  VALLEY.places[(typeof at === "string" ? at : at.place) ?? ""] ?? ORIGIN;

export function resolvePosition(at: WrittenPosition): Point {
  const { x, y } = originOf(at);
  return typeof at === "string" ? { x, y } : { x: x + metres(at.x), y: y + metres(at.y) };
}

function whyUnreachable(point: Point, survey: WalkingDistanceMap): string | undefined {
  const { x, y } = VALLEY.halfSize;
  if (!isInBounds(VALLEY, point))
    return `outside the valley, which spans ${toMetres(x)} m to each side of x 0, and ${toMetres(y)} m of y 0`;
  const obstacle = obstacleAt(VALLEY, point);
  if (obstacle) return `inside a ${obstacle.kind}`;
  return survey.reaches(survey.nextStepToStart(point)) ? undefined : "walled off from the camp";
}

let fromCamp: WalkingDistanceMap | undefined;

function checkPositions(targets: ContentCatalogue["targets"]): void {
  const survey = (fromCamp ??= new WalkingDistanceMap(VALLEY, VALLEY.camp.bed));
  const placed: { id: string; point: Point }[] = [];
  const builtInFirst = [...targets].sort(([, a], [, b]) => Number(b.isBuiltIn) - Number(a.isBuiltIn));
  for (const [id, target] of builtInFirst) {
    const at = positionSchema.safeParse(propertyOf(target.written, "at")).data;
    if (!at || !target.document.isWellFormed || target.document.hasTooManyProblems) continue;
    const point = resolvePosition(at);
    const reason = whyUnreachable(point, survey);
    const neighbour = placed.find((other) => distance(other.point, point) < MIN_TARGET_DISTANCE);
    if (reason) {
      const { x, y } = VALLEY.halfSize;
      const spot = survey.nearestSpot({ x: clamp(point.x, -x, x), y: clamp(point.y, -y, y) });
      const origin = originOf(at);
      const fix = `"x": ${toMetres(spot.x - origin.x)}, "y": ${toMetres(spot.y - origin.y)}`;
      target.report(["at"], `this is ${reason}. The nearest free spot is ${fix}. See: downworld map`);
    } else if (neighbour) {
      target.report(["at"], `"${neighbour.id}" stands here too. Move this one 2 m away.`, "warning");
    }
    placed.push({ id, point });
  }
}

/** Reports each cycle of targets that wait for each other, at a target of the host's. */
function checkPrerequisiteCycles(targets: ContentCatalogue["targets"]): void {
  const done = new Set<string>();
  const path = new Set<string>();
  function reportCycle(id: string): void {
    const cycle = [...path].slice([...path].indexOf(id));
    const blamed = cycle.find((each) => !targets.get(each)?.isBuiltIn) ?? id;
    const message = `these wait for each other, so none can be fought: ${[...cycle, id].join(" → ")}`;
    targets.get(blamed)?.report(["beatFirst"], `${message}. Remove one link.`);
  }
  /** Where a cycle has been found. Many more may go through the same target. */
  const inCycle = new Set<string>();
  function visit(id: string): void {
    if (done.has(id) || inCycle.has(id) || !targets.has(id)) return;
    if (path.has(id)) {
      inCycle.add(id);
      return reportCycle(id);
    }
    path.add(id);
    const gates = propertyOf(targets.get(id)?.written, "beatFirst");
    for (const gate of Array.isArray(gates) ? gates : []) if (typeof gate === "string") visit(gate);
    path.delete(id);
    done.add(id);
  }
  for (const id of targets.keys()) visit(id);
}

/** Goes by what was written, so that a target's other mistakes do not hide these. */
export function checkTargets(targets: ContentCatalogue["targets"]): void {
  checkPositions(targets);
  checkPrerequisiteCycles(targets);
}
