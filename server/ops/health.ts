import type { ProcessLoad } from "../cluster/load.ts";
import type { Store } from "../store/store.ts";

export interface HealthSources {
  store: Pick<Store, "isUp">;
  cluster: {
    readonly redis: "none" | "up" | "down";
    readonly isDraining: boolean;
    readonly isFull: boolean;
    readonly load: ProcessLoad;
  };
}

/** From what the process already knows, so it never waits for what it reports on. */
export function healthReport({ store, cluster: { redis, isDraining, isFull, load } }: HealthSources) {
  const database = store.isUp ? "up" : "down";
  const isDegraded = database === "down" || redis === "down";
  const status = isDraining ? "draining" : isDegraded ? "degraded" : isFull ? "busy" : "ok";
  return { status, database, redis, load: Number(load.level.toFixed(2)) };
}
