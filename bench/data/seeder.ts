import { serveParentCalls } from "../load/child-process.ts";
import { seedDatabase } from "./seed.ts";

const calls = { seed: seedDatabase };
export type SeederCalls = typeof calls;

serveParentCalls(calls);
