import { randomBytes } from "node:crypto";
import { Router, type Request } from "express";
import { tidyCode } from "../../shared/protocol/codes.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import { seatRequest, type SeatGrant } from "../../shared/protocol/requests.ts";
import { isEveryInterface, isLoopback, phoneOrigin } from "../addresses.ts";
import type { Config } from "../config.ts";
import { hostRaid, joinRoom, leaveRoom, quickPlay, watchRoom } from "../matchmaking.ts";
import { within } from "../patience.ts";
import { Refusal } from "../refusal.ts";
import type { Ticket } from "../rooms/seats.ts";
import { changeProfile, readProfile } from "../store/profiles.ts";
import type { Store } from "../store/store.ts";
import { readBody } from "./read-request.ts";

/** After this, a player goes in without their profile. */
const PROFILE_WAIT_MS = 1500;

function unlessStorageDown(error: unknown): undefined {
  if (error instanceof Refusal && error.reason === "storage-down") return undefined;
  throw error;
}

function ticketFor(role: Ticket["role"], request: Request): Ticket & { rename: boolean } {
  const { guest, visit, name, resume = false, rename = false } = readBody(seatRequest, request);
  const sessionId = randomBytes(12).toString("base64url");
  return { role, guestId: guest.id, visit, name, look: undefined, resume, rename, sessionId };
}

/** The only way into a room: Colyseus's own matchmaking routes are never mounted. */
export function seatRoutes(config: Config, store: Store): Router {
  /** A fight needs no database: without one, the hero has the name in the request and the default look. */
  async function playerTicket(request: Request): Promise<Ticket> {
    const { rename, ...ticket } = ticketFor("player", request);
    const guest = { id: ticket.guestId, name: ticket.name };
    const lookUp: Promise<Profile> = rename
      ? store.write((db) => changeProfile(db, guest, { name: guest.name }))
      : store.read((db) => readProfile(db, guest));
    const profile = await within(PROFILE_WAIT_MS, lookUp.catch(unlessStorageDown));
    return profile ? { ...ticket, name: profile.name, look: profile.look } : ticket;
  }

  /** An invitation made on the host's own machine must not say "localhost". */
  function withOrigin(grant: SeatGrant, { hostname }: Request): SeatGrant {
    const isOwnMachine = isLoopback(hostname) || isEveryInterface(hostname);
    return { ...grant, origin: isOwnMachine ? phoneOrigin(config) : config.publicUrl };
  }

  return Router()
    .post("/raids/quick", async (request, response) => {
      response.json(
        withOrigin(await quickPlay({ ...(await playerTicket(request)), resume: false }), request),
      );
    })
    .post("/raids", async (request, response) => {
      response.json(withOrigin(await hostRaid({ ...(await playerTicket(request)), resume: false }), request));
    })
    .post("/rooms/:code/join", async (request, response) => {
      response.json(
        withOrigin(await joinRoom(tidyCode(request.params.code), await playerTicket(request)), request),
      );
    })
    .post("/rooms/:code/watch", async (request, response) => {
      response.json(
        withOrigin(await watchRoom(tidyCode(request.params.code), ticketFor("spectator", request)), request),
      );
    })
    .post("/rooms/:code/leave", async (request, response) => {
      await leaveRoom(tidyCode(request.params.code), ticketFor("player", request));
      response.json({});
    });
}
