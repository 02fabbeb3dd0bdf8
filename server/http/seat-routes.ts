import { randomBytes } from "node:crypto";
import { Router, type Request } from "express";
import type { z } from "zod";
import { tidyCode } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import { duelRequest, seatRequest, type SeatGrant } from "../../shared/protocol/requests.ts";
import { isEveryInterface, isLoopback, phoneOrigin } from "../addresses.ts";
import type { Config } from "../config.ts";
import { joinQueue, openDuel } from "../matchmaking/duels.ts";
import { hostRaid, quickPlay } from "../matchmaking/raids.ts";
import { createRoom, enter, joinRoom, leaveRoom, watchRoom } from "../matchmaking/rooms.ts";
import { enterValley } from "../matchmaking/wilds.ts";
import { within } from "../patience.ts";
import { Refusal } from "../refusal.ts";
import { newsOf, type Ticket } from "../rooms/seats.ts";
import { changeProfile, readProfile } from "../store/profiles.ts";
import type { Store } from "../store/store.ts";
import { readBody } from "./read-request.ts";

/** After this, a player goes in without their profile. */
const PROFILE_WAIT_MS = 1500;

function unlessStorageDown(error: unknown): undefined {
  if (error instanceof Refusal && error.reason === "storage-down") return undefined;
  throw error;
}

type Body = ReturnType<typeof readBody<z.infer<typeof seatRequest>>>;

function ticketFor(role: Ticket["role"], body: Body): Ticket & { rename: boolean } {
  const { guest, visit, name, resume = false, rename = false } = body;
  const sessionId = randomBytes(12).toString("base64url");
  return { role, guestId: guest.id, visit, name, look: undefined, resume, rename, sessionId };
}

/** The only way into a room: Colyseus's own matchmaking routes are never mounted. */
export function seatRoutes(config: Config, store: Store): Router {
  /** A fight needs no database: without one, the hero has the name in the request and the default look. */
  async function playerTicket(body: Body): Promise<Ticket> {
    const { rename, ...ticket } = ticketFor("player", body);
    const guest = { id: ticket.guestId, name: ticket.name };
    const lookUp: Promise<Profile> = rename
      ? store.write((db) => changeProfile(db, guest, { name: guest.name }))
      : store.read((db) => readProfile(db, guest));
    const profile = await within(PROFILE_WAIT_MS, lookUp.catch(unlessStorageDown));
    return profile ? { ...ticket, ...newsOf(profile) } : ticket;
  }

  const newcomer = async (body: Body): Promise<Ticket> => ({ ...(await playerTicket(body)), resume: false });

  const router = Router();
  function grants<Asked extends z.infer<typeof seatRequest>>(
    path: string,
    schema: z.ZodType<Asked>,
    grant: (body: ReturnType<typeof readBody<Asked>>, code: string) => Promise<SeatGrant>,
  ): void {
    router.post(path, async (request: Request<{ code?: string }>, response) => {
      const granted = await grant(readBody(schema, request), tidyCode(request.params.code ?? ""));
      // An invitation made on the host's own machine must not say "localhost".
      const isOwnMachine = isLoopback(request.hostname) || isEveryInterface(request.hostname);
      response.json({ ...granted, origin: isOwnMachine ? phoneOrigin(config) : config.publicUrl });
    });
  }

  grants("/raids/quick", seatRequest, async (body) => quickPlay(await newcomer(body)));
  grants("/raids", seatRequest, async (body) => hostRaid(await newcomer(body)));
  grants("/raids/screen", seatRequest, (body) => hostRaid(ticketFor("spectator", body)));
  grants("/duels/queue", seatRequest, async (body) => joinQueue(await newcomer(body)));
  grants("/duels", duelRequest, async (body) => openDuel(body, await newcomer(body)));
  grants("/brawls", seatRequest, async (body) => {
    const ticket = await newcomer(body);
    return enter(await createRoom(ROOM_TYPES.brawl, { private: true }), ticket);
  });
  grants("/wilds", seatRequest, async (body) => enterValley(store, await newcomer(body)));
  grants("/rooms/:code/join", seatRequest, async (body, code) => joinRoom(code, await playerTicket(body)));
  grants("/rooms/:code/watch", seatRequest, (body, code) => watchRoom(code, ticketFor("spectator", body)));
  return router.post("/rooms/:code/leave", async (request, response) => {
    await leaveRoom(tidyCode(request.params.code), ticketFor("player", readBody(seatRequest, request)));
    response.json({});
  });
}
