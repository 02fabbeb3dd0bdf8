import type { Redis } from "ioredis";

/**
 * Returns whether a new client has had its TCP connection accepted. With TLS, ioredis says nothing until the handshake
 * is over, so this watches its undocumented `stream`, which it makes a moment after the client.
 */
export function watchTcpConnection(redis: Redis): () => boolean {
  let isConnected = false;
  setImmediate(() => {
    isConnected = !redis.stream.connecting;
    redis.stream.once("connect", () => (isConnected = true));
  });
  return () => isConnected;
}
