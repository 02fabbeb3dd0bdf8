import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { StartError } from "../config/config.ts";
import { DEFAULT_PORT, howToSetHint } from "../config/settings.ts";

/** Gives the port that was taken. `prefix` is that of the two settings, for a message to name them. */
export async function listen(
  server: Server,
  { port, host }: { port: number; host?: string },
  prefix: "" | "METRICS_" = "",
): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const other = port >= 1024 && port < 65_535 ? port + 1 : DEFAULT_PORT;
    const advice = `To take another, ${howToSetHint(`${prefix}PORT`, other)}.`;
    if (code === "EADDRINUSE") throw new StartError(`Port ${port} is already in use. ${advice}`);
    if (code === "EACCES") throw new StartError(`This user may not listen on port ${port}. ${advice}`);
    throw new StartError(
      `${prefix}HOST is "${host ?? ""}", which is not an address of this machine (${code ?? "unknown"}).`,
    );
  }
}
