import { fork } from "node:child_process";
import { once } from "node:events";
import type { Destination } from "../../client/net/room-link.ts";

export interface Order {
  origin: string;
  destination: Destination;
  count: number;
}

/** Bots in a process of their own, so that their work is not counted as the server's. */
export function startLoad(port: number) {
  const bots = fork(new URL("bots.ts", import.meta.url));
  let isStopping = false;
  bots.on("exit", () => {
    if (!isStopping) throw new Error("The bots stopped early.");
  });
  return {
    /** Resolves once they are all in, with the last one's room code. */
    async send(count: number, destination: Destination): Promise<string> {
      bots.send({ origin: `http://127.0.0.1:${port}`, destination, count } satisfies Order);
      const [code] = (await once(bots, "message")) as [string];
      return code;
    },
    async stop(): Promise<void> {
      isStopping = true;
      bots.disconnect();
      await once(bots, "exit");
    },
  };
}
