import { createHash, randomBytes } from "node:crypto";
import { json, Router, type Request } from "express";
import { z } from "zod";
import { tidyCode } from "../../shared/protocol/codes.ts";
import { MAX_BODY_BYTES, PROTOCOL_VERSION } from "../../shared/protocol/limits.ts";
import { nameRefusal, seatRequest, type SeatGrant } from "../../shared/protocol/requests.ts";
import { isEveryInterface, isLoopback, phoneOrigin } from "../addresses.ts";
import type { Config } from "../config.ts";
import { hostRaid, joinRoom, leaveRoom, quickPlay, watchRoom } from "../matchmaking.ts";
import { Refusal } from "../refusal.ts";
import type { Ticket } from "../rooms/seats.ts";
import { rateLimit } from "./gate.ts";

const versioned = seatRequest.pick({ protocol: true }).loose();

function ticketFor(role: Ticket["role"], { body }: Request): Ticket {
  // First, since another version's request may differ in any other way.
  const protocol = versioned.safeParse(body).data?.protocol ?? PROTOCOL_VERSION;
  if (protocol !== PROTOCOL_VERSION)
    throw new Refusal("outdated", `This server speaks protocol ${PROTOCOL_VERSION}.`);

  const parsed = seatRequest.safeParse(body);
  if (!parsed.success)
    throw new Refusal(nameRefusal(parsed.error) ?? "bad-request", z.prettifyError(parsed.error));
  const { token, visit, name, resume = false } = parsed.data;
  const guestId = createHash("sha256").update(token).digest("base64url");
  return { role, guestId, visit, name, resume, sessionId: randomBytes(12).toString("base64url") };
}

/** The only way into a room: Colyseus's own matchmaking routes are never mounted. */
export function api(config: Config): Router {
  /** An invitation made on the host's own machine must not say "localhost". */
  function withOrigin(grant: SeatGrant, { hostname }: Request): SeatGrant {
    const isOwnMachine = isLoopback(hostname) || isEveryInterface(hostname);
    return { ...grant, origin: isOwnMachine ? phoneOrigin(config) : config.publicUrl };
  }

  return Router()
    .use(rateLimit(), json({ limit: MAX_BODY_BYTES, inflate: false }))
    .post("/raids/quick", async (request, response) => {
      response.json(withOrigin(await quickPlay({ ...ticketFor("player", request), resume: false }), request));
    })
    .post("/raids", async (request, response) => {
      response.json(withOrigin(await hostRaid({ ...ticketFor("player", request), resume: false }), request));
    })
    .post("/rooms/:code/join", async (request, response) => {
      response.json(
        withOrigin(await joinRoom(tidyCode(request.params.code), ticketFor("player", request)), request),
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
    })
    .use(() => {
      throw new Refusal("no-such-route");
    });
}
