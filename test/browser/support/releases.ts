import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const BUILT = "dist/client";

/** The build again, as if every file had changed. */
function copyAsRelease(id, folder) {
  mkdirSync(join(folder, "assets"));
  const assets = readdirSync(join(BUILT, "assets")).filter((name) => !/\.(br|gz)$/.test(name));
  const [, builtId] = /data-release="(\w+)"/.exec(readFileSync(join(BUILT, "index.html"), "utf8"));
  const renamed = (text) =>
    text.replace(new RegExp(assets.join("|"), "g"), `${id}-$&`).replaceAll(builtId, id);
  for (const name of ["index.html", "sw.js", ...assets.map((asset) => `assets/${asset}`)])
    writeFileSync(join(folder, renamed(name)), renamed(readFileSync(join(BUILT, name), "utf8")));
  return folder;
}

/** Pages that `deploy` replaces under a running server, and the paths that were asked of them. */
export async function deployablePages() {
  const { builtPages } = await import("../../../dist/server/app.js");
  let current = builtPages(BUILT);
  const folder = mkdtempSync(join(tmpdir(), "downworld-release-"));
  // Asked for before the server starts, so done after it stops.
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const requests = [];
  let held;
  return {
    requests,
    deploy: (id) => void (current = builtPages(copyAsRelease(id, folder))),
    /** Resolves at the next request for such a path, with the function that answers it. */
    hold: (pattern) => new Promise((resolve) => (held = { pattern, resolve })),
    pages(request, response, next) {
      requests.push(request.path);
      const answer = () => current(request, response, next);
      if (!held?.pattern.test(request.path)) return answer();
      held.resolve(answer);
      held = undefined;
    },
  };
}

/** Runs in the page. What is done once a second is done only in `passSeconds`. */
export function useManualSecondTimers() {
  const everySecond = [];
  const { setInterval } = window;
  window.setInterval = (task, ms) => (ms === 1000 ? void everySecond.push(task) : setInterval(task, ms));
  window.passSeconds = (count) => {
    for (let second = 0; second < count; second++) for (const task of everySecond) task();
  };
}

/** Runs in the page. */
export function withoutWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return type === "2d" ? getContext.call(this, type, options) : null;
  };
}
