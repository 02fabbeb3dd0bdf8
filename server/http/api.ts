import { json, Router } from "express";
import type { Content } from "../../shared/content/wilds/types.ts";
import { MAX_BODY_BYTES, REQUESTS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { boardQuery } from "../../shared/protocol/requests.ts";
import type { Config } from "../config.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import { sourceOf } from "./client-address.ts";
import type { Errands } from "../workers/errands.ts";
import { contentRoute } from "./content-route.ts";
import { cookieRoutes } from "./cookie-routes.ts";
import { Door } from "./door/door.ts";
import { rateLimit } from "./gate.ts";
import { listRoutes } from "./list-routes.ts";
import { profileRoutes } from "./profile-routes.ts";
import { checked } from "./read-request.ts";
import { replayRoutes } from "./replay-routes.ts";
import { rosterRoutes } from "./roster-routes.ts";
import { seatRoutes } from "./seat-routes.ts";
import { contentPolicy } from "./security-headers.ts";

export function api(
  config: Config,
  content: Content,
  errands: Errands,
  store: Store,
  banned: ReadonlySet<string>,
): Router {
  const door = new Door(config, store);
  return Router()
    .use(contentPolicy)
    .use(
      rateLimit(REQUESTS_PER_ADDRESS, config),
      rosterRoutes(config, door, errands),
      json({ limit: MAX_BODY_BYTES, inflate: false }),
    )
    .use(seatRoutes(config, store, door, banned))
    .use(listRoutes())
    .get("/content", contentRoute(content))
    .use("/replays", replayRoutes(config, store))
    .use("/cookie", cookieRoutes(store))
    .use("/profile", profileRoutes(config, store, door))
    .get("/leaderboard/raid", async (request, response) => {
      const board = checked(boardQuery, request.query);
      response
        .set("Cache-Control", "no-cache")
        .json({ records: await store.run(sourceOf(request), "browse", "bestOn", board) });
    })
    .use(() => {
      throw new Refusal("no-such-route");
    });
}
