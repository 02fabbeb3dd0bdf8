import type { IncomingMessage } from "node:http";
import type { RequestRefusal } from "../../shared/protocol/refusals.ts";
import { log } from "../log.ts";
import { requestSourceOf } from "./client-address.ts";

/** Fixed texts: a visitor can write any header, so none is quoted. */
const WARNINGS = {
  host: "the proxy replaces the Host header, or drops its port, so pages are refused: have it pass Host as it came (nginx: proxy_set_header Host $http_host), or set PUBLIC_URL to the address that players open",
  upgrade:
    "a proxy does not forward WebSocket upgrades, so a player could not get in: if it is yours, have it pass the Upgrade and Connection headers (nginx: proxy_http_version 1.1, and proxy_set_header for both)",
  untrusted:
    "the proxy is not trusted, so all its players share the limits of one address: if it is yours, have it send X-Forwarded-For, and put its address in TRUSTED_PROXIES",
  unnamed:
    "the proxy sends no X-Forwarded-For, so all its players share the limits of one address: have it send one (nginx: proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for)",
};
type Misconfiguration = keyof typeof WARNINGS;

const REPEAT_MS = 3_600_000;

/** A browser lets no page send JSON to another site unasked, so this is one of the game's, whatever Host says. */
function isOwnPagesCall({ method, headers: { origin, referer, ...headers } }: IncomingMessage): boolean {
  const isJson = method === "POST" && headers["content-type"] === "application/json";
  return isJson && origin !== undefined && referer?.startsWith(`${origin}/`) === true;
}

/** Tells the host what their proxy gets wrong, once an hour at most for each problem. */
export class ProxyDiagnostics {
  private readonly warnedAt = new Map<Misconfiguration, number>();
  private proxiedSockets = 0;

  recordRequest(request: IncomingMessage, refusal: RequestRefusal | undefined): void {
    if (!isOwnPagesCall(request)) return;
    const { isShared, peer } = requestSourceOf(request);
    if (refusal === "bad-origin") this.recordBlocked(request, refusal);
    if (isShared) this.warn(peer.isTrusted ? "unnamed" : "untrusted", request);
  }

  /** For a page's call or a reserved socket, refused for what may be the proxy's doing. */
  recordBlocked(request: IncomingMessage, refusal: RequestRefusal): void {
    // A proxy that players are playing through has neither problem: the mistake is the visitor's.
    if (this.proxiedSockets > 0) return;
    if (refusal === "no-upgrade") this.warn("upgrade", request);
    const { forwardedHost } = requestSourceOf(request);
    // If a trusted proxy says which host was asked for, only its port can have gone astray.
    const mayBeSameHost = !forwardedHost || request.headers.origin?.includes(`//${forwardedHost}:`);
    if (refusal === "bad-origin" && mayBeSameHost) this.warn("host", request);
  }

  recordSocket(request: IncomingMessage): void {
    if (!requestSourceOf(request).isProxied) return;
    this.proxiedSockets++;
    request.socket.once("close", () => this.proxiedSockets--);
  }

  private warn(problem: Misconfiguration, request: IncomingMessage): void {
    const { peer } = requestSourceOf(request);
    // Anyone on the internet could pose as a proxy.
    if (!peer.isNear && !peer.isTrusted) return;
    const now = performance.now();
    if (now - (this.warnedAt.get(problem) ?? -Infinity) < REPEAT_MS) return;
    this.warnedAt.set(problem, now);
    log.warn({ proxy: peer.address, see: "docs/host/hosting.md#behind-a-proxy" }, WARNINGS[problem]);
  }
}
