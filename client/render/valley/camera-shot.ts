import type { Vector2 } from "three";
import type { Point } from "../../../shared/math/geometry.ts";
import { clamp } from "../../../shared/math/units.ts";
import { IsometricFraming } from "../raid/framing.ts";
import type { CameraShot } from "../stage/camera-rig.ts";
import type { TargetActor } from "./target-actor.ts";
import { groundDistance, toGroundPoint, type GroundPoint } from "./terrain/terrain-height.ts";
import { BOTTOM_SHEET_PIXELS } from "./types.ts";

/** The view's height in metres: enough to see a target as it comes within a throw. */
const SPAN = 16;
/** Above a sheet, the camera stands back as far as this to show both the hero and the foe. */
const WIDEST_SPAN = 21;
/** The space kept round the hero, in metres. While walking it is tall, so that more is seen ahead than behind. */
const AROUND_HERO = { walking: { radius: 2, height: 3.6 }, still: { radius: 0.8, height: 2.2 } };
/** How far from the edge the camera stops: as a share of the picture's width, and in metres. */
const EDGE_LAG = { side: 0.17, south: 5 };

interface Subject {
  hero: Point;
  foe: TargetActor | undefined;
  underSheet: boolean;
}

/** On the hero, leaning towards a target that is about to be fought. `half` is half of the valley's size. */
export function valleyCameraShot(
  { hero, foe, ...subject }: Subject,
  screen: Vector2,
  half: GroundPoint,
): CameraShot {
  // An upright screen has room enough as it is.
  const underSheet = subject.underSheet && screen.x > screen.y;
  // What a sheet leaves free is framed as if it were the whole screen.
  const share = underSheet ? Math.max(0.5, 1 - BOTTOM_SHEET_PIXELS / screen.y) : 1;
  const free = screen.clone().setY(screen.y * share);
  const { radius, height } = AROUND_HERO[underSheet ? "still" : "walking"];
  const framing = () => new IsometricFraming(free).include(hero, radius, height);
  const [essential, wanted] = [framing(), framing()];
  if (foe && groundDistance(foe.at, toGroundPoint(hero)) < SPAN * 0.7)
    wanted.include(foe.target, foe.layout.radius, foe.layout.height + 1);
  const shot = wanted.shot(SPAN * share, (underSheet ? WIDEST_SPAN : SPAN) * share, essential);
  const span = shot.span / share;

  // The camera stops short of the valley's edge, so as not to fill half of the view with cliff.
  const east = Math.max(0, half.x - (EDGE_LAG.side * span * screen.x) / screen.y);
  const behindSheet = (span - shot.span) / Math.sin(shot.pitch);
  const z = Math.min(shot.z, half.z - (underSheet ? 0 : EDGE_LAG.south)) + behindSheet / 2;
  return { ...shot, span, x: clamp(shot.x, -east, east), z };
}
