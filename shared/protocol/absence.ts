import { SEAT_GRACE_MS } from "./limits.ts";

/**
 * The one scale of absence, in milliseconds, for each player of any room. A player is silent while their socket is
 * gone or their page is hidden, and still while their page is there but they do nothing.
 */
export const ABSENCE_MS = {
  silent: {
    /** Their hero fades out, and is neither hurt nor counted. */
    faded: 2000,
    /** Anything shorter is a reload or a brief drop, and costs nothing. From here on, nobody waits for them. */
    absent: 20_000,
    seatGivesWay: SEAT_GRACE_MS,
  },
  still: {
    /** How long before they become idle they are told. */
    warning: 10_000,
    /** Their hero stops counting. */
    idleInFight: 30_000,
    /** Counted while others wait in the ready circle. It is longer, since a host may be showing the code round. */
    idleBeforeFight: 60_000,
    seatGivesWay: 5 * 60_000,
  },
} as const;
