import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { findProgram, freePort, managedProcess, readyWhenPrints, scratchFolder } from "./programs.ts";

const DEBIAN = "/usr/lib/postgresql";
const PASSWORD = "throwaway-secret";

export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  return dirname(realpathSync(findProgram("initdb", debian)));
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

/** A new server, not yet started, with its data in `folder`. */
export async function createPostgres({ folder, port, user, passwordFile }) {
  const [binaries, owner, data] = [findPostgres(), ordinaryUser(), join(folder, "postgres")];
  mkdirSync(data);
  if (owner) chownSync(data, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  const login = ["-U", user, `--pwfile=${passwordFile}`, "-A", "scram-sha-256"];
  const setup = ["-D", data, ...login, "-E", "UTF8", "--locale=C", "--no-sync"];
  await promisify(execFile)(join(binaries, "initdb"), setup, options);
  return managedProcess({
    command: join(binaries, "postgres"),
    args: ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-c", "fsync=off"],
    options,
    ready: readyWhenPrints("ready to accept connections"),
    stopSignal: "SIGINT",
  });
}

/** A throwaway server on loopback, for the whole run. Each test makes a database of its own in it. */
export default async function startPostgres({ provide }) {
  const { path: folder, remove } = scratchFolder("postgres");
  const [port, passwordFile] = [await freePort(), join(folder, "password")];
  writeFileSync(passwordFile, PASSWORD, { mode: 0o644 });
  const server = await createPostgres({ folder, port, user: "tester", passwordFile });
  await server.start();
  provide("postgresUrl", `postgres://tester:${PASSWORD}@127.0.0.1:${port}/postgres`);

  return async () => {
    await server.stop();
    remove();
  };
}
