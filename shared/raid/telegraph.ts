import {
  distance,
  distanceAlong,
  headingTo,
  headingVector,
  ORIGIN,
  QUARTER_TURN,
  type Point,
} from "../math/geometry.ts";

/** A `ring` is a circle whose blast spreads from its centre as a band. */
export const AREA_SHAPES = ["circle", "cone", "lane", "ring"] as const;

export interface Area extends Point {
  shape: (typeof AREA_SHAPES)[number];
  heading: number;
  /** A radius, or a lane's length. */
  reach: number;
  /** The radius of the hole in a circle or a cone. */
  inner: number;
  /** Half of a cone's angle (as a heading), of a lane's width, or of a ring's band. */
  spread: number;
}

export const FOLLOW_MODES = ["", "place", "aim"] as const;
export const TELEGRAPH_OUTCOMES = ["", "passed", "failed"] as const;

/** One area of a mechanic. The scene draws these very numbers, and the rules hit with them. */
export interface Telegraph extends Area {
  id: number;
  /** Its mechanic's id. */
  attack: string;
  /** How fast the blow travels out from the origin. 0 hits everywhere at once. */
  speed: number;
  /** When it appears, which may be still to come. */
  startTick: number;
  blastTick: number;
  /** Until when it stays after its blast, or 0. */
  lingerTick: number;
  /** The hero whom it was meant for. */
  seat: number;
  /** What it still takes from that hero. Empty once it is fixed. */
  follows: (typeof FOLLOW_MODES)[number];
  /** The other end of a chain. It is `seat` for a hero with no partner, who is chained to the ground. */
  linked: number;
  /** How many heroes it wants in it. */
  needs: number;
  /** Percent of the blows that it wants, or of the creatures killed. */
  progress: number;
  /** Empty until every hero has been judged, which is up to a quarter of a second after the blast. */
  outcome: (typeof TELEGRAPH_OUTCOMES)[number];
}

/** Whether the blow reaches `point` at all. A ring sweeps its whole disc. */
export function telegraphCovers(area: Area, point: Point): boolean {
  const { shape, heading, reach, spread } = area;
  if (shape === "lane") {
    const ahead = distanceAlong(area, heading, point);
    return (
      ahead >= 0 && ahead <= reach && Math.abs(distanceAlong(area, heading + QUARTER_TURN, point)) <= spread
    );
  }
  const away = distance(area, point);
  if (away > reach || away < area.inner) return false;
  return shape !== "cone" || distanceAlong(area, heading, point) >= away * headingVector(spread).x;
}

/** A changed copy. Spelt out, since a spread would give V8 another hidden class, and slow all that reads telegraphs. */
export const changedTelegraph = (old: Telegraph, changes: Partial<Telegraph>): Telegraph =>
  Object.assign(
    {
      id: old.id,
      attack: old.attack,
      shape: old.shape,
      x: old.x,
      y: old.y,
      heading: old.heading,
      reach: old.reach,
      inner: old.inner,
      spread: old.spread,
      speed: old.speed,
      startTick: old.startTick,
      blastTick: old.blastTick,
      lingerTick: old.lingerTick,
      seat: old.seat,
      follows: old.follows,
      linked: old.linked,
      needs: old.needs,
      progress: old.progress,
      outcome: old.outcome,
    },
    changes,
  );

/** Where a telegraph is while its hero is at `hero`. */
export function followingHero(telegraph: Telegraph, hero: Point | undefined): Telegraph {
  if (!hero || !telegraph.follows) return telegraph;
  const { x, y } = hero;
  if (telegraph.follows === "place")
    return x === telegraph.x && y === telegraph.y ? telegraph : changedTelegraph(telegraph, { x, y });
  const heading = headingTo(telegraph, hero);
  return heading === telegraph.heading ? telegraph : changedTelegraph(telegraph, { heading });
}

/** The part of an area that a round obstacle shelters from its origin. */
export function shelterBehind(area: Area, obstacle: Point & { reach: number }): Area {
  const inner = distance(area, obstacle);
  const spread = headingTo(ORIGIN, { x: inner, y: obstacle.reach });
  return {
    x: area.x,
    y: area.y,
    shape: "cone",
    heading: headingTo(area, obstacle),
    reach: area.reach,
    inner,
    spread,
  };
}

/** How far a travelling blow has come at `tick`: a ring's radius, or the front of a charge. */
export const blastFrontAt = ({ blastTick, speed, reach }: Telegraph, tick: number): number =>
  Math.min(reach, Math.max(0, tick - blastTick) * speed);

/** When the blast has ended. */
export const blastEndTick = ({ blastTick, speed, reach }: Telegraph): number =>
  blastTick + (speed > 0 ? Math.ceil(reach / speed) : 0);

export const isLingering = ({ blastTick, lingerTick }: Telegraph, tick: number): boolean =>
  tick >= blastTick && tick <= lingerTick;

/** When the blast reaches `point`. */
export function blastArrivalTick(telegraph: Telegraph, point: Point): number {
  if (telegraph.speed === 0) return telegraph.blastTick;
  const travelled =
    telegraph.shape === "lane"
      ? distanceAlong(telegraph, telegraph.heading, point)
      : distance(telegraph, point);
  return Math.min(blastEndTick(telegraph), telegraph.blastTick + Math.max(0, travelled) / telegraph.speed);
}
