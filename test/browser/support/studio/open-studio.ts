import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { launchChromium } from "../chromium.ts";

/** Serves the studio's page on loopback, and starts a browser for it. */
export async function openStudio() {
  const cacheDir = await mkdtemp(join(tmpdir(), "downworld-studio-"));
  const server = await createServer({
    configFile: false,
    root: import.meta.dirname,
    cacheDir,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, watch: null, fs: { allow: [process.cwd()] } },
  });
  await server.listen();
  const browser = await launchChromium();

  return {
    /** A fresh touch-screen page, after `prepare` has run in it. `complaints` collects errors and warnings. */
    async visit(prepare) {
      const page = await browser.newPage({ hasTouch: true });
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => {
        if (["warning", "error"].includes(message.type())) complaints.push(message.text());
      });
      if (prepare) await page.addInitScript(prepare);
      await page.goto(server.resolvedUrls.local[0]);
      return { page, complaints };
    },
    async close() {
      await browser.close();
      await server.close();
      await rm(cacheDir, { recursive: true });
    },
  };
}
