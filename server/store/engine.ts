import type { Db } from "./tables.ts";

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Db;
  /** A transaction that no other overlaps, in any process: it can read, decide and write with no further lock. */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** A command's transaction: a snapshot that holds up no writer, a write, or a write that may make the database. */
export type Access = "read" | "write" | "create";

/** The short name that a driver or the system gives to a fault. */
export const codeOf = (error: unknown): string => (error as { code?: string }).code || "no answer";
