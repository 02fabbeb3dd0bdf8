import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
const PASSWORD = "throwaway-secret";

function findBinaries() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folder = [...(process.env.PATH ?? "").split(delimiter), ...debian].find((candidate) =>
    ["initdb", "postgres"].every((name) => existsSync(join(candidate, name))),
  );
  if (folder) return folder;
  throw new Error(
    "PostgreSQL was not found. Put its initdb on the PATH, or: sudo apt-get install postgresql",
  );
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A throwaway server on loopback, for the whole run. Each test makes a database of its own in it. */
export default async function startPostgres({ provide }) {
  const binaries = findBinaries();
  const user = ordinaryUser();
  const folder = mkdtempSync(join(tmpdir(), "downworld-postgres-"));
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  const options = { ...user, cwd: folder };
  const setup = [
    "-U",
    "tester",
    "--pwfile=password",
    "-A",
    "scram-sha-256",
    "-E",
    "UTF8",
    "--locale=C",
    "--no-sync",
  ];
  execFileSync(join(binaries, "initdb"), ["-D", "data", ...setup], options);

  const port = await freePort();
  const settings = ["-h", "127.0.0.1", "-p", String(port), "-k", "", "-c", "fsync=off"];
  const server = spawn(join(binaries, "postgres"), ["-D", "data", ...settings], options);
  const ended = once(server, "close");
  let output = "";
  await new Promise((resolve, reject) => {
    server.stderr.on(
      "data",
      (chunk) => (output += chunk).includes("ready to accept connections") && resolve(undefined),
    );
    ended.then(() => reject(new Error(`PostgreSQL did not start:\n${output}`)));
  });
  provide("postgresUrl", `postgres://tester:${PASSWORD}@127.0.0.1:${port}/postgres`);

  return async () => {
    server.kill("SIGINT");
    await ended;
    rmSync(folder, { recursive: true });
  };
}
