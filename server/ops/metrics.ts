import type { Server } from "node:http";
import type { Room } from "@colyseus/core";
import { collectDefaultMetrics, Counter, Gauge, Registry } from "prom-client";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Archive } from "../archive.ts";
import type { Ledger } from "../ledger.ts";
import type { Ticket } from "../rooms/seats.ts";
import { COUNTERS } from "./counters.ts";
import type { Dependencies } from "./health.ts";
import { Traffic } from "./traffic.ts";

export interface Observed extends Dependencies {
  http: Server;
  ledger: Ledger;
  archive: Archive;
  localRooms: () => Room[];
}

/** Node's own are started once, since nothing can stop them. */
const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess });
for (const counter of COUNTERS) ofProcess.registerMetric(counter);

/** The figures of this process alone: Prometheus adds those of a cluster up. */
export function metricsOf({ http, store, cluster, ledger, archive, localRooms }: Observed): Registry {
  const registry = Registry.merge([ofProcess]);
  const traffic = new Traffic(http);

  function gauge(name: string, help: string, collect: (gauge: Gauge) => void, labelNames: string[] = []) {
    const options = { name: `downworld_${name}`, help, labelNames, registers: [registry] };
    const metric: Gauge = new Gauge({ ...options, collect: () => collect(metric) });
  }
  const connected = (role: Ticket["role"]) =>
    localRooms().flatMap(({ clients }) =>
      clients.filter(({ auth }) => (auth as Ticket | undefined)?.role === role),
    ).length;

  function countRooms(metric: Gauge): void {
    const rooms = localRooms();
    for (const type of Object.values(ROOM_TYPES))
      metric.set({ type }, rooms.filter(({ roomName }) => roomName === type).length);
  }
  function measureQueues(metric: Gauge): void {
    for (const [lane, waiting] of store.waiting) metric.set({ lane }, waiting);
  }
  function checkDependencies(metric: Gauge): void {
    metric.set({ dependency: "database" }, Number(store.isUp));
    if (cluster.redis !== "none") metric.set({ dependency: "redis" }, Number(cluster.redis === "up"));
  }

  gauge("rooms", "Open rooms.", countRooms, ["type"]);
  gauge("players", "Connected players, the queue's included.", (metric) => metric.set(connected("player")));
  gauge("spectators", "Connected spectators.", (metric) => metric.set(connected("spectator")));
  gauge("unsaved_results", "Results and Wilds saves that wait for the database.", (metric) =>
    metric.set(ledger.waiting),
  );
  gauge("unsaved_replays", "Replays that wait for the database.", (metric) => metric.set(archive.waiting));
  gauge("database_queue", "Work that waits for its turn at the database.", measureQueues, ["lane"]);
  gauge("dependency_up", "1 if it answers.", checkDependencies, ["dependency"]);
  gauge("draining", "1 once the process takes no new rooms.", (metric) =>
    metric.set(Number(cluster.isDraining)),
  );
  gauge("load", "Measured load, with what newcomers will add. 1 is full.", (metric) =>
    metric.set(cluster.load.level),
  );
  gauge("busy", "1 while the process opens no room for a newcomer.", (metric) =>
    metric.set(Number(cluster.isFull)),
  );
  gauge("thread_utilization", "The share of its time that the rooms' thread works, smoothed.", (metric) =>
    metric.set(cluster.load.smoothed.busy),
  );
  gauge("tick_lateness_seconds", "How late a tick begins, smoothed.", (metric) =>
    metric.set(cluster.load.smoothed.lateMs / 1000),
  );
  new Counter({
    name: "downworld_socket_bytes_total",
    help: "Bytes over WebSockets, with their framing.",
    labelNames: ["direction"],
    registers: [registry],
    collect() {
      this.reset();
      this.inc({ direction: "in" }, traffic.total("bytesRead"));
      this.inc({ direction: "out" }, traffic.total("bytesWritten"));
    },
  });
  return registry;
}
