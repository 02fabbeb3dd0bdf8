import { Router, type Request } from "express";
import { upperAlphanumeric } from "../../shared/protocol/codes.ts";
import { REPLAYS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { REPLAY_EXTENSION, REPLAY_ID_PATTERN } from "../../shared/replay/limits.ts";
import type { Config } from "../config/config.ts";
import { Refusal } from "../errors.ts";
import type { Store } from "../store/store.ts";
import { requestSourceOf } from "./client-address.ts";
import { rateLimit } from "./request-guard.ts";

/** Not for ever: a name leaves a replay when its profile is deleted. After this, the ETag spares the bytes. */
const CACHE_SECONDS = 300;

export const replayRoutes = (config: Config, store: Store): Router =>
  Router().get(
    "/:id",
    rateLimit(REPLAYS_PER_ADDRESS, config),
    async (request: Request<{ id: string }>, response) => {
      const id = upperAlphanumeric(request.params.id);
      const replay = REPLAY_ID_PATTERN.test(id)
        ? await store.run(requestSourceOf(request), "browse", "replay", id)
        : undefined;
      if (!replay)
        throw new Refusal("no-such-replay", "There is no such replay: it may have been cleared out.");
      const { file, tag, mayGrow } = replay;
      response
        .set({ "Cache-Control": mayGrow ? "no-cache" : `public, max-age=${CACHE_SECONDS}`, ETag: `"${tag}"` })
        .attachment(`downworld-${id}${REPLAY_EXTENSION}`)
        .type("application/octet-stream")
        .send(Buffer.from(file.buffer, file.byteOffset, file.length));
    },
  );
