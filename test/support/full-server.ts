import { vi } from "vitest";
import { cluster } from "../../server/cluster/cluster.ts";

/** Has the server in this process take itself for far beyond full, whoever is on it. Returns the way to undo that. */
export function mockFullServer() {
  const headroom = vi.spyOn(cluster.load, "headroom", "get").mockReturnValue(-100);
  return () => headroom.mockRestore();
}
