import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function temporaryFolder() {
  // With characters that a path must survive on its way into a URL.
  const folder = mkdtempSync(join(tmpdir(), "downworld é#%-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real process, on loopback and on a database of its own, whatever the developer's environment or .env says. */
export function runNode(args, settings = {}, cwd = undefined) {
  const env = {
    ...process.env,
    ...{ NODE_ENV: "production", HOST: "127.0.0.1", PORT: "0", PUBLIC_URL: "" },
    ...{ DATA_DIR: temporaryFolder(), DATABASE_URL: "", SETTINGS_FILE: "" },
    ...settings,
  };
  const child = spawn(process.execPath, args, { env, cwd });
  const output = { out: "", err: "" };
  child.stdout.on("data", (chunk) => (output.out += chunk));
  child.stderr.on("data", (chunk) => (output.err += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, output, ended };
}

/** Node's arguments for a server whose Yeti falls to one blow. */
export const weakYetiServer = (script = "serve-tuned.js", bossHealth = 0.1) => [
  `test/support/${script}`,
  JSON.stringify({ seed: 1, fillsTo: 0, tuning: { bossHealth, bossStrength: 1 } }),
];
