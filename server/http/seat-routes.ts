import { randomBytes } from "node:crypto";
import { Router, type Request } from "express";
import type { z } from "zod";
import { tidyCode } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  duelRequest,
  seatRequest,
  type DuelRequest,
  type SeatGrant,
} from "../../shared/protocol/requests.ts";
import { invitationOrigin } from "../addresses.ts";
import { cluster } from "../cluster/cluster.ts";
import type { Listed } from "../cluster/indexes.ts";
import type { Config } from "../config.ts";
import { callRoom } from "../matchmaking/directory.ts";
import { joinQueue, matchOf, openDuel } from "../matchmaking/duels.ts";
import { hostRaid, openRaids, ownRaid, quickPlay } from "../matchmaking/raids.ts";
import { createRoom, enter, joinRoom, leaveRoom, watchRoom } from "../matchmaking/rooms.ts";
import { enterValley, ownValley } from "../matchmaking/wilds.ts";
import { within } from "../patience.ts";
import { Refusal, unlessStorageDown } from "../refusal.ts";
import { newsOf, type Ticket } from "../rooms/seats.ts";
import type { Store } from "../store/store.ts";
import { instant } from "../store/tables.ts";
import { roomNamed } from "./door/code-guesses.ts";
import { callerOf, type Caller, type Door } from "./door/door.ts";
import { readBody } from "./read-request.ts";

/** After this, a player goes in without their profile. */
const PROFILE_WAIT_MS = 1500;
const JOIN = "/rooms/:code/join";

type Read<Asked extends SeatRequest> = ReturnType<typeof readBody<Asked>>;
type SeatRequest = z.infer<typeof seatRequest>;
type Body = Read<SeatRequest> & { caller: Caller };

function ticketFor(role: Ticket["role"], body: Body): Ticket & { rename: boolean } {
  const { guest, visit, name, resume = false, rename = false } = body;
  const { addressId } = body.caller;
  const sessionId = randomBytes(12).toString("base64url");
  return { role, guestId: guest.id, addressId, visit, name, look: undefined, resume, rename, sessionId };
}

function readAsked<Asked extends SeatRequest>(schema: z.ZodType<Asked>, request: Request) {
  const body = readBody(schema, request);
  return { ...body, caller: callerOf(request, body.guest) };
}

/** The room that a route would lead a guest back to. */
type OwnRoom = (guestId: string) => Promise<Listed | undefined>;
const noOwnRoom: OwnRoom = () => Promise.resolve(undefined);

/** The only way into a room: Colyseus's own matchmaking routes are never mounted. */
export function seatRoutes(config: Config, store: Store, door: Door, banned: ReadonlySet<string>): Router {
  /** A fight needs no database: without one, the hero has the name in the request and the default look. */
  async function playerTicket(body: Body): Promise<Ticket> {
    await door.newcomers.admit(body.caller);
    const { rename, ...ticket } = ticketFor("player", body);
    const guest = { id: ticket.guestId, name: ticket.name };
    const lookUp: Promise<Profile> = rename
      ? store.run(body.caller, "change", "changeProfile", guest, { name: guest.name })
      : store.run(body.caller, "lookUp", "readProfile", guest);
    const profile = await within(PROFILE_WAIT_MS, lookUp.catch(unlessStorageDown));
    if (profile ? profile.banned : banned.has(guest.id)) throw new Refusal("banned");
    return profile ? { ...ticket, ...newsOf(profile) } : ticket;
  }

  const newcomer = async (body: Body): Promise<Ticket> => ({ ...(await playerTicket(body)), resume: false });

  const router = Router();
  function grants<Asked extends SeatRequest>(
    path: string,
    schema: z.ZodType<Asked>,
    grant: (body: Read<Asked> & { caller: Caller }, code: string) => Promise<SeatGrant>,
  ): void {
    router.post(path, async (request: Request<{ code?: string }>, response) => {
      const body = readAsked(schema, request);
      const { caller } = body;
      await door.countJoin(caller, path === JOIN && body.resume === true);
      const granted = await grant(body, tidyCode(request.params.code ?? ""));
      door.codes.note(caller, granted);
      const origin = invitationOrigin(request.headers, config);
      response.json({ ...granted, origin, grantedAt: instant() });
    });
  }

  /** While every process is draining, matchmaking has the truer refusal. */
  const letIn = (headroom: number, hasOwn: () => Promise<unknown>, work: () => Promise<SeatGrant>) =>
    door.admission.letIn(cluster.isRestarting ? Infinity : headroom, hasOwn, work);

  /** For a route that opens a room, unless the guest has their own, or `mayShare` another's. */
  function opening<Asked extends Body>(
    open: (body: Asked) => Promise<SeatGrant>,
    ownRoom = noOwnRoom,
    mayShare = () => Promise.resolve(false),
  ) {
    return async (body: Asked) => {
      const hasOwn = () => ownRoom(body.guest.id);
      const headroom = cluster.opensRooms || (await mayShare()) ? cluster.headroom : 0;
      return letIn(headroom, hasOwn, () => door.rooms.open(body.caller, hasOwn, () => open(body)));
    };
  }

  /** For a route that names its room. A request that `takesNoPlace` is never kept waiting. */
  function byCode(
    seek: (body: Body, code: string) => Promise<SeatGrant>,
    takesNoPlace?: (body: Body) => boolean,
  ) {
    return (body: Body, code: string) =>
      door.codes.attempt(body.caller, code, async () => {
        const room = await roomNamed(code);
        const headroom = takesNoPlace?.(body) ? Infinity : cluster.headroomIn(room.processId);
        const isAwaited = () => callRoom(room, "awaits", body.guest.id);
        return door.admission.letIn(headroom, isAwaited, () => seek(body, code));
      });
  }

  const quick = async (body: Body) => quickPlay(await newcomer(body));
  const raid = async (body: Body) => hostRaid(await newcomer(body));
  const screen = (body: Body) => hostRaid(ticketFor("spectator", body));
  const duel = async (body: Body & Read<DuelRequest>) => openDuel(body, await newcomer(body));
  const valley = async (body: Body) => enterValley(store, await newcomer(body));
  async function brawl(body: Body) {
    const ticket = await newcomer(body);
    return enter(await createRoom(ROOM_TYPES.brawl, { private: true }), ticket);
  }
  const queue = (body: Body) =>
    letIn(
      cluster.headroom,
      () => matchOf(body.guest.id),
      async () => joinQueue(await newcomer(body)),
    );
  const join = async (body: Body, code: string) => joinRoom(code, await playerTicket(body));
  const watch = (body: Body, code: string) => watchRoom(code, ticketFor("spectator", body));
  const hasOpenRaid = async () => (await openRaids()).length > 0;

  grants("/raids/quick", seatRequest, opening(quick, ownRaid, hasOpenRaid));
  grants("/raids", seatRequest, opening(raid));
  grants("/raids/screen", seatRequest, opening(screen));
  grants("/duels/queue", seatRequest, queue);
  grants("/duels", duelRequest, opening(duel));
  grants("/brawls", seatRequest, opening(brawl));
  grants("/wilds", seatRequest, opening(valley, ownValley));
  grants(
    JOIN,
    seatRequest,
    byCode(join, ({ resume }) => resume === true),
  );
  grants("/rooms/:code/watch", seatRequest, byCode(watch));
  // It answers the same whether or not the room exists.
  return router.post("/rooms/:code/leave", async (request, response) => {
    await leaveRoom(tidyCode(request.params.code), ticketFor("player", readAsked(seatRequest, request)));
    response.json({});
  });
}
