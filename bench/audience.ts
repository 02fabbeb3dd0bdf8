import type { Socket } from "node:net";
import { setTimeout as wait } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { startServer } from "../server/app.ts";
import { RaidRoom } from "../server/rooms/raid-room.ts";
import { MAX_HEROES } from "../shared/content/arena.ts";
import { TICK_MS } from "../shared/math/units.ts";
import { TICKS_PER_PATCH } from "../shared/protocol/limits.ts";
import { startLoad } from "./load/load.ts";

const SPECTATORS = 200;
const WARM_UP_MS = 15_000;
const WINDOW_MS = 20_000;
/** A tick is on time within this many steps of the last. */
const ON_TIME_STEPS = 1.5;

/** Calls `listener` before each call of a method, for as long as the process lives. */
function listenTo(target: object, method: string, listener: () => void): void {
  const methods = target as Record<string, (...details: unknown[]) => unknown>;
  const original = methods[method];
  if (!original) throw new Error(`There is no ${method} to measure.`);
  methods[method] = function (...details) {
    listener();
    return original.apply(this, details);
  };
}

/** One raid of eight in mid-fight, first alone and then with its audience. */
export async function measureAudience() {
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    playersPerAddress: 1000,
    raid: { seed: 1, tuning: { yetiHealth: 1000, yetiStrength: 1 } },
  });
  const load = startLoad(server.config.port);
  const code = await load.send(MAX_HEROES, { kind: "quick" });
  const room = matchMaker.getLocalRoomById(code);
  if (!(room instanceof RaidRoom)) throw new Error("The bots are in no raid.");
  // The last phase, with its creatures, has the most to send.
  const { raid } = room;
  Object.assign(raid.heroes[0] ?? {}, { y: raid.yeti.y + 3000 });
  await wait(500);
  raid.yeti.fighter.setHealth(Math.round(raid.yeti.fighter.maxHealth * 0.3));

  let tickTimes: number[] = [];
  let encodings = 0;
  listenTo(room, "step", () => tickTimes.push(performance.now()));
  listenTo(Encoder.prototype, "encode", () => encodings++);

  async function watchWindow() {
    await wait(WARM_UP_MS);
    const { _socket: socket } = room.clients.at(-1)?.ref as unknown as { _socket: Socket };
    const [cpuBefore, bytesBefore, startedAt] = [process.cpuUsage(), socket.bytesWritten, performance.now()];
    [tickTimes, encodings] = [[], 0];
    await wait(WINDOW_MS);
    const seconds = (performance.now() - startedAt) / 1000;
    const { user, system } = process.cpuUsage(cpuBefore);
    if (raid.stage !== "fighting") throw new Error(`The raid is ${raid.stage}, and no longer in mid-fight.`);
    const gaps = tickTimes.slice(1).map((time, index) => time - (tickTimes[index] ?? time));
    return {
      ticksPerSecond: tickTimes.length / seconds,
      ticksOnTimePercent: (100 * gaps.filter((gap) => gap <= ON_TIME_STEPS * TICK_MS).length) / gaps.length,
      encodingsPerPatch: (encodings * TICKS_PER_PATCH) / tickTimes.length,
      cpuMsPerSecond: (user + system) / 1000 / seconds,
      downBytesPerSecond: (socket.bytesWritten - bytesBefore) / seconds,
    };
  }

  const alone = await watchWindow();
  await load.send(SPECTATORS, { kind: "watch", code });
  const watched = await watchWindow();
  const { spectators } = room.state.room;
  await load.stop();
  await server.stop();
  return {
    [`${MAX_HEROES} players`]: alone,
    [`${MAX_HEROES} players, ${spectators} spectators`]: watched,
  };
}
