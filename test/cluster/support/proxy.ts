import { resolve } from "node:path";
import { findProgram, freePort, managedProcess, readyWhenPrints } from "./programs.ts";

/** Caddy on loopback, not yet started, with the file that compose mounts. `games` are two ports. */
export async function createProxy({ folder, games, domain = undefined, bind = "127.0.0.1" }) {
  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const env = {
    ...{ HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
    ...{ BIND: bind, HTTP_PORT: httpPort, HTTPS_PORT: httpsPort, SITE: domain },
    ...Object.fromEntries(games.map((port, index) => [`GAME_${index + 1}`, `127.0.0.1:${port}`])),
  };
  const proxy = managedProcess({
    command: findProgram("caddy"),
    args: ["run", "--config", resolve("deploy/Caddyfile"), "--adapter", "caddyfile"],
    options: { env },
    ready: readyWhenPrints("serving initial configuration"),
  });
  return Object.assign(proxy, { httpPort, httpsPort, origin: `http://127.0.0.1:${httpPort}` });
}
