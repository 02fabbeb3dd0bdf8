import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

export interface LinkSpeed {
  downBitsPerSecond: number;
  upBitsPerSecond: number;
  roundTripMs: number;
}

const PACKET_BYTES = 1460;

/**
 * A relay on loopback that stands for a phone's line. All connections share its bandwidth, a WebSocket's too, and
 * each new one costs a round trip. It has no DNS, TLS, slow start or loss.
 */
export async function startSlowLink(targetPort: number, line: LinkSpeed) {
  const sockets = new Set<Socket>();
  const ways = {
    down: { bitsPerSecond: line.downBitsPerSecond, freeAt: 0, bytes: 0 },
    up: { bitsPerSecond: line.upBitsPerSecond, freeAt: 0, bytes: 0 },
  };

  function pipe(from: Socket, to: Socket, way: typeof ways.down, opensAt: number): void {
    const flying: (Buffer | undefined)[] = [];
    const send = (packet?: Buffer) => {
      const now = performance.now();
      way.bytes += packet?.length ?? 0;
      way.freeAt = Math.max(way.freeAt, now) + (8000 * (packet?.length ?? 0)) / way.bitsPerSecond;
      flying.push(packet);
      // Timers may swap places, but packets must not: each timer delivers the oldest.
      const deliver = () => {
        const oldest = flying.shift();
        if (oldest) to.write(oldest);
        else to.end();
      };
      setTimeout(deliver, Math.max(way.freeAt, opensAt) + line.roundTripMs / 2 - now);
    };
    sockets.add(from.setNoDelay(true));
    from.on("data", (chunk: Buffer) => {
      for (let at = 0; at < chunk.length; at += PACKET_BYTES) send(chunk.subarray(at, at + PACKET_BYTES));
    });
    from.on("close", () => send());
    from.on("error", () => from.destroy());
  }

  const server = createServer((phone) => {
    const target = connect(targetPort, "127.0.0.1");
    pipe(phone, target, ways.up, performance.now() + line.roundTripMs);
    pipe(target, phone, ways.down, 0);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    bytesDown: () => ways.down.bytes,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
