import { join } from "node:path";
import express, { Router } from "express";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "./browsers.ts";
import { pageDriver } from "./page.ts";

/** The production build's pages, with the probe ahead of their scripts. Files that `isDown` names get a 503. */
function withProbeScript(pages, isDown) {
  return Router()
    .use("/served", express.static(join(import.meta.dirname, "served")))
    .use((request, response, next) => {
      if (isDown(request.path)) return void response.sendStatus(503);
      // A compressed page could not be given the probe.
      if (request.headers.accept?.includes("text/html")) request.headers["accept-encoding"] = "identity";
      const send = response.send.bind(response);
      response.send = (body) =>
        send(
          response.get("Content-Type")?.startsWith("text/html")
            ? String(body).replace("<title>", '<script src="/served/probe.js"></script>$&')
            : body,
        );
      next();
    }, pages);
}

/** Call once for an engine. Returns the function that starts the game for one test, which any error then fails. */
export function useEngine(engine) {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser(engine)));
  afterAll(() => browser?.close());

  return async function startGame({ isDown = () => false, ...options } = {}) {
    const { startServer, builtPages } = await import("../../../dist/server/app.js");
    const pages = withProbeScript(builtPages("dist/client"), isDown);
    const server = await startServer({ port: 0, host: "127.0.0.1", pages, ...options });
    const origin = `http://127.0.0.1:${server.config.port}`;
    const page = pageDriver(browser.driver, origin);
    onTestFinished(async () => {
      await page.lift();
      const errors = await page.takeErrors();
      await browser.driver.get("about:blank");
      await server.stop();
      expect(errors).toEqual([]);
    });
    return { server, origin, page };
  };
}
