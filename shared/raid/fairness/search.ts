// Finds one hero's way through what it has noticed, as inputs. It moves the hero with the rules' own step.

import { distance, FULL_TURN, headingTo, wrapHeading, type Point } from "../../math/geometry.ts";
import type { Random } from "../../math/random.ts";
import { metres, secondsToTicks } from "../../math/units.ts";
import { hitTestTick } from "../hazards/step.ts";
import {
  BUTTON,
  dashesReady,
  isDashing,
  MAX_STICK_TILT,
  NEUTRAL_INPUT,
  type HeroInput,
} from "../hero-movement.ts";
import { markerOf } from "../mechanic.ts";
import { stepRaidBody, type RaidBody, type Surroundings } from "../raid-body.ts";
import { blastArrivalTick, blastEndTick } from "../telegraph.ts";
import type { Demand } from "./demands.ts";

/** A player changes their controls ten times a second at most. */
const STRIDE_TICKS = 3;
/** A late dash begins this long before the blow, or a stride less. */
const DASH_LEAD_TICKS = 6;
/** After the last blast, there is this long to come to rest on safe ground. */
const SETTLING_TICKS = secondsToTicks(2);
/** The search turns at most once in a square of this size, in each such span of time. */
const CELL = { size: metres(0.7), ticks: 9 };
/** How many steps it tries on foot, and then with the dash. */
const STEPS = { walking: 3000, dashing: 60_000 };

/** What all the searches of one proof add to. */
export interface Work {
  steps: number;
  /** Mechanics that ask a hero to move, for which a way was found only with the dash. */
  takeDash: Set<string>;
}

export interface Scene {
  demands: readonly Demand[];
  surroundingsAt: (tick: number) => Surroundings;
  /** Shuffles the ways that are tried. Without it, the shortest comes first. */
  random?: Random;
  work: Work;
}

/** A hero at a tick, and the input that it has held since `from`. */
export interface Waypoint {
  body: RaidBody;
  tick: number;
  input: HeroInput;
  from?: Waypoint;
}

/** The first demand that a hero breaks by staying where it is. A push that is due counts too. */
interface Trouble {
  tick: number;
  demand?: Demand;
}

/** A way to go on: towards a heading or a place, or nowhere. It dashes whenever it can, or at the last moment. */
interface Gait {
  towards?: number | Point;
  dash?: "early" | "late";
}

/** A gait that is being tried, as far as it has got. */
interface Run {
  gait: Gait;
  at: Waypoint;
  trouble: Trouble;
}

const NO_TROUBLE: Trouble = { tick: Infinity };

/** Spelt out, so that all bodies have one hidden class. */
export const copyBody = (body: RaidBody): RaidBody => ({
  x: body.x,
  y: body.y,
  heading: body.heading,
  pace: body.pace,
  classIndex: body.classIndex,
  dashWait: body.dashWait,
  evasion: body.evasion,
  dashHeld: body.dashHeld,
  combo: 0,
  swingTick: 0,
  weather: body.weather,
  nextWeather: body.nextWeather,
  weatherWait: body.weatherWait,
  sweat: body.sweat,
  pushId: body.pushId,
  pushWait: body.pushWait,
  pushTicks: body.pushTicks,
  pushHeading: body.pushHeading,
  perfects: 0,
});

function troubleAt({ demands }: Scene, { body, tick }: Waypoint): Trouble {
  let trouble = NO_TROUBLE;
  const at = { x: body.x, y: body.y, evading: false, moving: false };
  for (const demand of demands) {
    const { span, hazard } = demand;
    const due = span ? Math.max(span[0], tick + 1) : Math.ceil(blastArrivalTick(hazard.telegraph, body));
    if (due <= tick || due >= trouble.tick || (span && due > span[1])) continue;
    at.evading = !span && body.evasion > due - tick;
    if (demand.isBroken(at)) trouble = { tick: due, demand };
  }
  const pushTick = body.pushId === 0 ? Infinity : tick + Math.max(1, body.pushWait);
  return pushTick < trouble.tick ? { tick: pushTick } : trouble;
}

/** Holds an input for a stride. Undefined if that breaks a demand. */
function stride(scene: Scene, from: Waypoint, input: HeroInput): Waypoint | undefined {
  const body = copyBody(from.body);
  scene.work.steps += STRIDE_TICKS;
  for (let tick = from.tick + 1; tick <= from.tick + STRIDE_TICKS; tick++) {
    const around = scene.surroundingsAt(tick);
    stepRaidBody(body, input, around);
    for (const { span, hazard, isBroken } of scene.demands) {
      const { telegraph } = hazard;
      const isDue = span
        ? tick >= span[0] && tick <= span[1]
        : telegraph.speed === 0
          ? tick === telegraph.blastTick
          : from.tick < hitTestTick(telegraph, from.body) && tick >= hitTestTick(telegraph, body);
      if (!isDue) continue;
      const moving = input.throttle > 0 || isDashing(body, around.kit);
      if (isBroken({ x: body.x, y: body.y, evading: body.evasion > 0, moving })) return undefined;
    }
  }
  return { body, tick: from.tick + STRIDE_TICKS, input, from };
}

function inputFor(scene: Scene, { towards, dash }: Gait, at: Waypoint, trouble: Trouble): HeroInput {
  const { body, tick } = at;
  const { kit } = scene.surroundingsAt(tick);
  const isTime = dash === "early" || (dash === "late" && trouble.tick - tick <= DASH_LEAD_TICKS);
  const buttons = isTime && !body.dashHeld && dashesReady(body, kit) > 0 ? BUTTON.dash : 0;
  // A heading with a late dash only aims that dash.
  if (towards === undefined || (dash === "late" && typeof towards === "number" && !buttons))
    return NEUTRAL_INPUT;
  const heading = typeof towards === "number" ? towards : headingTo(body, towards);
  return { heading, throttle: MAX_STICK_TILT, buttons };
}

/** Groups of gaits, the likeliest first. */
function gaitsFor(
  { demands, random }: Scene,
  { body }: Waypoint,
  { demand }: Trouble,
  mayDash: boolean,
): Gait[][] {
  const telegraph = (demand ?? demands[0])?.hazard.telegraph;
  const first = random?.below(FULL_TURN) ?? (telegraph ? headingTo(body, telegraph) : 0);
  const headings = (...sixteenths: number[]) =>
    sixteenths.map((each) => wrapHeading(first + (each * FULL_TURN) / 16));
  const goals = (demand ? [demand] : demands)
    .flatMap((each) => each.goals ?? [])
    .sort((a, b) => distance(a, body) - distance(b, body))
    .slice(0, 4);
  const ways = [goals, headings(8, 4, 12), headings(0, 2, 6, 10, 14), headings(1, 3, 5, 7, 9, 11, 13, 15)];
  const walks = ways.map((group): Gait[] => group.map((towards) => ({ towards })));
  if (!mayDash) return demand ? [...walks, [{}]] : [[{}], ...walks];
  const dashes = (dash: Gait["dash"]) =>
    ways.map((group): Gait[] => group.map((towards) => ({ towards, dash })));
  return [[{ towards: first, dash: "late" }], ...dashes("late"), ...dashes("early"), ...walks, [{}]];
}

/** Tries straight runs from the start, then from wherever a hero would be safe for longest. */
function search(scene: Scene, start: Waypoint, mayDash: boolean): Waypoint | Trouble {
  const { demands, work } = scene;
  const { kit, telegraphs } = scene.surroundingsAt(start.tick);
  const lastStep = work.steps + (mayDash ? STEPS.dashing : STEPS.walking);
  const lastTick = Math.max(start.tick, ...telegraphs.map(blastEndTick)) + SETTLING_TICKS;
  let best = troubleAt(scene, start);
  const open = [{ at: start, trouble: best, rank: 0 }];
  const seen = new Set<number>();
  while (work.steps < lastStep) {
    let top = 0;
    for (let index = 1; index < open.length; index++)
      if ((open[index]?.rank ?? 0) > (open[top]?.rank ?? 0)) top = index;
    const [turn] = open.splice(top, 1);
    if (!turn) break;
    for (const gaits of gaitsFor(scene, turn.at, turn.trouble, mayDash)) {
      let runs: Run[] = gaits.map((gait) => ({ gait, at: turn.at, trouble: turn.trouble }));
      while (runs.length > 0) {
        const going: Run[] = [];
        for (const run of runs) {
          const at = stride(scene, run.at, inputFor(scene, run.gait, run.at, run.trouble));
          if (!at || at.tick > lastTick) continue;
          const { body, tick } = at;
          run.at = at;
          going.push(run);
          if (body.pushTicks > 0 || isDashing(body, kit)) continue;
          const trouble = (run.trouble = troubleAt(scene, at));
          if (trouble === NO_TROUBLE) return at;
          if (trouble.demand && (trouble.tick > best.tick || !best.demand)) best = trouble;
          const cell = Math.round(body.x / CELL.size) * 64 + Math.round(body.y / CELL.size);
          const key =
            ((Math.floor(tick / CELL.ticks) * 4096 + cell) * 4 + dashesReady(body, kit)) * 64 +
            (trouble.tick % 64);
          if (seen.has(key)) continue;
          seen.add(key);
          // Of those that are safe as long, a gain comes first, and the rest in a scattered order.
          const order =
            trouble.tick > turn.trouble.tick ? 1 - (tick - start.tick) / lastTick : -((key * 0.618) % 1);
          open.push({ at, trouble, rank: 2 * trouble.tick + order });
        }
        runs = going;
      }
    }
  }
  return best.demand ? best : { tick: best.tick, demand: demands[0] };
}

/** The waypoints after the first, in order. */
function unwind(end: Waypoint): Waypoint[] {
  const way: Waypoint[] = [];
  for (let at = end; at.from; at = at.from) way.push(at);
  return way.reverse();
}

/** A way that meets every demand, on foot if there is one, or else the demand that none met. */
export function findWay(scene: Scene, body: RaidBody, tick: number): Waypoint[] | Trouble {
  const start = { body: copyBody(body), tick, input: NEUTRAL_INPUT };
  const { kit } = scene.surroundingsAt(tick);
  let rest: Waypoint | undefined = start;
  while (rest && (rest.body.pushTicks > 0 || isDashing(rest.body, kit)))
    rest = stride(scene, rest, NEUTRAL_INPUT);
  const trouble = rest && troubleAt(scene, rest);
  if (scene.demands.length === 0 || (rest && trouble === NO_TROUBLE)) return unwind(rest ?? start);
  const mustDash = trouble?.demand && markerOf(trouble.demand.hazard.cast.mechanic) === "dash";
  const walk = mustDash ? undefined : search(scene, start, false);
  if (walk && "body" in walk) return unwind(walk);
  const end = search(scene, start, true);
  if (!("body" in end)) return end;
  const hazard = walk?.demand?.hazard;
  if (hazard && markerOf(hazard.cast.mechanic) === "avoid") scene.work.takeDash.add(hazard.telegraph.attack);
  return unwind(end);
}
