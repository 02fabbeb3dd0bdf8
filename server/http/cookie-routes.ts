import { parse } from "cookie";
import { Router, type CookieOptions, type Request } from "express";
import { GUEST_TOKEN_PATTERN } from "../../shared/protocol/codes.ts";
import { guestRequest, type CookieIdentity } from "../../shared/protocol/requests.ts";
import { ignoreStorageDown, Refusal } from "../errors.ts";
import type { Store } from "../store/store.ts";
import { sha256 } from "../util/secrets.ts";
import { withTimeout } from "../util/timeout.ts";
import { requestSourceOf } from "./client-address.ts";
import { parseOrRefuse } from "./read-request.ts";

/** The longest that browsers allow. Each visit renews it. */
const COOKIE_MAX_AGE_MS = 400 * 24 * 3_600_000;
/** After this, the token is handed back unchecked: a revoked one is refused at its first use anyway. */
const LOOKUP_TIMEOUT_MS = 1500;

const recallRequest = guestRequest.pick({ protocol: true });
const keepRequest = guestRequest.pick({ protocol: true, token: true });

/** The request guard has checked that the origin is one of this server's own. Only a page has one, and so a use for a cookie. */
function cookieFor({ headers: { origin } }: Request): { name: string; options: CookieOptions } {
  if (!origin) throw new Refusal("bad-origin", "The cookie is for this server's own pages.");
  const { protocol, port } = new URL(origin);
  const secure = protocol === "https:";
  return {
    // The prefix keeps other subdomains from planting one. Cookies ignore ports, and a host may run two servers.
    name: `${secure ? "__Host-" : ""}downworld${port && `-${port}`}`,
    options: { httpOnly: true, sameSite: "strict", secure, path: secure ? "/" : "/api/cookie" },
  };
}

/**
 * A second copy of the token, for when the browser erases what scripts have stored, as Safari does after a week.
 * No other route reads it, so no request is ever made in a player's name by a cookie alone.
 */
export const cookieRoutes = (store: Store): Router =>
  Router()
    .post("/keep", (request, response) => {
      const { name, options } = cookieFor(request);
      const { token } = parseOrRefuse(keepRequest, request.body);
      response.cookie(name, token, { ...options, maxAge: COOKIE_MAX_AGE_MS }).json({});
    })
    .post("/recall", async (request, response) => {
      const { name, options } = cookieFor(request);
      parseOrRefuse(recallRequest, request.body);
      const token = parse(request.headers.cookie ?? "")[name];
      response.set("Cache-Control", "no-store");
      if (!token || !GUEST_TOKEN_PATTERN.test(token)) return void response.json({});
      const lookUp = store.run(requestSourceOf(request), "lookUp", "findGuest", sha256(token));
      const guest = await withTimeout(LOOKUP_TIMEOUT_MS, lookUp.catch(ignoreStorageDown));
      if (guest?.revoked) response.clearCookie(name, options).json({});
      else response.json({ token, name: guest?.profile?.name } satisfies CookieIdentity);
    });
