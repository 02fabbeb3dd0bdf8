import { raw, Router, type Request, type RequestHandler } from "express";
import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";
import { ROSTER_RATE_LIMITS, rosterPath } from "../../shared/brawl/routes.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Config } from "../config/config.ts";
import { Refusal } from "../errors.ts";
import { callRoom, findRoomByCodeOrKey } from "../matchmaking/directory.ts";
import { featuredRoomOf } from "../matchmaking/parties.ts";
import { sha256 } from "../util/secrets.ts";
import type { BackgroundJobs } from "../workers/background-jobs.ts";
import { requestSourceOf } from "./client-address.ts";
import type { JoinLimits } from "./join-limits/join-limits.ts";
import { rateLimit } from "./request-guard.ts";

type RosterRequest = Request<{ code: string }>;

const codeOf = ({ params }: RosterRequest) => normaliseCode(params.code);

const senderOf = (request: RosterRequest) => ({
  address: requestSourceOf(request).address,
  guestId: sha256(/^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? ""),
});

async function findBrawlRoom(code: string) {
  const room = await featuredRoomOf(await findRoomByCodeOrKey(code));
  if (room.name !== ROOM_TYPES.brawl) throw new Refusal("no-such-room");
  return (method: "isHostedBy" | "rosterJson" | "takeRoster", ...args: unknown[]): Promise<unknown> =>
    callRoom(room, method, ...args);
}

/** Before the body is read, so that a stranger's costs nothing. */
const hostOnly =
  (joinLimits: JoinLimits): RequestHandler<{ code: string }> =>
  async (request, _response, next) => {
    const [code, sender] = [codeOf(request), senderOf(request)];
    const call = await joinLimits.codeGuesses.attempt(sender, code, () => findBrawlRoom(code));
    if (await call("isHostedBy", sender.guestId)) next();
    else throw new Refusal("not-host", "Send the host's token as: Authorization: Bearer TOKEN");
  };

/** A roster is too large for a socket message or a JSON body, so it goes up and down here. */
export const rosterRoutes = (config: Config, joinLimits: JoinLimits, jobs: BackgroundJobs): Router =>
  Router()
    .put(
      rosterPath(":code"),
      rateLimit(ROSTER_RATE_LIMITS.sent, config),
      hostOnly(joinLimits),
      raw({ type: () => true, limit: ROSTER_LIMITS.bytes, inflate: false }),
      async (request: RosterRequest, response) => {
        const file = (request.body as Buffer | undefined) ?? new Uint8Array();
        const { fighters, problems } = await jobs.readRoster(senderOf(request), file);
        const call = await findBrawlRoom(codeOf(request));
        response.json({ roster: await call("takeRoster", fighters), problems });
      },
    )
    .get(
      rosterPath(":code"),
      rateLimit(ROSTER_RATE_LIMITS.read, config),
      async (request: RosterRequest, response) => {
        const code = codeOf(request);
        const call = await joinLimits.codeGuesses.attempt(requestSourceOf(request), code, () =>
          findBrawlRoom(code),
        );
        response
          .set("Cache-Control", "private, no-cache")
          .type("json")
          .send(await call("rosterJson"));
      },
    );
