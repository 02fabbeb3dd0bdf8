import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { launchChromium } from "../chromium.ts";

export const PHONE = { width: 844, height: 390 };

/** Serves the stage page on loopback, and starts a browser to open it in. */
export async function serveStage() {
  const cacheDir = mkdtempSync(join(tmpdir(), "downworld-stage-"));
  const server = await createServer({
    configFile: false,
    root: import.meta.dirname,
    cacheDir,
    logLevel: "error",
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
  });
  await server.listen();
  const browser = await launchChromium();

  return {
    /** Opens the page, with the scene mounted unless `settings` is null. `problems` collects what the console complains of. */
    async open(settings, { viewport = PHONE, deviceScaleFactor = 1 } = {}) {
      const page = await browser.newPage({ viewport, deviceScaleFactor });
      const problems = [];
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => {
        if (
          message.type() === "error" ||
          (/THREE|INVALID/.test(message.text()) && message.type() === "warning")
        )
          problems.push(message.text());
      });
      await page.goto(server.resolvedUrls.local[0]);
      if (settings) await page.evaluate((chosen) => stage.mount(chosen), settings);
      return { page, problems };
    },

    async close() {
      await browser.close();
      await server.close();
      rmSync(cacheDir, { recursive: true, force: true });
    },
  };
}
