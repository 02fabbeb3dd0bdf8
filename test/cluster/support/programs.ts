import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const INSTALL = {
  initdb: "sudo apt-get install postgresql",
  "redis-server": "sudo apt-get install redis-server",
  nginx: "sudo apt-get install nginx",
  caddy: "sudo apt-get install caddy",
  "docker-compose": "micromamba install -c conda-forge docker-compose",
};

export const findOnPath = (name, moreFolders = []) =>
  [...(process.env.PATH ?? "").split(delimiter), ...moreFolders]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export const missingProgramError = (name) =>
  new Error(`${name} was not found. Put it on the PATH, or install it: ${INSTALL[name]}`);

export function findProgram(name, moreFolders = []) {
  const path = findOnPath(name, moreFolders);
  if (!path) throw missingProgramError(name);
  return path;
}

const taken = new Set();

/** Below the ports of outgoing connections, so that none takes it while its server is stopped. */
export async function freePort() {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    if (taken.has(port)) continue;
    taken.add(port);
    const probe = createServer();
    try {
      await once(probe.listen(port, "127.0.0.1"), "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

/** Runs a command if this process ends, even by `kill -9`, before the returned function is called. */
function runIfOrphaned(...command) {
  const guard = spawn("sh", ["-c", 'read -r _ || "$@"', "sh", ...command], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.unref();
  guard.stdin.unref();
  return () => void (guard.stdin.writableEnded || guard.stdin.end("\n"));
}

export function scratchFolder(name) {
  const path = mkdtempSync(join(tmpdir(), `downworld-${name}-`));
  // PostgreSQL may run as another user.
  chmodSync(path, 0o711);
  const release = runIfOrphaned("sh", "-c", 'sleep 1; rm -rf "$0"', path);
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true });
      release();
    },
  };
}

/** A server that can be stopped and started again. `child`, `output` and `ended` are those of its latest run. */
export function managedProcess({ command, args, options = {}, ready, stopSignal = "SIGKILL" }) {
  const isRunning = () => self.child?.exitCode === null && self.child.signalCode === null;
  // A detached program leads a group, which is signalled whole, as by a terminal.
  const target = () => (options.detached ? -self.child.pid : self.child.pid);
  const self = {
    child: undefined,
    output: { out: "", err: "" },
    ended: undefined,
    async start() {
      if (isRunning() && self.child.killed) await self.ended;
      if (isRunning()) throw new Error(`${command} is still running.`);
      const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
      const output = { out: "", err: "" };
      const ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
      Object.assign(self, { child, output, ended });
      if (child.pid)
        child.once("exit", runIfOrphaned("kill", "-s", stopSignal.slice(3), "--", String(target())));
      child.stdout.on("data", (chunk) => (output.out += chunk));
      child.stderr.on("data", (chunk) => (output.err += chunk));
      let isOver = false;
      ended.catch((error) => (output.err += error)).finally(() => (isOver = true));
      const deadline = Date.now() + 60_000;
      while (!(await ready(output))) {
        if (isOver || Date.now() > deadline)
          throw new Error(`${command} did not start:\n${output.out}${output.err}`);
        await new Promise((resolve) => setTimeout(resolve, 25));
      }
    },
    async stop(signal = stopSignal) {
      if (!isRunning()) return;
      // In case a test has frozen it.
      self.child.kill("SIGCONT");
      process.kill(target(), signal);
      await self.ended;
    },
  };
  return self;
}

export const readyWhenPrints = (text) => (output) => (output.out + output.err).includes(text);

export const readyWhenAnswers = (url) => () =>
  fetch(url, { signal: AbortSignal.timeout(2000) }).then(
    (response) => response.arrayBuffer().then(() => response.ok),
    () => false,
  );
