import { execFile } from "node:child_process";
import { delimiter } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { RaidClient } from "../../support/raid-client.ts";
import { freePort, managedProcess, readyWhenAnswers, scratchFolder } from "./programs.ts";

const TEST_RUN_VARIABLES = /^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV|NODE_PATH|VITEST)/;

/** A shell that knows nothing of this checkout. It keeps npm's own settings, such as the registry. */
export const CLEAN_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !TEST_RUN_VARIABLES.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(delimiter),
  ...{ npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" },
  // So that `npx` fails, rather than fetch a package that is not installed.
  npm_config_yes: "false",
};

export function emptyFolder() {
  const { path, remove } = scratchFolder("install");
  onTestFinished(remove);
  return path;
}

/** Gives the standard output, or throws with all of the output. */
export const runCommand = ([command, ...args], cwd, env = CLEAN_ENV) =>
  promisify(execFile)(command, args, { cwd, env }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

/** Starts a game server on loopback, until the test ends. */
export async function startInstalledServer([command, ...args], options) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = { ...options.env, HOST: "127.0.0.1", PORT: port };
  const ready = readyWhenAnswers(`${origin}/healthz`);
  const server = managedProcess({ command, args, options: { ...options, env }, ready });
  onTestFinished(() => server.stop());
  await server.start();
  return Object.assign(server, { origin, env });
}

/** The page and each file that it names arrive, and a player gets a hero. */
export async function expectGameAt(origin) {
  const page = await (await fetch(origin)).text();
  const assets = page.match(/\/assets\/[\w.-]+/g) ?? [];
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  for (const path of [...assets, "/sw.js", "/manifest.webmanifest"]) {
    const response = await fetch(origin + path);
    await response.arrayBuffer();
    expect([path, response.status]).toEqual([path, 200]);
  }

  const player = new RaidClient(origin, { kind: "host" });
  try {
    await expect.poll(() => player.failure ?? player.hero, { timeout: 60_000 }).toBeDefined();
    expect(player.failure).toBeUndefined();
  } finally {
    player.link.leave();
    player.unload();
  }
}
