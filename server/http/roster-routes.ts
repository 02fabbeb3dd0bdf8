import { raw, Router, type Request, type RequestHandler } from "express";
import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";
import { ROSTER_CALLS, rosterPath } from "../../shared/brawl/routes.ts";
import { tidyCode } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Config } from "../config.ts";
import { callRoom } from "../matchmaking/directory.ts";
import { Refusal } from "../refusal.ts";
import { hashOf } from "../secrets.ts";
import type { Errands } from "../workers/errands.ts";
import { sourceOf } from "./client-address.ts";
import { roomNamed } from "./door/code-guesses.ts";
import type { Door } from "./door/door.ts";
import { rateLimit } from "./gate.ts";

type RosterRequest = Request<{ code: string }>;

const codeOf = ({ params }: RosterRequest) => tidyCode(params.code);

const senderOf = (request: RosterRequest) => ({
  address: sourceOf(request).address,
  guestId: hashOf(/^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? ""),
});

async function brawlAt(code: string) {
  const room = await roomNamed(code);
  if (room.name !== ROOM_TYPES.brawl) throw new Refusal("no-such-room");
  return (method: "isHostedBy" | "rosterJson" | "takeRoster", ...args: unknown[]): Promise<unknown> =>
    callRoom(room, method, ...args);
}

/** Before the body is read, so that a stranger's costs nothing. */
const hostOnly =
  (door: Door): RequestHandler<{ code: string }> =>
  async (request, _response, next) => {
    const [code, sender] = [codeOf(request), senderOf(request)];
    const call = await door.codes.attempt(sender, code, () => brawlAt(code));
    if (await call("isHostedBy", sender.guestId)) next();
    else throw new Refusal("not-host", "Send the host's token as: Authorization: Bearer TOKEN");
  };

/** A roster is too large for a socket message or a JSON body, so it goes up and down here. */
export const rosterRoutes = (config: Config, door: Door, errands: Errands): Router =>
  Router()
    .put(
      rosterPath(":code"),
      rateLimit(ROSTER_CALLS.sent, config),
      hostOnly(door),
      raw({ type: () => true, limit: ROSTER_LIMITS.bytes, inflate: false }),
      async (request: RosterRequest, response) => {
        const file = (request.body as Buffer | undefined) ?? new Uint8Array();
        const { fighters, problems } = await errands.readRoster(senderOf(request), file);
        const call = await brawlAt(codeOf(request));
        response.json({ roster: await call("takeRoster", fighters), problems });
      },
    )
    .get(
      rosterPath(":code"),
      rateLimit(ROSTER_CALLS.read, config),
      async (request: RosterRequest, response) => {
        const code = codeOf(request);
        const call = await door.codes.attempt(sourceOf(request), code, () => brawlAt(code));
        response
          .set("Cache-Control", "private, no-cache")
          .type("json")
          .send(await call("rosterJson"));
      },
    );
