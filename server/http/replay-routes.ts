import { Router } from "express";
import { bareCode } from "../../shared/protocol/codes.ts";
import { REPLAY_EXTENSION, REPLAY_ID_LENGTH } from "../../shared/replay/limits.ts";
import { Refusal } from "../refusal.ts";
import { replayFile } from "../store/replays.ts";
import type { Store } from "../store/store.ts";

const REPLAY_ID = new RegExp(`^[A-Z\\d]{${REPLAY_ID_LENGTH}}$`);
/** Not for ever: a name leaves a replay when its profile is deleted. After this, the ETag spares the bytes. */
const CACHE_SECONDS = 300;

export const replayRoutes = (store: Store): Router =>
  Router().get("/:id", async (request, response) => {
    const id = bareCode(request.params.id);
    const file = REPLAY_ID.test(id) ? await store.read((db) => replayFile(db, id)) : undefined;
    if (!file) throw new Refusal("no-such-replay", "There is no such replay: it may have been cleared out.");
    response
      .set("Cache-Control", `public, max-age=${CACHE_SECONDS}`)
      .attachment(`downworld-${id}${REPLAY_EXTENSION}`)
      .type("application/octet-stream")
      .send(Buffer.from(file.buffer, file.byteOffset, file.length));
  });
