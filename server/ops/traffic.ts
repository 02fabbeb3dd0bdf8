import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";

/** The bytes of a server's WebSockets, from the counts that Node keeps anyway: a message costs nothing more. */
export class SocketTraffic {
  private readonly open = new Set<Socket>();
  private readonly closed = { bytesRead: 0, bytesWritten: 0 };

  constructor(server: Server) {
    server.on("upgrade", ({ socket }: IncomingMessage) => {
      this.open.add(socket);
      socket.once("close", () => {
        this.open.delete(socket);
        this.closed.bytesRead += socket.bytesRead;
        this.closed.bytesWritten += socket.bytesWritten;
      });
    });
  }

  total(count: "bytesRead" | "bytesWritten"): number {
    let bytes = this.closed[count];
    for (const socket of this.open) bytes += socket[count];
    return bytes;
  }
}
