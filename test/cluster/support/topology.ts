import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished, TestRunner } from "vitest";
import { createPostgres, findPostgres } from "./postgres.ts";
import {
  findProgram,
  freePort,
  managedProcess,
  readyWhenAnswers,
  readyWhenPrints,
  scratchFolder,
} from "./programs.ts";
import { createProxy } from "./proxy.ts";

/** What the PostgreSQL image does for POSTGRES_DB. */
async function createDatabase(databaseUrl) {
  const url = new URL(databaseUrl);
  const name = url.pathname.slice(1);
  const admin = new pg.Client(Object.assign(url, { pathname: "postgres" }).href);
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
}

async function createGame(name, { folder, dataDir, settings, nodeArgs }) {
  const [port, metricsPort] = [await freePort(), await freePort()];
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    ...{ NODE_ENV: "production", HOST: "127.0.0.1", PORT: port, PROCESS_NAME: name },
    ...{ DATABASE_URL_FILE: join(folder, "database-url"), REDIS_URL_FILE: join(folder, "redis-url") },
    TRUSTED_PROXIES: "127.0.0.1",
    ...{ DATA_DIR: dataDir, METRICS_PORT: metricsPort, SETTINGS_FILE: "" },
    ...settings,
  };
  const ready = readyWhenAnswers(`${origin}/healthz`);
  const game = managedProcess({ command: process.execPath, args: nodeArgs, options: { env }, ready });
  return Object.assign(game, { name, port, metricsPort, origin });
}

/**
 * The services of docker-compose.yml, as local programs on loopback. Each has `start()`, `stop(signal?)`, and the
 * `child`, `output` and `ended` of its latest run. All stop with the test; after a `beforeAll`, call `stop()`.
 */
export async function startTopology({
  settings = {},
  settingsByGame = {},
  nodeArgs = ["bin/downworld.js"],
} = {}) {
  const [redisServer] = [findProgram("redis-server"), findProgram("caddy"), findPostgres()];
  const { path: folder, remove } = scratchFolder("cluster");
  const services = [];
  async function stop() {
    await Promise.allSettled(services.map((service) => service.stop()));
    remove();
  }
  if (TestRunner.getCurrentTest()) onTestFinished(stop);

  try {
    const [postgresPort, redisPort] = [await freePort(), await freePort()];
    execFileSync("sh", ["deploy/secrets.sh", folder, `127.0.0.1:${postgresPort}`, `127.0.0.1:${redisPort}`]);
    const [databaseUrl, redisUrl] = ["database-url", "redis-url"].map((name) =>
      readFileSync(join(folder, name), "utf8").trim(),
    );
    const postgres = await createPostgres({
      ...{ folder, port: postgresPort },
      ...{ user: new URL(databaseUrl).username, passwordFile: join(folder, "postgres-password") },
    });
    const redis = managedProcess({
      command: redisServer,
      args: [join(folder, "redis.conf"), "--bind", "127.0.0.1", "--port", String(redisPort)],
      options: { cwd: folder },
      ready: readyWhenPrints("Ready to accept connections"),
      stopSignal: "SIGTERM",
    });
    // The volume that the games share.
    const dataDir = join(folder, "data");
    mkdirSync(dataDir);
    const games = await Promise.all(
      ["game-1", "game-2"].map((name) =>
        createGame(name, { folder, dataDir, settings: { ...settings, ...settingsByGame[name] }, nodeArgs }),
      ),
    );
    const proxy = await createProxy({ folder, games: games.map(({ port }) => port) });
    services.push(proxy, ...games, redis, postgres);

    await Promise.all([postgres.start(), redis.start()]);
    await createDatabase(databaseUrl);
    await Promise.all(games.map((game) => game.start()));
    // Last, so that its first health check finds both.
    await proxy.start();
    return { origin: proxy.origin, databaseUrl, redisUrl, dataDir, games, redis, postgres, proxy, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
