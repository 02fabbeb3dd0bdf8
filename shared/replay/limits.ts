import { secondsToTicks } from "../math/units.ts";

export const REPLAY_ID_LENGTH = 12;
export const REPLAY_ID_PATTERN = new RegExp(`^[A-Z\\d]{${REPLAY_ID_LENGTH}}$`);
export const REPLAY_EXTENSION = ".dwreplay";

/** Of a file, and of its body once inflated. */
export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;
/** Of each piece of JSON in it. */
export const MAX_JSON_BYTES = 1024 * 1024;

/** What a reader accepts of one track. */
export const TRACK_READ_LIMITS = {
  bytes: 4 * 1024 * 1024,
  rows: secondsToTicks(3 * 60 * 60),
  columns: 8192,
  depth: 8,
} as const;

/** Where a recorder stops, well within all of the above. Eight players fill a track in about an hour. */
export const RECORDING_LIMITS = {
  trackBytes: 3 * 1024 * 1024,
  trackColumns: 6000,
  ticks: secondsToTicks(2 * 60 * 60),
  /** Commands other than inputs. */
  orders: 20_000,
  ordersInATick: 256,
  /** Everyone who ever sat down in the round. */
  heroes: 256,
  markers: 1000,
} as const;
