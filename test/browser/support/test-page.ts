import { preview } from "vite";
import { launchChromium } from "./chromium.ts";

/** Serves one of the pages that `buildTestPages` built, on loopback, and starts a browser to open it in. */
export async function serveTestPage(name) {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: process.env.TEST_PAGES_DIR },
    preview: { host: "127.0.0.1", port: 0 },
  });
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
      await page.goto(`${server.resolvedUrls.local[0]}${name}/`);
      await page.evaluate(() => window.languageLoaded);
      return { page, complaints };
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
