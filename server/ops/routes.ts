import { createServer } from "node:http";
import express, { Router } from "express";
import type { Config } from "../config/config.ts";
import { DEFAULT_METRICS_HOST } from "../config/settings.ts";
import { listen } from "../http/listen.ts";
import { healthReport } from "./health.ts";
import { createMetricsRegistry, type MetricSources } from "./metrics.ts";

/** Always 200: fights go on without the database or Redis, and a restart would end them. */
export const healthRoute = (sources: MetricSources): Router =>
  Router().get("/healthz", (_request, response) => {
    response.set("Cache-Control", "no-store").json(healthReport(sources));
  });

/** On a port of its own, if the host asks for one, and for as long as the game's is open. Gives that port. */
export async function serveMetrics(sources: MetricSources, config: Config): Promise<number | undefined> {
  const { metricsPort: port, metricsHost: host = DEFAULT_METRICS_HOST } = config;
  if (port === undefined) return undefined;
  const metrics = createMetricsRegistry(sources);
  const server = createServer(
    express()
      .disable("x-powered-by")
      .get("/metrics", async (_request, response) => {
        const text = await metrics.metrics();
        response.set({ "Cache-Control": "no-store", "Content-Type": metrics.contentType }).end(text);
      }),
  );
  sources.http.once("close", () => server.close().closeAllConnections());
  return listen(server, { port, host }, "METRICS_");
}
