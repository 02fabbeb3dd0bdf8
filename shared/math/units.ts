/** The rules count in whole ticks and whole millimetres, so that every machine gets the same result. */
export const TICKS_PER_SECOND = 30;
export const TICK_MS = 1000 / TICKS_PER_SECOND;
const MILLIMETRES_PER_METRE = 1000;

export const secondsToTicks = (count: number): number => Math.round(count * TICKS_PER_SECOND);
export const metres = (count: number): number => Math.round(count * MILLIMETRES_PER_METRE);
export const toMetres = (length: number): number => length / MILLIMETRES_PER_METRE;
export const metresPerSecond = (count: number): number => Math.round(metres(count) / TICKS_PER_SECOND);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
export const percentOf = (value: number, percent: number): number => Math.round((value * percent) / 100);

/** The tick, with its fraction, at a time on a room's clock. */
export const tickAt = (timeMs: number, epochMs: number): number => (timeMs - epochMs) / TICK_MS;
