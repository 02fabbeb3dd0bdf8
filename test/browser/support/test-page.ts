import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { launchChromium } from "./chromium.ts";

/** Serves the page in `folder` from source, on loopback, and starts a browser to open it in. */
export async function serveTestPage(folder) {
  const cacheDir = mkdtempSync(join(tmpdir(), "downworld-page-"));
  const server = await createServer({
    configFile: false,
    root: folder,
    cacheDir,
    logLevel: "error",
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, hmr: false, watch: null, fs: { allow: [process.cwd()] } },
  });
  await server.listen();
  const browser = await launchChromium();

  return {
    /** `complaints` collects the page's errors, and the warnings that match `warnings`. */
    async visit({ prepare, warnings = /./, ...screen }) {
      const page = await browser.newPage(screen);
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => {
        const [type, text] = [message.type(), message.text()];
        if (type === "error" || (type === "warning" && warnings.test(text))) complaints.push(text);
      });
      if (prepare) await page.addInitScript(prepare);
      await page.goto(server.resolvedUrls.local[0]);
      return { page, complaints };
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(cacheDir, { recursive: true, force: true });
    },
  };
}
