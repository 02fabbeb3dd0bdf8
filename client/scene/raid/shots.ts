import type { Vector2 } from "three";
import { ARENA } from "../../../shared/content/arena.ts";
import { YETI } from "../../../shared/content/yeti.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { clamp } from "../../../shared/math/units.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/frame.ts";
import { mix, toMetres } from "../kit/maths.ts";
import type { Shot } from "../stage/camera-rig.ts";

const TILT = Math.PI / 4;
const FORESHORTENING = Math.SQRT1_2;
const LENS = 28;
/** The boss bar covers this many pixels at the top. */
const HUD_PIXELS = 46;
/** How many metres the picture's height takes in: no fewer, for seeing danger; no more, for seeing heroes. */
const SPAN = { closest: 11.5, following: 14.5, widest: 26 };
/** A narrow screen stands further back, to show at least this many metres across. */
const LEAST_WIDTH = 17;

/** A rectangle on the picture, in metres. `top` grows up the screen. */
class Framing {
  left = Infinity;
  right = -Infinity;
  bottom = Infinity;
  top = -Infinity;

  /** Takes in something that stands at `point`, `radius` metres wide and `height` tall. */
  include(point: Point, radius: number, height: number): this {
    const [x, up] = [toMetres(point.x), -toMetres(point.y) * FORESHORTENING];
    this.left = Math.min(this.left, x - radius);
    this.right = Math.max(this.right, x + radius);
    this.bottom = Math.min(this.bottom, up - radius * FORESHORTENING);
    this.top = Math.max(this.top, up + Math.max(radius, height) * FORESHORTENING);
    return this;
  }
}

function yetiFraming({ yeti, stage, readyProgress }: RaidFrame): Framing {
  const height = stage === "won" ? 4 : toMetres(YETI.height) + (stage === "sleeping" ? 0.5 : 2);
  const framing = new Framing().include(yeti, 3.5, height);
  if (readyProgress !== undefined) framing.include(ARENA.readyCircle, toMetres(ARENA.readyCircle.radius), 0);
  return framing;
}

/** Fits `framing` under the boss bar as far as `widest` allows, but never at the cost of `essential`. */
function tiltedShot(framing: Framing, screen: Vector2, widest: number, essential?: Framing): Shot {
  const aspect = screen.x / screen.y;
  const free = 1 - Math.min(0.2, HUD_PIXELS / screen.y);
  const needed = Math.max(
    (framing.top - framing.bottom) / free,
    (framing.right - framing.left) / aspect / 0.7,
  );
  const span = Math.max(clamp(needed, SPAN.closest, widest), LEAST_WIDTH / aspect);
  const [halfWidth, halfHeight] = [(span * aspect * 0.7) / 2, (span * free) / 2];
  let x = (framing.left + framing.right) / 2;
  let up = (framing.bottom + framing.top) / 2;
  if (essential) {
    // What room there is to spare goes to centring the hero.
    x = mix(x, (essential.left + essential.right) / 2, 0.3);
    x = clamp(x, essential.right - halfWidth, essential.left + halfWidth);
    up = clamp(up, essential.top - halfHeight, essential.bottom + halfHeight);
  }
  return {
    x,
    y: 0,
    z: -(up + (span * (1 - free)) / 2) / FORESHORTENING,
    span,
    pitch: TILT,
    yaw: 0,
    lens: LENS,
  };
}

export function followShot(frame: RaidFrame, hero: HeroFrame, screen: Vector2): Shot {
  // In a fight, a hero must see the ground on every side, to know where to run.
  const clearance = frame.stage === "fighting" ? 4 : 2.2;
  const essential = new Framing().include(hero, clearance, 3.5);
  return tiltedShot(yetiFraming(frame).include(hero, clearance, 3.5), screen, SPAN.following, essential);
}

export function overviewShot(frame: RaidFrame, screen: Vector2): Shot {
  const framing = yetiFraming(frame);
  for (const hero of frame.heroes) if (!hero.away) framing.include(hero, 2.5, 3.5);
  return tiltedShot(framing, screen, SPAN.widest);
}

/** From low in the snow, drifting slowly, with the Yeti in the middle of the screen's right half. */
export function menuShot({ yeti }: RaidFrame, screen: Vector2, clock: number): Shot {
  const aspect = screen.x / screen.y;
  const span = Math.max(7.6, 12.5 / aspect);
  const yaw = 0.3 + 0.09 * Math.sin(clock * 0.13);
  const aside = span * aspect * 0.22;
  const [x, z] = [toMetres(yeti.x) - Math.cos(yaw) * aside, toMetres(yeti.y) + Math.sin(yaw) * aside];
  return { x, y: 2.6, z, span, pitch: -0.07 + 0.015 * Math.sin(clock * 0.09), yaw, lens: 38 };
}
