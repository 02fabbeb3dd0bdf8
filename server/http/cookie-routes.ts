import { parse } from "cookie";
import { Router, type CookieOptions, type Request } from "express";
import { GUEST_TOKEN } from "../../shared/protocol/codes.ts";
import { guestRequest, type Recalled } from "../../shared/protocol/requests.ts";
import { within } from "../patience.ts";
import { Refusal, unlessStorageDown } from "../refusal.ts";
import { hashOf } from "../secrets.ts";
import type { Store } from "../store/store.ts";
import { sourceOf } from "./client-address.ts";
import { checked } from "./read-request.ts";

/** The longest that browsers allow. Each visit renews it. */
const KEPT_MS = 400 * 24 * 3_600_000;
/** After this, the token is handed back unchecked: a revoked one is refused at its first use anyway. */
const LOOKUP_WAIT_MS = 1500;

const recallRequest = guestRequest.pick({ protocol: true });
const keepRequest = guestRequest.pick({ protocol: true, token: true });

/** The gate has checked that the origin is one of this server's own. Only a page has one, and so a use for a cookie. */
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
      const { token } = checked(keepRequest, request.body);
      response.cookie(name, token, { ...options, maxAge: KEPT_MS }).json({});
    })
    .post("/recall", async (request, response) => {
      const { name, options } = cookieFor(request);
      checked(recallRequest, request.body);
      const token = parse(request.headers.cookie ?? "")[name];
      response.set("Cache-Control", "no-store");
      if (!token || !GUEST_TOKEN.test(token)) return void response.json({});
      const lookUp = store.run(sourceOf(request), "lookUp", "findGuest", hashOf(token));
      const guest = await within(LOOKUP_WAIT_MS, lookUp.catch(unlessStorageDown));
      if (guest?.revoked) response.clearCookie(name, options).json({});
      else response.json({ token, name: guest?.profile?.name } satisfies Recalled);
    });
