// Judges a blast on one player's screen. What follows from all the screens together is in verdict.ts.

import type { Mechanic } from "../../content/bosses/types.ts";
import { distance, type Point } from "../../math/geometry.ts";
import { MAX_CLOCK_LAG, USUAL_LAG } from "../commands.ts";
import { sheltersFrom } from "../ground.ts";
import { isCarried, isChain, isDodgeable } from "../mechanic.ts";
import { pastPose } from "../pose-history.ts";
import { groundAt, heroInSeat, type RaidHero, type RaidState, type TrailPoint } from "../state.ts";
import { followingHero, telegraphCovers, type Telegraph } from "../telegraph.ts";
import type { Hazard } from "./hazard.ts";

/** Allies are interpolated between patches, so a screen may show one as on any of these ticks around its stamp. */
const ALLY_LAGS = [-2, -1, 0, 1];

/** Where a player's screen may have drawn their own hero. It is caught only if it is at every one of these. */
export function ownTrail(hero: RaidHero): TrailPoint[] {
  // A dash counts in inputs. Without this bound, withholding them would stretch its safety.
  const dashedLately = hero.seenTick - hero.dashSeenTick <= hero.kit.dash.invulnerableTicks + USUAL_LAG;
  const trail = hero.silentTicks > MAX_CLOCK_LAG ? [] : hero.trail;
  const now = { x: hero.x, y: hero.y, evading: false, moving: trail[0]?.moving ?? false };
  return [now, ...trail.map((point) => (dashedLately ? point : { ...point, evading: false }))];
}

/** Its result depends on where two heroes stand, so it waits for every screen, and any of them can clear a hero. */
export const isJudgedTogether = (mechanic: Mechanic): boolean =>
  isCarried(mechanic) || isChain(mechanic) || mechanic.judge === "share" || mechanic.judge === "count";

/** Whether a hero at `point` is not doing what the area wants. */
export function isAtFault(
  state: RaidState,
  mechanic: Mechanic,
  area: Telegraph,
  point: Point & Partial<TrailPoint>,
): boolean {
  const isIn = telegraphCovers(area, point);
  switch (mechanic.judge) {
    case "outside":
    case "share":
    case "count":
      return !isIn;
    case "sheltered":
      return (
        isIn &&
        !sheltersFrom(groundAt(state, state.tick), area).some((shelter) => telegraphCovers(shelter, point))
      );
    case "still":
      return isIn && !!point.moving;
    case "moving":
      return isIn && !point.moving;
    default:
      return isIn && !(point.evading && isDodgeable(mechanic));
  }
}

export const isCaught = (state: RaidState, { telegraph, cast }: Hazard, hero: RaidHero): boolean =>
  ownTrail(hero).every((point) => isAtFault(state, cast.mechanic, telegraph, point));

/** Percent of the full damage, for an area that hurts less towards its edge. */
export function falloffPercent(telegraph: Telegraph, hero: RaidHero): number {
  const farthest = Math.max(...ownTrail(hero).map((point) => distance(point, telegraph)));
  return Math.max(0, Math.ceil(100 * (1 - farthest / telegraph.reach)));
}

/** Notes what one player's screen showed of everyone, as the blast reached it. */
export function recordSighting(state: RaidState, hazard: Hazard, viewer: RaidHero): void {
  const { telegraph, cast, cleared } = hazard;
  const placesOf = (hero: RaidHero): Point[] =>
    hero === viewer
      ? ownTrail(hero)
      : ALLY_LAGS.map((lag) => pastPose(hero, state.tick, viewer.renderLag + lag));
  const carrier = telegraph.follows ? heroInSeat(state, telegraph.seat) : undefined;
  const areas = carrier ? placesOf(carrier).map((place) => followingHero(telegraph, place)) : [telegraph];
  /** A hero is never out of their own area, however far apart two of their places are. */
  const holds = (hero: RaidHero, test: (area: Telegraph, place: Point) => boolean) =>
    placesOf(hero).every((place) =>
      hero === carrier
        ? test(followingHero(telegraph, place), place)
        : areas.every((area) => test(area, place)),
    );

  if (holds(viewer, telegraphCovers)) hazard.caught.push(viewer.seat);
  for (const hero of state.heroes) {
    if (cleared.includes(hero.seat) || !hero.fighter.isAlive()) continue;
    if (!holds(hero, (area, place) => isAtFault(state, cast.mechanic, area, place))) cleared.push(hero.seat);
  }
}
