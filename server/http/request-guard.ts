import type { IncomingMessage } from "node:http";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";
import { rosterPath } from "../../shared/brawl/routes.ts";
import { MAX_BODY_BYTES } from "../../shared/protocol/limits.ts";
import {
  REFUSAL_HTTP_STATUS,
  type RefusalResponse,
  type RequestRefusal,
} from "../../shared/protocol/refusals.ts";
import type { Config } from "../config/config.ts";
import { Refusal } from "../errors.ts";
import { log } from "../log.ts";
import { countRefusal } from "../ops/counters.ts";
import { createSourceReader, requestSourceOf } from "./client-address.ts";
import type { ProxyDiagnostics } from "./proxy-diagnostics.ts";
import { RateLimiter, type RateLimit } from "./rate-limiter.ts";
import { securityHeaders } from "./security-headers.ts";

const HOST = /^([\w.-]+|\[[\da-f:.]+])(:\d{1,5})?$/i;
const ROSTER_PATH = new RegExp(`^/api${rosterPath("[^/?]+")}$`);

const maxBodyBytes = ({ method, url = "" }: IncomingMessage): number =>
  method === "PUT" && ROSTER_PATH.test(url) ? ROSTER_LIMITS.bytes : MAX_BODY_BYTES;

/** Browsers send an origin even for a page's own script. These are public, and another site cannot read them anyway. */
const asksForFile = ({ method, url = "", headers }: IncomingMessage): boolean =>
  method === "GET" && url.startsWith("/") && !/^\/api/i.test(url) && !headers.upgrade;

const isHost = (text: string) => HOST.test(text) && URL.canParse(`http://${text}`);

/** As a browser writes them: in lower case, and without the usual port that some proxies add. */
const originsAt = (host: string | undefined): string[] =>
  host && isHost(host) ? ["http", "https"].map((scheme) => new URL(`${scheme}://${host}`).origin) : [];

function refusalFor(request: IncomingMessage, { publicUrl }: Config): RequestRefusal | undefined {
  const { host = "", origin } = request.headers;
  if (!isHost(host)) return "bad-request";
  // Programs send no origin. A browser must be on one of this server's own pages.
  if (origin !== undefined && !asksForFile(request)) {
    const ownOrigins = [publicUrl, ...originsAt(host), ...originsAt(requestSourceOf(request).forwardedHost)];
    if (!ownOrigins.includes(origin)) return "bad-origin";
  }
  return Number(request.headers["content-length"]) > maxBodyBytes(request) ? "too-large" : undefined;
}

/** Notes where a request comes from, and says what is wrong with it, if anything. Sockets pass through here too. */
export function createRequestChecker(
  config: Config,
): (request: IncomingMessage) => RequestRefusal | undefined {
  const readSource = createSourceReader(config.trustedProxies, config.publicUrl);
  return (request) => {
    readSource(request);
    return refusalFor(request, config);
  };
}

export function guardRequests(config: Config, proxies: ProxyDiagnostics): RequestHandler {
  const checkRequest = createRequestChecker(config);
  return (request, response, next) => {
    const reason = checkRequest(request);
    proxies.recordRequest(request, reason);
    securityHeaders(request, response, () => next(reason && new Refusal(reason)));
  };
}

export function rateLimit(rate: RateLimit, config: Config): RequestHandler {
  const calls = RateLimiter.perAddress(rate, "too-fast", config);
  return async (request, _response, next) => {
    await calls.spend(requestSourceOf(request).address);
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

/** A limit that was met says if it is that of a whole proxy. */
export function refusalBody(
  request: IncomingMessage,
  error: RequestRefusal,
  detail?: string,
): RefusalResponse {
  const sharedAddress = REFUSAL_HTTP_STATUS[error] === 429 && requestSourceOf(request).isShared;
  return { error, detail, ...(sharedAddress && { sharedAddress }) };
}

export const errorHandler: ErrorRequestHandler = (error, request, response, next) => {
  if (response.headersSent) {
    next(error);
    return;
  }
  const { reason, detail } = asRefusal(error);
  countRefusal("request", reason);
  // Hanging up spares reading the rest of the body.
  if (reason === "too-large") response.set("Connection", "close");
  response.status(REFUSAL_HTTP_STATUS[reason]).json(refusalBody(request, reason, detail));
};
