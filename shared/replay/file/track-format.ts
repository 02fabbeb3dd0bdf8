/**
 * A track is a sequence of rows of any plain data, kept as one column for each place in them. A column is a run of
 * varints, each `4 × amount + op`, and says only what changed: so a field that stays the same costs nothing.
 * No place may hold a list in one row and an object in another.
 */
export const TRACK_OPCODES = {
  /** The next row is the column's last number plus `amount`, zigzagged. */
  add: 0,
  /** The same in thousandths, for a fraction or what follows one. */
  addThousandths: 1,
  /** The next row is entry `amount` of `PREDEFINED_TRACK_VALUES`, followed by the track's own words. */
  word: 2,
  /** `amount` rows go by unchanged. */
  wait: 3,
} as const;

export const OBJECT_MARKER = Object.freeze({});
export const LIST_MARKER = Object.freeze([]);
/** A column starts as undefined. The parts of an object or a list are in columns of their own. */
export const PREDEFINED_TRACK_VALUES: readonly unknown[] = [
  undefined,
  OBJECT_MARKER,
  LIST_MARKER,
  false,
  true,
  null,
];

export interface TrackIndex {
  rows: number;
  words: string[];
  /** In the order of their bytes. The first is the row itself, and any other comes after its parent. */
  columns: { parent: number; key: string; length: number }[];
}

export interface Track {
  index: TrackIndex;
  bytes: Uint8Array;
}

export const zigzagEncode = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
export const zigzagDecode = (value: number): number => (value % 2 === 1 ? -(value + 1) / 2 : value / 2);
