import { metres, seconds } from "../math/units.ts";

export const MAX_HEROES = 8;

/** The plateau is a disc around the origin, where the Yeti sleeps. */
export const ARENA = {
  radius: metres(14),
  /** Heroes line up here, at the bottom of the screen. */
  spawn: { y: metres(7.5), spacing: metres(2) },
  /** In an open raid, coming this close wakes the Yeti. */
  wakeRadius: metres(4.6),
  /** In a private raid, it wakes once everyone has stood here for `ticks`. */
  readyCircle: { x: metres(-5), y: metres(4.6), radius: metres(2.2), ticks: seconds(2) },
  /** The plateau is always under snow, which slows everyone by a fifth. */
  pacePercent: 80,
} as const;
