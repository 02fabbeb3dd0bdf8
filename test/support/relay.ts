import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Random } from "../../shared/math/random.ts";

/** 200 ms there and back, with each way off by up to 30 ms. */
export const BAD_NETWORK = { roundTripMs: 200, jitterMs: 30 };

/** The same, and it loses 2% of its packets each way. Every 5 to 15 s, nothing passes for 300 ms. */
export const PHONE_NETWORK = { ...BAD_NETWORK, lossPercent: 2, spikeMs: 300 };
/** TCP sends a lost packet again after a round trip and this, Linux's least timeout. It is often sooner. */
const RETRANSMIT_MS = 200;

/** A loopback TCP relay that delays, holds, discards and cuts what passes through it. */
export async function startRelay(
  targetPort,
  { roundTripMs = 0, jitterMs = 0, lossPercent = 0, spikeMs = 0, seed = 1 } = {},
) {
  const random = new Random(seed);
  const pairs = new Set<{ dead: boolean; sockets; flushes }>();
  const held = { up: false, down: false };
  const bytes = { up: 0, down: 0 };
  let mode = "pass";

  let spikeEndsAt = 0;

  function delayMs() {
    const now = performance.now();
    if (spikeMs > 0 && now > spikeEndsAt) spikeEndsAt = now + random.between(5000, 15_000);
    const spike = spikeEndsAt - now < spikeMs ? Math.max(0, spikeEndsAt - now) : 0;
    const loss = lossPercent > 0 && random.chance(lossPercent) ? roundTripMs + RETRANSMIT_MS : 0;
    return roundTripMs / 2 + random.between(-jitterMs, jitterMs) + spike + loss;
  }

  function pipe(pair, from, to, way) {
    const queue = [];
    const flush = () => {
      while (!held[way] && queue[0]?.due) {
        const { chunk } = queue.shift();
        if (pair.dead || to.destroyed) continue;
        if (chunk) to.write(chunk);
        else to.end();
      }
    };
    // As over TCP, a late chunk keeps those behind it waiting.
    const forward = (chunk) => {
      const entry = { chunk, due: roundTripMs === 0 };
      queue.push(entry);
      if (entry.due) return flush();
      setTimeout(() => {
        entry.due = true;
        flush();
      }, delayMs());
    };
    from.setNoDelay(true);
    from.on("data", (chunk) => {
      bytes[way] += chunk.length;
      forward(chunk);
    });
    from.on("close", () => forward(undefined));
    from.on("error", () => from.destroy());
    return flush;
  }

  const server = createServer((near) => {
    if (mode === "refuse") return near.resetAndDestroy();
    const far = connect(targetPort, "127.0.0.1");
    const pair = { dead: mode === "discard", sockets: [near, far], flushes: [] };
    pair.flushes.push(pipe(pair, near, far, "up"), pipe(pair, far, near, "down"));
    pairs.add(pair);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();

  /** Breaks every connection, and both ends know it. */
  function cut() {
    for (const { sockets } of pairs) for (const socket of sockets) socket.destroy();
    pairs.clear();
  }

  return {
    port,
    origin: `http://127.0.0.1:${port}`,
    bytes,
    cut,
    /** Cuts, and lets nothing connect until `recover`. */
    goOffline() {
      mode = "refuse";
      cut();
    },
    /** Silently drops all data, like a locked phone. The connections that it affects never recover. */
    discard() {
      mode = "discard";
      for (const pair of pairs) pair.dead = true;
    },
    hold(way) {
      held[way] = true;
    },
    recover() {
      mode = "pass";
      held.up = held.down = false;
      for (const { flushes } of pairs) for (const flush of flushes) flush();
    },
    close() {
      cut();
      server.close();
    },
  };
}
