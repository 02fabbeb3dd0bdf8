/**
 * The queues in which work waits for the database. Each has places of its own, so that none can crowd out another.
 * Their sum is the most connections that a process holds to PostgreSQL.
 */
export const QUERY_LANES = {
  /** Reads of a few rows. */
  lookUp: { access: "read", concurrency: 3 },
  /** Reads that cost more. They have a thread to themselves. */
  browse: { access: "read", concurrency: 2 },
  /** What a guest asks for. */
  change: { access: "write", concurrency: 2 },
  /** What has been earned. */
  settle: { access: "write", concurrency: 2 },
  upkeep: { access: "write", concurrency: 1 },
} as const;

export type QueryLane = keyof typeof QUERY_LANES;
