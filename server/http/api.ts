import { json, Router } from "express";
import type { DescentContent } from "../../shared/content/descent/types.ts";
import type { WildsContent } from "../../shared/content/wilds/types.ts";
import { MAX_BODY_BYTES, REQUESTS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { leaderboardQuery } from "../../shared/protocol/requests.ts";
import { currentRulesOf } from "../../shared/replay/rules-version.ts";
import type { Config } from "../config/config.ts";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { Refusal } from "../errors.ts";
import type { Previews } from "../previews/previews.ts";
import type { Store } from "../store/store.ts";
import type { BackgroundJobs } from "../workers/background-jobs.ts";
import { bossListRoute } from "./boss-list.ts";
import { requestSourceOf } from "./client-address.ts";
import { contentRoute } from "./content-route.ts";
import { cookieRoutes } from "./cookie-routes.ts";
import { dailyRoutes } from "./daily-routes.ts";
import type { JoinLimits } from "./join-limits/join-limits.ts";
import { roomListRoutes } from "./list-routes.ts";
import { pictureRoutes } from "./preview-routes.ts";
import { profileRoutes } from "./profile-routes.ts";
import { parseOrRefuse } from "./read-request.ts";
import { replayRoutes } from "./replay-routes.ts";
import { rateLimit } from "./request-guard.ts";
import { rosterRoutes } from "./roster-routes.ts";
import { seatRoutes } from "./seat-routes.ts";
import { cspMiddleware } from "./security-headers.ts";

interface ApiServices {
  content: WildsContent;
  descent: DescentContent;
  jobs: BackgroundJobs;
  store: Store;
  banned: ReadonlySet<string>;
  bosses: BossCatalogue;
  joinLimits: JoinLimits;
  previews: Previews;
}

export function apiRoutes(config: Config, services: ApiServices): Router {
  const { content, descent, jobs, store, banned, bosses, joinLimits, previews } = services;
  return Router()
    .use(cspMiddleware)
    .use(
      rateLimit(REQUESTS_PER_ADDRESS, config),
      rosterRoutes(config, joinLimits, jobs),
      json({ limit: MAX_BODY_BYTES, inflate: false }),
    )
    .use(seatRoutes(config, store, joinLimits, banned, bosses, descent))
    .use(roomListRoutes())
    .get("/content", contentRoute(content))
    .get("/bosses", bossListRoute(bosses))
    .use("/daily", dailyRoutes(store, bosses, descent))
    .use("/replays", replayRoutes(config, store))
    .use("/pictures", pictureRoutes(config, previews))
    .use("/cookie", cookieRoutes(store))
    .use("/profile", profileRoutes(config, store, joinLimits, bosses))
    .get("/leaderboard/raid", async (request, response) => {
      const board = parseOrRefuse(leaderboardQuery, request.query);
      const current = currentRulesOf(bosses.all());
      const records = await store.run(requestSourceOf(request), "browse", "topRecords", board, current);
      response.set("Cache-Control", "no-cache").json({ records });
    })
    .use(() => {
      throw new Refusal("no-such-route");
    });
}
