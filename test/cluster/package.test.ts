import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { buildContext } from "./support/dockerfile.ts";
import {
  CLEAN_ENV,
  emptyFolder,
  expectGameAt,
  runCommand,
  startInstalledServer,
} from "./support/installs.ts";

const USE = `import { Battle, Hero, Werewolf, type Outcome } from "downworld/combat";
declare const console: { log(text: string): void };
const outcome: Outcome = new Battle(new Hero({ lvl: 20 }), new Werewolf(), { seed: 1 }).run().outcome;
// @ts-expect-error: without the types, this would be no error.
const race: Hero["race"] = "orc";
console.log(outcome);`;

async function tarball() {
  const folder = emptyFolder();
  await runCommand(["npm", "pack", "--pack-destination", folder], ".");
  return join(folder, readdirSync(folder)[0]);
}

/** Of the sources as they are now, committed or not. It holds no build. */
async function gitRepository() {
  const folder = emptyFolder();
  for (const name of [...buildContext(), "schemas", ".gitignore"])
    cpSync(name, join(folder, name), { recursive: true });
  const env = { ...CLEAN_ENV, GIT_CONFIG_GLOBAL: "/dev/null" };
  const commit = "git -c user.name=test -c user.email=test@example.org commit -qm test";
  await runCommand(["sh", "-c", `git init -q && git add -A && ${commit}`], folder, env);
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ["the tarball", tarball],
  ["a git address", gitRepository],
])("%s installs a game and a typed library in an empty folder", async (_, source) => {
  const cwd = emptyFolder();
  await runCommand(["npm", "install", "--prefix", cwd, await source()], cwd);

  const { PATH, HOME, npm_config_yes } = CLEAN_ENV;
  const env = { PATH, HOME, npm_config_yes, npm_config_offline: "true" };
  const server = await startInstalledServer(["npx", "downworld"], { cwd, env, detached: true });
  await expectGameAt(server.origin);
  expect(existsSync(join(cwd, "data/downworld.sqlite"))).toBe(true);
  await server.stop("SIGINT");

  writeFileSync(join(cwd, "use.mts"), USE);
  const compiler = resolve("node_modules/typescript/bin/tsc");
  await runCommand(["node", compiler, "--strict", "--module", "nodenext", "--lib", "es2022", "use.mts"], cwd);
  expect(await runCommand(["node", "use.mjs"], cwd)).toBe("PLAYER_WON\n");
});
