/** How a replay's time runs. Live play needs neither. */
export interface ReplayTiming {
  /** The world's seconds in one of the viewer's: 0 while paused. The camera keeps the viewer's time. */
  pace?: number;
  /** This frame was sought, and does not follow from the last, however near it is. */
  sought?: boolean;
}
