import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findProgram, freePort, managedProcess, readyWhenPrints, scratchFolder } from "./programs.ts";

/** nginx on loopback until the test ends. `site` is a server block for port 80 and a game at 2567, as a host writes it. */
export async function startNginx(site, gamePort) {
  const { path, remove } = scratchFolder("nginx");
  const port = await freePort();
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const here = site
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replace("listen [::]:80;", "")
    .replaceAll("127.0.0.1:2567", `127.0.0.1:${gamePort}`);
  writeFileSync(
    join(path, "nginx.conf"),
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")} ${here} }`,
  );
  const nginx = managedProcess({
    command: findProgram("nginx", ["/usr/sbin"]),
    args: ["-p", path, "-c", "nginx.conf"],
    ready: readyWhenPrints("start worker process "),
    stopSignal: "SIGTERM",
  });
  onTestFinished(() => nginx.stop().finally(remove));
  await nginx.start();
  return port;
}
