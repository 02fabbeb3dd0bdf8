import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { watchTcpConnection } from "../../../server/library-patches/redis-socket.ts";

test("a TCP connection whose TLS handshake gets no answer is seen, though ioredis says nothing of it", async () => {
  const mute = createServer((socket) => socket.on("error", () => {}).resume());
  await once(mute.listen(0, "127.0.0.1"), "listening");
  const redis = new Redis({ host: "127.0.0.1", port: mute.address().port, tls: {}, connectTimeout: 0 });
  onTestFinished(() => {
    redis.disconnect();
    mute.close();
  });
  const onConnect = vi.fn();
  redis.on("connect", onConnect).on("error", () => {});

  const isConnected = watchTcpConnection(redis);
  expect(isConnected()).toBe(false);
  await vi.waitUntil(isConnected, 60_000);
  expect([redis.status, onConnect.mock.calls]).toEqual(["connecting", []]);
});
