import type { IncomingMessage } from "node:http";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";
import { rosterPath } from "../../shared/brawl/routes.ts";
import { MAX_BODY_BYTES } from "../../shared/protocol/limits.ts";
import { REQUEST_REFUSALS, type RequestRefusal } from "../../shared/protocol/refusals.ts";
import type { Config } from "../config.ts";
import { log } from "../log.ts";
import { countRefusal } from "../ops/counters.ts";
import { Refusal } from "../refusal.ts";
import { sourceOf, sourceReader } from "./client-address.ts";
import { Quota, type Rate } from "./quota.ts";
import { securityHeaders } from "./security-headers.ts";

const HOST = /^([\w.-]+|\[[\da-f:.]+])(:\d{1,5})?$/i;
const ROSTER_PATH = new RegExp(`^/api${rosterPath("[^/?]+")}$`);

const largestBodyOf = ({ method, url = "" }: IncomingMessage): number =>
  method === "PUT" && ROSTER_PATH.test(url) ? ROSTER_LIMITS.bytes : MAX_BODY_BYTES;

function faultOf(request: IncomingMessage, { publicUrl }: Config): RequestRefusal | undefined {
  const { host = "", origin } = request.headers;
  if (!HOST.test(host) || !URL.canParse(`http://${host}`)) return "bad-request";
  // Programs send no origin. A browser must be on one of this server's own pages.
  const ownOrigins = [publicUrl, `http://${host.toLowerCase()}`, `https://${host.toLowerCase()}`];
  if (origin !== undefined && !ownOrigins.includes(origin)) return "bad-origin";
  return Number(request.headers["content-length"]) > largestBodyOf(request) ? "too-large" : undefined;
}

/** Notes where a request comes from, and says what is wrong with it, if anything. Sockets pass through here too. */
export function inspector(config: Config): (request: IncomingMessage) => RequestRefusal | undefined {
  const readSource = sourceReader(config.trustedProxies);
  return (request) => {
    readSource(request);
    return faultOf(request, config);
  };
}

export function gate(config: Config): RequestHandler {
  const inspect = inspector(config);
  return (request, response, next) => {
    const reason = inspect(request);
    securityHeaders(request, response, () => next(reason && new Refusal(reason)));
  };
}

export function rateLimit(rate: Rate, config: Config): RequestHandler {
  const calls = Quota.perAddress(rate, "too-fast", config);
  return async (request, _response, next) => {
    await calls.spend(sourceOf(request).address);
    next();
  };
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  // Express and its body parser mark the client's mistakes with a status.
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status < 500)
    return new Refusal(status === 413 ? "too-large" : "bad-request", "The request could not be read.");
  log.error({ err: error }, "fault in a request");
  return new Refusal("server-error");
}

export const answerErrors: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) {
    next(error);
    return;
  }
  const { reason, detail } = asRefusal(error);
  countRefusal("request", reason);
  // Hanging up spares reading the rest of the body.
  if (reason === "too-large") response.set("Connection", "close");
  response.status(REQUEST_REFUSALS[reason]).json({ error: reason, detail });
};
