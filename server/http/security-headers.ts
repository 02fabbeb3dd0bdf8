import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import helmet, { contentSecurityPolicy } from "helmet";
import { requestSourceOf } from "./client-address.ts";

const EVERYWHERE = {
  contentSecurityPolicy: false,
  // Chromium complains of it on plain http, and of an origin that has it on some pages only.
  originAgentCluster: false,
  // Under "no-referrer", some browsers hide the Origin that the request guard checks.
  referrerPolicy: { policy: "same-origin" },
  xFrameOptions: { action: "deny" },
} as const;

const overHttp = helmet({ ...EVERYWHERE, strictTransportSecurity: false, crossOriginOpenerPolicy: false });
// The host's other sites are not this game's business.
const overHttps = helmet({ ...EVERYWHERE, strictTransportSecurity: { includeSubDomains: false } });

export const securityHeaders: RequestHandler = (request, response, next) =>
  (requestSourceOf(request).isSecure ? overHttps : overHttp)(request, response, next);

/** A policy has no way to write other hosts, such as an IPv6 address. */
const NAMEABLE_HOST = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/i;

/** Older Safaris do not count a socket as `'self'`. Behind a proxy, Host may not be the one that the page is at. */
function ownSockets(request: IncomingMessage): string {
  const { hosts } = requestSourceOf(request);
  if (!hosts.every((host) => NAMEABLE_HOST.test(host))) return "ws: wss:";
  return hosts.map((host) => `ws://${host} wss://${host}`).join(" ");
}

const [NONE, SELF] = ["'none'", "'self'"];

/** For the built pages and the API. Vite's pages, under `npm run dev`, need inline styles and a second port. */
export const cspMiddleware: RequestHandler = contentSecurityPolicy({
  useDefaults: false,
  directives: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    workerSrc: [SELF],
    styleSrc: [SELF],
    imgSrc: [SELF],
    manifestSrc: [SELF],
    connectSrc: [SELF, ownSockets],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
});
