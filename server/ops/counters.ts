import { Counter, Histogram, type Metric } from "prom-client";
import type { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { CloseReason, MessageRefusal, RequestRefusal } from "../../shared/protocol/refusals.ts";
import { log } from "../log.ts";

/** The histogram is slow with cold caches, so times are added in batches. */
const TIMES_AT_ONCE = 500;
const uncounted = new Map<string, number[]>();

function flushTickTimes(): void {
  for (const [type, times] of uncounted) {
    const histogram = ticks.labels(type);
    for (const ms of times.splice(0)) histogram.observe(ms / 1000);
  }
}

const ticks: Histogram = new Histogram({
  name: "downworld_tick_seconds",
  help: "Time that one step of a room takes, its broadcast included.",
  labelNames: ["type"],
  buckets: [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.033, 0.1],
  registers: [],
  collect: flushTickTimes,
});
const refusals = new Counter({
  name: "downworld_refusals_total",
  help: "Requests and messages refused, and sockets closed for good.",
  labelNames: ["of", "reason"],
  registers: [],
});
const matches = new Counter({
  name: "downworld_matches_ended_total",
  help: "Raids won or lost, and duels.",
  labelNames: ["type"],
  registers: [],
});

/** What is counted as it happens. All else is read at a scrape. */
export const COUNTERS: Metric[] = [ticks, refusals, matches];

export function recordTickTime(type: keyof typeof ROOM_TYPES, ms: number): void {
  const times = uncounted.get(type) ?? [];
  uncounted.set(type, times);
  if (times.push(ms) >= TIMES_AT_ONCE) flushTickTimes();
}

/** A room's step, which also notes how long it took. */
export function withTickTiming<Context>(type: keyof typeof ROOM_TYPES, step: (context: Context) => void) {
  return (context: Context): void => {
    const start = performance.now();
    step(context);
    recordTickTime(type, performance.now() - start);
  };
}

interface Reasons {
  request: RequestRefusal;
  message: MessageRefusal;
  socket: CloseReason;
}

export function countRefusal<Of extends keyof Reasons>(of: Of, reason: Reasons[Of]): void {
  refusals.inc({ of, reason });
}

export function recordMatchEnded(type: "raid" | "duel", about: { match?: string; outcome: string }): void {
  matches.inc({ type });
  log.info({ type, ...about }, "match ended");
}
