import { once } from "node:events";
import { Protocol } from "@colyseus/core";
import { WebSocket } from "ws";

/** A socket with no SDK, which sends any bytes and counts the server's refusals. */
export class RawClient {
  closeCode;
  private onPong;

  private constructor(
    private readonly socket,
    onRefusal,
  ) {
    socket.on("error", () => {});
    socket.on("close", (code) => {
      this.closeCode = code;
      this.onPong?.();
    });
    socket.on("message", (frame) => {
      if (frame[0] === Protocol.PING) this.onPong?.();
      const text = frame[0] === Protocol.ROOM_DATA ? frame.toString("latin1") : "";
      const reason = /^..(?:refused|declined).*reason.([a-z-]+)$/s.exec(text)?.[1];
      if (reason) onRefusal(reason);
    });
  }

  static async open(port, { processId, roomId, sessionId }, onRefusal) {
    const socket = new WebSocket(
      `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}&skipHandshake=1`,
    );
    const client = new RawClient(socket, onRefusal);
    await once(socket, "message");
    client.send(Uint8Array.of(Protocol.JOIN_ROOM));
    return client;
  }

  /** What is sent in this turn goes out in one write. */
  gather() {
    const stream = this.socket._socket;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }

  send(bytes, binary = true) {
    this.socket.send(bytes, { binary });
  }

  /** Resolves once the server has dealt with all that was sent, or has closed the socket. */
  async flush() {
    if (this.closeCode) return;
    await new Promise((resolve) => {
      this.onPong = resolve;
      this.send(Uint8Array.of(Protocol.PING));
    });
  }

  close() {
    this.socket.terminate();
  }
}
