import { Router, type Request } from "express";
import { Refusal } from "../refusal.ts";
import { healthOf } from "./health.ts";
import { metricsOf, type Observed } from "./metrics.ts";

const SIGN_OF_A_PROXY = /^(via|forwarded|x-forwarded-.*|(.*-)?(real|client|connecting)-ip)$/i;

/** By the raw headers, which the gate leaves as they came. They alternate names and values. */
const cameThroughProxy = ({ rawHeaders }: Request): boolean =>
  rawHeaders.some((name, index) => index % 2 === 0 && SIGN_OF_A_PROXY.test(name));

/** For whoever runs the server. They only read. */
export function opsRoutes(observed: Observed): Router {
  const metrics = metricsOf(observed);
  return (
    Router()
      // Always 200: fights go on without the database or Redis, and a restart would end them.
      .get("/healthz", (_request, response) => {
        response.set("Cache-Control", "no-store").json(healthOf(observed));
      })
      .get("/metrics", async (request, response) => {
        if (cameThroughProxy(request)) throw new Refusal("no-such-route");
        const text = await metrics.metrics();
        response.set({ "Cache-Control": "no-store", "Content-Type": metrics.contentType }).end(text);
      })
  );
}
