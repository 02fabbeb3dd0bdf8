import { FULL_TURN, moveAlong, ORIGIN, type Point } from "../math/geometry.ts";
import { metres, secondsToTicks } from "../math/units.ts";

export const MAX_HEROES = 8;
/** Bots fill an open raid up to this, so that a lone newcomer has somebody to gather with, and to be revived by. */
export const QUICK_PLAY_PARTY = 3;

/** The arena is a disc around the origin, where the boss sleeps. */
export const ARENA = {
  radius: metres(14),
  /** Heroes line up here, at the bottom of the screen. */
  spawn: { y: metres(7.5), spacing: metres(2) },
  /** In an open raid, coming this close wakes the boss. */
  wakeRadius: metres(4.6),
  /** In a private raid, it wakes once everyone has stood here for `ticks`. */
  readyCircle: { x: metres(-5), y: metres(4.6), radius: metres(2.2), ticks: secondsToTicks(2) },
} as const;

/** Where the hero of this place appears. The line fills from its middle, to each side in turn. */
export const spawnPoint = (place: number): Point => ({
  x: ((place % 2 === 0 ? -place / 2 : (place + 1) / 2) * ARENA.spawn.spacing) | 0,
  y: ARENA.spawn.y,
});

/** They stand just beyond the edge, near enough to warm a hero who comes to it. */
export const BRAZIER_POSITIONS: readonly Point[] = Array.from({ length: 8 }, (_, index) =>
  moveAlong(ORIGIN, ((index + 0.5) * FULL_TURN) / 8, ARENA.radius + metres(1.6)),
);
