import type { Store } from "../store/store.ts";

export interface Dependencies {
  store: Pick<Store, "isUp">;
  cluster: { readonly redis: "none" | "up" | "down"; readonly isDraining: boolean };
}

/** From what the process already knows, so it never waits for what it reports on. */
export function healthOf({ store, cluster: { redis, isDraining } }: Dependencies) {
  const database = store.isUp ? "up" : "down";
  const isDegraded = database === "down" || redis === "down";
  return { status: isDraining ? "draining" : isDegraded ? "degraded" : "ok", database, redis };
}
