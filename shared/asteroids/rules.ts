export const FIELD_SIZE = { width: 800, height: 600 };
/** Speeds are in field units a second. A place is a centre. */
export const SHIP = { width: 50, start: { x: 400, y: 500 }, speed: 300 };
export const ASTEROID = { width: 50, speed: 240, perSecond: 1.2, points: 10 };

export const STEPS_PER_SECOND = 60;

const HALF = SHIP.width / 2;
/** The ship's outline around its centre: the nose, then the wing tips. What is drawn is what can be hit. */
export const SHIP_OUTLINE = [
  { x: 0, y: -HALF },
  { x: HALF, y: HALF },
  { x: -HALF, y: HALF },
] as const;
