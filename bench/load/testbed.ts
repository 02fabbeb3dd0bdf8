import { setTimeout as wait } from "node:timers/promises";
import type { RaidTuning } from "../../shared/raid/state.ts";
import type { BotCalls } from "./bots.ts";
import { startChild } from "./child-process.ts";
import type { LinkName } from "./recorded-bots.ts";
import type { ServerCalls, ServerSettings } from "./server.ts";

export const PARTY_SIZE = 4;
/** The real fight, except that nobody falls. */
export const HARMLESS_YETI: RaidTuning = { bossHealth: 100, bossStrength: 1 };
/** Lets everyone in, for the parts that overload a process on purpose. */
export const NO_LOAD_LIMITS: ServerSettings = { maxRooms: 10_000, load: { limit: 1e6 } };

export type Testbed = Awaited<ReturnType<typeof startTestbed>>;

/** A server and its bots, each in a process of its own, on loopback. */
export async function startTestbed(
  kind: "game" | "baseline",
  tuning = HARMLESS_YETI,
  settings = NO_LOAD_LIMITS,
) {
  const profiling =
    kind === "game" && process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const [server, bots] = await Promise.all([
    startChild<ServerCalls>(new URL("server.ts", import.meta.url), profiling),
    startChild<BotCalls>(new URL("bots.ts", import.meta.url)),
  ]);
  const port = await (kind === "game"
    ? server.call("startGame", tuning, settings)
    : server.call("startBaseline"));
  const origin = `http://127.0.0.1:${port}`;

  return {
    ...{ server, bots, origin },

    /** Fills the empty server with rooms of four. Raids are spread evenly over the four bosses and their three phases. */
    async fillTo(total: number, link: LinkName = "near"): Promise<void> {
      if (kind === "baseline") await bots.call("joinBaseline", origin, total);
      else {
        await server.call("holdFights", [0, 1, 2]);
        await bots.call("startRaids", origin, total / PARTY_SIZE, PARTY_SIZE, link);
      }
    },

    /** What the server did in each second of the next `ms`. */
    async measure(ms: number) {
      const totals = () => Promise.all([server.call("totals"), bots.call("totals")]);
      const [before, botsBefore] = await totals();
      await wait(ms);
      const [after, botsAfter] = await totals();
      if (after.raidsNotFighting > 0) throw new Error("A raid is not in mid-fight.");
      const seconds = (after.at - before.at) / 1000;
      const rate = (key: keyof typeof after) => (after[key] - before[key]) / seconds;
      return {
        ...{ sockets: after.sockets, rooms: after.rooms },
        ...{ cpuMs: rate("cpuMs"), down: rate("down"), up: rate("up") },
        ...{ ticks: rate("ticks"), encodings: rate("encodings") },
        onTimePercent: 100 * (1 - rate("lateTicks") / rate("ticks")),
        turns: (botsAfter.turns - botsBefore.turns) / seconds,
        inputs: (botsAfter.inputs - botsBefore.inputs) / seconds,
        botsCpuMs: (botsAfter.cpuMs - botsBefore.cpuMs) / seconds,
      };
    },

    freeze(): void {
      bots.freeze();
      server.freeze();
    },
    thaw(): void {
      server.thaw();
      bots.thaw();
    },
    async stop(): Promise<void> {
      await bots.stop();
      await server.stop();
    },
  };
}
