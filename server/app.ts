import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { format } from "node:util";
import { matchMaker, Server, type Room } from "@colyseus/core";
import express, { type RequestHandler } from "express";
import pRetry from "p-retry";
import { ROOM_TYPES } from "../shared/protocol/lobby.ts";
import { cluster } from "./cluster/cluster.ts";
import { drainProcess } from "./cluster/drain.ts";
import type { LoadOptions } from "./cluster/load-monitor.ts";
import { localRooms, trackLocalRooms } from "./cluster/local-rooms.ts";
import { DEFAULT_DRAIN_MS, DEFAULT_REPLAYS, StartError, type Config } from "./config/config.ts";
import { openContent } from "./content/open.ts";
import { Refusal } from "./errors.ts";
import { apiRoutes } from "./http/api.ts";
import { contentHash } from "./http/content-route.ts";
import { JoinLimits } from "./http/join-limits/join-limits.ts";
import { listen } from "./http/listen.ts";
import { previewMiddleware } from "./http/preview-routes.ts";
import { ProxyDiagnostics } from "./http/proxy-diagnostics.ts";
import { errorHandler, guardRequests } from "./http/request-guard.ts";
import { createRoomTransport, explainSocketFailures } from "./http/sockets.ts";
import { collectGarbageLessOften } from "./library-patches/heap-growth.ts";
import { log } from "./log.ts";
import { sweepParties } from "./matchmaking/parties.ts";
import { filterNamesBy } from "./names.ts";
import { pollModerationNotices } from "./ops/moderation-notices.ts";
import { healthRoute, serveMetrics } from "./ops/routes.ts";
import { Previews } from "./previews/previews.ts";
import { Journal } from "./results/journal.ts";
import { ReplaySaver } from "./results/replay-saver.ts";
import { ResultSaver } from "./results/result-saver.ts";
import { BrawlRoom, type BrawlOptions } from "./rooms/brawl/brawl-room.ts";
import { tickScheduler } from "./rooms/common/tick-scheduler.ts";
import { DuelQueue } from "./rooms/duel/duel-queue.ts";
import { DuelRoom, type DuelOptions } from "./rooms/duel/duel-room.ts";
import { HallRoom } from "./rooms/hall/hall-room.ts";
import { PartyRoom } from "./rooms/party/party-room.ts";
import { DescentRoom } from "./rooms/raid/descent-room.ts";
import { RaidRoom, type RaidOptions } from "./rooms/raid/raid-room.ts";
import type { WildsOverrides } from "./rooms/wilds/wilds-game.ts";
import { WildsRoom } from "./rooms/wilds/wilds-room.ts";
import { Store } from "./store/store.ts";
import { BackgroundJobs } from "./workers/background-jobs.ts";

/** A write waits for no lock, and another process on the same file may be starting too. */
const START_RETRIES = { retries: 20, minTimeout: 50, factor: 1, maxRetryTime: 5000 };

export { builtPages } from "./http/pages.ts";
export { log };

export interface ServerOptions extends Config {
  /** Serves the client. */
  pages?: RequestHandler;
  raid?: RaidOptions;
  duel?: DuelOptions;
  brawl?: BrawlOptions;
  wilds?: WildsOverrides;
  load?: LoadOptions;
}

export interface RunningServer {
  /** With the port that was really taken. */
  config: Config;
  /** Lets matches finish, up to a deadline. It goes on serving until `stop`. */
  drain(): Promise<void>;
  stop(): Promise<void>;
  /** Whether to exit now would lose a result: one that neither the database nor the journal has taken. */
  wouldLoseResults(): boolean;
}

/** A request sent just as an idle connection is closed fails, so clients and proxies must be the first to hang up. */
const HTTP_TIMEOUTS = { requestTimeout: 15_000, headersTimeout: 10_000, keepAliveTimeout: 65_000 };

/** Colyseus logs like `console`, and reports every client's mistake as an error. */
const colyseusLogger = Object.fromEntries(
  Object.entries({ trace: "trace", debug: "debug", info: "debug", warn: "warn", error: "warn" } as const).map(
    ([theirs, ours]) => [theirs, (...parts: unknown[]) => log[ours](format(...parts))],
  ),
);

/** Starts pages, API and rooms on one port. Colyseus allows one server at a time in a process. */
export async function startServer({
  pages,
  raid,
  duel,
  brawl,
  wilds,
  ...requested
}: ServerOptions): Promise<RunningServer> {
  const { content, descent, bosses, watcher } = openContent(requested.contentDir);
  filterNamesBy(requested.nameFilter);
  const http = createServer(HTTP_TIMEOUTS);
  // Until it has the others' heartbeats, a process would deny that their rooms exist. So early requests wait.
  const earlyRequests: Parameters<RequestListener>[] = [];
  let handleRequest: RequestListener = (...exchange) => earlyRequests.push(exchange);
  http.on("request", (request, response) => {
    tickScheduler.keepUp();
    handleRequest(request, response);
  });
  const journal = new Journal(requested.dataDir);
  const store = await Store.open(requested);
  const abortStart = async (error: unknown): Promise<never> => {
    await Promise.all([store.close(), cluster.leave()]);
    throw error;
  };
  const { world, notice, banned } = await pRetry(() => store.run({}, "upkeep", "start"), START_RETRIES).catch(
    () => abortStart(new StartError("The database stopped answering as the server started.")),
  );
  const clustering = await cluster.connect(requested, world.seed, bosses).catch(abortStart);
  const port = await listen(http, requested).catch(abortStart);
  const config = { ...requested, port };
  const resultSaver = new ResultSaver(store, journal);
  await resultSaver.recover();
  const replaySaver = new ReplaySaver(store, config.replays ?? DEFAULT_REPLAYS);
  void replaySaver.sweep();
  const stopSweeping = sweepParties(store);
  const jobs = new BackgroundJobs(content.bestiary);
  const stopPolling = pollModerationNotices(store, notice, banned, localRooms);

  const proxies = new ProxyDiagnostics();
  const transport = createRoomTransport(http, config, proxies);
  const rooms = new Server({
    ...clustering,
    transport,
    logger: colyseusLogger,
    greet: false,
    gracefullyShutdown: false,
  });
  const define = (name: string, type: new () => Room, options: object) => {
    const handler = matchMaker.defineRoomType(name, type, { ...options, store });
    trackLocalRooms(handler);
    handler.on("create", ({ roomId }: Room) => cluster.announce(roomId));
  };
  define(ROOM_TYPES.raid, RaidRoom, { ...raid, bosses, resultSaver, replaySaver });
  const { tuning, seed } = raid ?? {};
  define(ROOM_TYPES.descent, DescentRoom, { tuning, seed, descent, bosses, resultSaver, replaySaver });
  define(ROOM_TYPES.duel, DuelRoom, { ...duel, resultSaver, replaySaver, jobs });
  define(ROOM_TYPES.queue, DuelQueue, {});
  define(ROOM_TYPES.brawl, BrawlRoom, { ...brawl, resultSaver });
  define(ROOM_TYPES.party, PartyRoom, {});
  define(ROOM_TYPES.hall, HallRoom, { resultSaver });
  define(ROOM_TYPES.wilds, WildsRoom, {
    world,
    content,
    contentTag: contentHash(content),
    resultSaver,
    jobs,
    ...wilds,
  });
  await matchMaker.accept();
  await cluster.join();

  const sources = { http, store, cluster, resultSaver, replaySaver, localRooms };
  const joinLimits = new JoinLimits(config, store);
  const previews = new Previews({ store, jobs, bosses, codeGuesses: joinLimits.codeGuesses });
  const app = express()
    .disable("x-powered-by")
    .use(guardRequests(config, proxies), explainSocketFailures(proxies))
    .use("/api", apiRoutes(config, { content, descent, jobs, store, banned, bosses, joinLimits, previews }))
    .use(healthRoute(sources));
  if (pages) app.use(previewMiddleware(config, previews), pages);
  app.use((_request, _response, next) => next(new Refusal("no-such-route"))).use(errorHandler);
  handleRequest = app;
  for (const exchange of earlyRequests.splice(0)) handleRequest(...exchange);

  const stopWatching = watcher?.start();
  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    const closed = once(http.close(), "close");
    stopPolling();
    stopSweeping();
    await stopWatching?.();
    await rooms.gracefullyShutdown(false);
    jobs.stop();
    await Promise.all([resultSaver.flush(), replaySaver.flush(), cluster.leave()]);
    http.closeAllConnections();
    await store.close();
    await closed;
    log.info("stopped");
  }
  config.metricsPort = await serveMetrics(sources, config).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  collectGarbageLessOften();
  return {
    config,
    drain: () => drainProcess(resultSaver, config.drainMs ?? DEFAULT_DRAIN_MS),
    stop: () => (stopping ??= stop()),
    wouldLoseResults: () => resultSaver.isAtRisk,
  };
}
