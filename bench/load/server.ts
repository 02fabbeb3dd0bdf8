// The measured process: the game as it is built, or the baseline.
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matchMaker, Server, type Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type * as App from "../../server/app.ts";
import type { RaidRoom } from "../../server/rooms/raid/raid-room.ts";
import { distance, headingTo, moveAlong } from "../../shared/math/geometry.ts";
import { metres, TICK_MS } from "../../shared/math/units.ts";
import { EMPTY_PRIVATE_ROOM_MS } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { RaidTuning } from "../../shared/raid/state.ts";
import { BASELINE, BaselineRoom } from "./baseline-room.ts";
import { serveParentCalls } from "./child-process.ts";
import { listFakeRooms } from "./listed-rooms.ts";

const HOST = "127.0.0.1";
/** A tick is on time within this many steps of the last. */
const ON_TIME_STEPS = 1.5;
/** Recorded inputs do not follow the boss, so a hero who strays this far is put beside it. That also wakes it. */
const STRAY = metres(7);

export type ServerSettings = Partial<App.ServerOptions>;

let game: App.RunningServer | undefined;
const rooms = new Set<Room>();
const counts = { ticks: 0, lateTicks: 0, firstRaidTicks: 0, encodings: 0 };

/** Calls `listener` before each call of a method. */
function listenTo(target: object, method: string, listener: () => void): void {
  const methods = target as Record<string, (...details: unknown[]) => unknown>;
  const original = methods[method];
  if (!original) throw new Error(`There is no ${method} to measure.`);
  methods[method] = function (...details) {
    listener();
    return original.apply(this, details);
  };
}

function watchTicksOf(type: string): void {
  let first: Room | undefined;
  matchMaker.getHandler(type).on("create", (room: Room) => {
    first ??= room;
    let last = Infinity;
    listenTo("loop" in room ? (room.loop as object) : room, "step", () => {
      const now = performance.now();
      counts.ticks++;
      if (room === first) counts.firstRaidTicks++;
      if (now - last > ON_TIME_STEPS * TICK_MS) counts.lateTicks++;
      last = now;
    });
  });
}

function keepRooms(): void {
  for (const handler of Object.values(matchMaker.getAllHandlers()))
    handler.on("create", (room: Room) => rooms.add(room)).on("dispose", (room: Room) => rooms.delete(room));
}

const raids = () =>
  [...rooms].filter(({ roomName }) => roomName === ROOM_TYPES.raid) as unknown as RaidRoom[];

const calls = {
  async startGame(tuning: RaidTuning, settings: ServerSettings): Promise<number> {
    const { startServer } = (await import(
      new URL("../../dist/server/app.js", import.meta.url).href
    )) as typeof App;
    const dataDir = mkdtempSync(join(tmpdir(), "downworld-bench-"));
    process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
    // Every bot is on loopback.
    const local = { port: 0, host: HOST, dataDir, playersPerAddress: 100_000 };
    // The figures are for each player, so no ally bots join a small party.
    game = await startServer({ ...local, ...settings, raid: { tuning, fillsTo: 0 } });
    keepRooms();
    watchTicksOf(ROOM_TYPES.raid);
    return game.config.port;
  },

  drain: () => game?.drain(),
  listRooms: listFakeRooms,

  async startBaseline(): Promise<number> {
    const transport = new WebSocketTransport();
    const server = new Server({ transport, greet: false, gracefullyShutdown: false });
    server.define(BASELINE.name, BaselineRoom);
    await server.listen(0, HOST);
    keepRooms();
    watchTicksOf(BASELINE.name);
    return (transport.server?.address() as AddressInfo).port;
  },

  /** Holds each raid in one of `phases`, by giving its boss back its health. */
  holdFights(phases: number[]): void {
    setInterval(() => {
      for (const [index, { raid }] of raids().entries()) {
        const { boss, heroes, setup } = raid;
        for (const hero of heroes)
          if (distance(hero, boss) > STRAY)
            Object.assign(hero, moveAlong(boss, headingTo(boss, hero), boss.radius + metres(1)));
        if (raid.stage !== "fighting") continue;
        const { below = 100 } = setup.encounter.phases[phases[index % phases.length] ?? 0] ?? {};
        boss.fighter.setHealth(Math.round(((below - 10) / 100) * boss.fighter.getMaxHealth()));
      }
    }, 1000);
  },

  /** Private rooms wait minutes for their host to come back. This moves their clocks past that. */
  skipAhead(): void {
    for (const { clock, clients } of rooms)
      if (clients.length === 0) clock.elapsedTime += EMPTY_PRIVATE_ROOM_MS;
  },

  countEncodings(): void {
    listenTo(Encoder.prototype, "encode", () => counts.encodings++);
  },

  /** Running totals. Bytes are those of the open sockets, with their WebSocket framing. */
  totals() {
    const sockets = [...rooms].flatMap(({ clients }) =>
      clients.map(({ ref }) => (ref as unknown as { _socket: Socket })._socket),
    );
    const { user, system } = process.cpuUsage();
    return {
      ...counts,
      at: performance.now(),
      cpuMs: (user + system) / 1000,
      sockets: sockets.length,
      rooms: rooms.size,
      raidsNotFighting: raids().filter(({ raid }) => raid.stage !== "fighting").length,
      down: sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
      up: sockets.reduce((sum, socket) => sum + socket.bytesRead, 0),
    };
  },

  /** What is still held after a full collection: the heap, and the buffers outside it. */
  memory() {
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heldBytes: heapUsed + external, residentBytes: rss };
  },
};

export type ServerCalls = typeof calls;
serveParentCalls(calls);
