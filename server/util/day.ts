export const DAY_MS = 24 * 3_600_000;

/** YYYY-MM-DD, in UTC. */
export const dayAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
