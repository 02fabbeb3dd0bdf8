import type { Server } from "node:http";
import type { Room } from "@colyseus/core";
import { collectDefaultMetrics, Counter, Gauge, Registry } from "prom-client";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { ReplaySaver } from "../results/replay-saver.ts";
import type { ResultSaver } from "../results/result-saver.ts";
import type { JoinTicket } from "../rooms/common/ticket.ts";
import type { Store } from "../store/store.ts";
import { COUNTERS } from "./counters.ts";
import type { HealthSources } from "./health.ts";
import { SocketTraffic } from "./traffic.ts";

export interface MetricSources extends HealthSources {
  store: Pick<Store, "isUp" | "waiting">;
  http: Server;
  resultSaver: ResultSaver;
  replaySaver: ReplaySaver;
  localRooms: () => Room[];
}

/** Node's own are started once, since nothing can stop them. */
const processRegistry = new Registry();
collectDefaultMetrics({ register: processRegistry });
for (const counter of COUNTERS) processRegistry.registerMetric(counter);

/** The figures of this process alone: Prometheus adds those of a cluster up. */
export function createMetricsRegistry({
  http,
  store,
  cluster,
  resultSaver,
  replaySaver,
  localRooms,
}: MetricSources): Registry {
  const registry = Registry.merge([processRegistry]);
  const traffic = new SocketTraffic(http);

  function gauge(name: string, help: string, collect: (gauge: Gauge) => void, labelNames: string[] = []) {
    const options = { name: `downworld_${name}`, help, labelNames, registers: [registry] };
    const metric: Gauge = new Gauge({ ...options, collect: () => collect(metric) });
  }
  const connected = (role: JoinTicket["role"]) =>
    localRooms().flatMap(({ clients }) =>
      clients.filter(({ auth }) => (auth as JoinTicket | undefined)?.role === role),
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
    metric.set(resultSaver.waiting),
  );
  gauge("unsaved_replays", "Replays that wait for the database.", (metric) =>
    metric.set(replaySaver.waiting),
  );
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
