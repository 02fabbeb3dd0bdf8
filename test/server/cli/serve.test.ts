import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../../package.json";
import { runNode } from "../../support/process.ts";
import { RaidClient } from "../../support/raid-client.ts";

const PATIENTLY = { timeout: 90_000 };

/** What `npm start` runs. The first call builds the game if it has to. */
const start = (settings = {}, ...args) => runNode(["scripts/start.js", ...args], settings);

test("npm start serves page, API and sockets on one port, logs its address, and stops cleanly", async () => {
  const { child, output, ended } = start({ PUBLIC_URL: "http://yeti.example" });
  await expect.poll(() => output.out, PATIENTLY).toMatch(/^\{.*"phones":"http:\/\/yeti.example"/m);
  const [origin] = /http:\/\/127.0.0.1:\d+/.exec(output.out);
  expect(await (await fetch(origin)).text()).toContain("<title>downWorld");

  const player = new RaidClient(origin, { kind: "quick" });
  onTestFinished(() => player.unload());
  await expect.poll(() => player.hero, PATIENTLY).toBeDefined();
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ code: 0, err: "" });
  await expect.poll(() => player.failure, PATIENTLY).toBe("shutdown");
});

test("a closed terminal stops it as Ctrl+C does, from the moment it says that it runs", async () => {
  // As on a busy machine, it is slow to start listening for signals.
  const dawdle = `process.prependListener("newListener", (name) => name === "SIGINT" &&
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500))`;
  const preload = `data:text/javascript,${encodeURIComponent(dawdle)}`;
  const { child, output, ended } = runNode(["--import", preload, "scripts/start.js"]);
  await expect.poll(() => output.out, PATIENTLY).toContain("downWorld is running");
  child.kill("SIGHUP");
  expect([(await ended).out, child.signalCode]).toEqual([expect.stringContaining('"stopped"'), "SIGHUP"]);
});

test("it drains when npm's shell dies of a SIGTERM that it does not pass on", async () => {
  const shell = `child_process.spawn(process.execPath, ["scripts/start.js"], { stdio: "inherit" })`;
  const { child, output, ended } = runNode(["-e", shell], { npm_lifecycle_event: "start" });
  await expect.poll(() => output.out, PATIENTLY).toContain("downWorld is running");
  child.kill("SIGTERM");
  expect((await ended).out).toMatch(/"draining".*"stopped"/s);
});

test("a busy port gets one plain sentence", async () => {
  const squatter = createServer();
  await once(squatter.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void squatter.close());
  const { port } = squatter.address();
  const err = `Port ${port} is already in use. To take another, put PORT=${port + 1} in a file named .env, or pass --port ${port + 1}.\n`;
  expect(await start({ PORT: String(port) }).ended).toMatchObject({ code: 1, err });
});

test.each([
  [{ PORT: "eighty" }, [], 'PORT is "eighty"'],
  [{ HOST: "203.0.113.9" }, [], 'HOST is "203.0.113.9", which is not an address of this machine'],
  [{ DATA_DIR: "package.json/data" }, [], 'DATA_DIR is "package.json/data", which is not a folder'],
  [{}, ["dance"], 'Unknown command "dance"'],
  [{}, ["--dance"], "Unknown option '--dance'"],
  [{}, ["--data-dir", "--port=0"], "Option '--data-dir' argument missing"],
])("%j %j stops the start with one line and no stack", async (settings, args, message) => {
  const { code, err } = await start(settings, ...args).ended;
  expect([code, err.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});

test("--help and --version", async () => {
  expect(await start({}, "--help").ended).toMatchObject({
    code: 0,
    out: expect.stringMatching(/--public-url URL.*--data-dir DIR.*--database-url URL/s),
  });
  expect((await start({}, "backup", "--help").ended).out).toMatch(/^Usage: downworld backup FILE\n/);
  expect((await start({}, "help", "check").ended).out).toMatch(/^Usage: downworld check .*--party/s);
  expect(await start({}, "--version").ended).toMatchObject({
    code: 0,
    out: expect.stringContaining(manifest.version),
  });
});
