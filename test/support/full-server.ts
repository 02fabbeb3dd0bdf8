import { vi } from "vitest";
import { cluster } from "../../server/cluster/cluster.ts";

/** Makes the server in this process report that it is full. Returns a function that undoes it. */
export function mockFullServer() {
  const headroom = vi.spyOn(cluster.load, "headroom", "get").mockReturnValue(-100);
  return () => headroom.mockRestore();
}
