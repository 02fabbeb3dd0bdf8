import { Router } from "express";
import { readLiveList } from "../matchmaking/live.ts";
import { brieflyCached, readLobby } from "../matchmaking/lobby.ts";

/** What is going on in public rooms. */
export function roomListRoutes(): Router {
  const router = Router();
  for (const [path, read] of Object.entries({ "/duels": readLobby, "/live": readLiveList })) {
    const list = brieflyCached<object>(read);
    router.get(path, async (_request, response) => {
      response.set("Cache-Control", "no-cache").json(await list());
    });
  }
  return router;
}
