import { randomBytes } from "node:crypto";
import { Router, type Request } from "express";
import type { z } from "zod";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  duelRequest,
  seatRequest,
  type DuelRequest,
  type SeatGrant,
} from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom } from "../cluster/indexes.ts";
import type { Config } from "../config/config.ts";
import { ignoreStorageDown, Refusal } from "../errors.ts";
import { callRoom } from "../matchmaking/directory.ts";
import { findRatedDuel, joinQueue, openDuel } from "../matchmaking/duels.ts";
import { findGuestRaid, findOpenRaids, hostRaid, quickPlay } from "../matchmaking/raids.ts";
import { createRoom, giveUpPlace, joinRoom, reservePlace, watchRoom } from "../matchmaking/rooms.ts";
import { enterValley, findGuestValley } from "../matchmaking/wilds.ts";
import { profileUpdateOf, type JoinTicket } from "../rooms/common/ticket.ts";
import type { Store } from "../store/store.ts";
import { isoTimestamp } from "../store/tables.ts";
import { withTimeout } from "../util/timeout.ts";
import { findRoomByCodeOrKey } from "./join-limits/code-guess-limit.ts";
import { requestCallerOf, type JoinLimits, type RequestCaller } from "./join-limits/join-limits.ts";
import { readGuestBody, refuseOlderPages } from "./read-request.ts";
import { invitationOrigin } from "./server-addresses.ts";

/** After this, a player goes in without their profile. */
const PROFILE_TIMEOUT_MS = 1500;
const JOIN = "/rooms/:code/join";

type Read<Parsed extends SeatRequest> = ReturnType<typeof readGuestBody<Parsed>>;
type SeatRequest = z.infer<typeof seatRequest>;
type Body = Read<SeatRequest> & { caller: RequestCaller };

function ticketFor(role: JoinTicket["role"], body: Body): JoinTicket & { rename: boolean } {
  const { guest, visit, name, resume = false, rename = false } = body;
  const { addressId } = body.caller;
  const sessionId = randomBytes(12).toString("base64url");
  return { role, guestId: guest.id, addressId, visit, name, look: undefined, resume, rename, sessionId };
}

function readSeatRequest<Parsed extends SeatRequest>(schema: z.ZodType<Parsed>, request: Request) {
  const body = readGuestBody(schema, request);
  return { ...body, caller: requestCallerOf(request, body.guest) };
}

/** The room that a route would lead a guest back to. */
type OwnRoom = (guestId: string) => Promise<ListedRoom | undefined>;
const noOwnRoom: OwnRoom = () => Promise.resolve(undefined);

/** The only way into a room: Colyseus's own matchmaking routes are never mounted. */
export function seatRoutes(
  config: Config,
  store: Store,
  joinLimits: JoinLimits,
  banned: ReadonlySet<string>,
): Router {
  /** A fight needs no database: without one, the hero has the name in the request and the default look. */
  async function playerTicket(body: Body): Promise<JoinTicket> {
    await joinLimits.newProfiles.admit(body.caller);
    const { rename, ...ticket } = ticketFor("player", body);
    const guest = { id: ticket.guestId, name: ticket.name };
    const lookUp: Promise<Profile> = rename
      ? store.run(body.caller, "change", "changeProfile", guest, { name: guest.name })
      : store.run(body.caller, "lookUp", "readProfile", guest);
    const profile = await withTimeout(PROFILE_TIMEOUT_MS, lookUp.catch(ignoreStorageDown));
    if (profile ? profile.banned : banned.has(guest.id)) throw new Refusal("banned");
    return profile ? { ...ticket, ...profileUpdateOf(profile) } : ticket;
  }

  const newPlayerTicket = async (body: Body): Promise<JoinTicket> => ({
    ...(await playerTicket(body)),
    resume: false,
  });

  const router = Router();
  function seatRoute<Parsed extends SeatRequest>(
    path: string,
    schema: z.ZodType<Parsed>,
    grant: (body: Read<Parsed> & { caller: RequestCaller }, code: string) => Promise<SeatGrant>,
  ): void {
    router.post(path, refuseOlderPages, async (request: Request<{ code?: string }>, response) => {
      const body = readSeatRequest(schema, request);
      const { caller } = body;
      await joinLimits.countJoin(caller, path === JOIN && body.resume === true);
      const granted = await grant(body, normaliseCode(request.params.code ?? ""));
      joinLimits.codeGuesses.recordGrant(caller, granted);
      const origin = invitationOrigin(request.headers, config);
      response.json({ ...granted, origin, grantedAt: isoTimestamp() });
    });
  }

  /** While every process is draining, matchmaking gives the more accurate refusal. */
  const admitIfRoom = (headroom: number, hasOwn: () => Promise<unknown>, work: () => Promise<SeatGrant>) =>
    joinLimits.capacity.admitIfRoom(cluster.isRestarting ? Infinity : headroom, hasOwn, work);

  /** For a route that opens a room, unless the guest has their own, or `mayShare` another's. */
  function openingRoom<Parsed extends Body>(
    open: (body: Parsed) => Promise<SeatGrant>,
    ownRoom = noOwnRoom,
    mayShare = () => Promise.resolve(false),
  ) {
    return async (body: Parsed) => {
      const hasOwn = () => ownRoom(body.guest.id);
      const headroom = cluster.acceptsNewRooms || (await mayShare()) ? cluster.headroom : 0;
      return admitIfRoom(headroom, hasOwn, () =>
        joinLimits.openRooms.open(body.caller, hasOwn, () => open(body)),
      );
    };
  }

  /** For a route that names its room. A request that `takesNoPlace` is never kept waiting. */
  function byCode(
    enter: (body: Body, code: string) => Promise<SeatGrant>,
    takesNoPlace?: (body: Body) => boolean,
  ) {
    return (body: Body, code: string) =>
      joinLimits.codeGuesses.attempt(body.caller, code, async () => {
        const room = await findRoomByCodeOrKey(code);
        const headroom = takesNoPlace?.(body) ? Infinity : cluster.headroomIn(room.processId);
        const isAwaited = () => callRoom(room, "awaits", body.guest.id);
        return joinLimits.capacity.admitIfRoom(headroom, isAwaited, () => enter(body, code));
      });
  }

  const quick = async (body: Body) => quickPlay(await newPlayerTicket(body));
  const raid = async (body: Body) => hostRaid(await newPlayerTicket(body));
  const tv = (body: Body) => hostRaid(ticketFor("spectator", body));
  const duel = async (body: Body & Read<DuelRequest>) => openDuel(body, await newPlayerTicket(body));
  const valley = async (body: Body) => enterValley(store, await newPlayerTicket(body));
  async function brawl(body: Body) {
    const ticket = await newPlayerTicket(body);
    return reservePlace(await createRoom(ROOM_TYPES.brawl, { private: true }), ticket);
  }
  const queue = (body: Body) =>
    admitIfRoom(
      cluster.headroom,
      () => findRatedDuel(body.guest.id),
      async () => joinQueue(await newPlayerTicket(body)),
    );
  const join = async (body: Body, code: string) => joinRoom(code, await playerTicket(body));
  const watch = (body: Body, code: string) => watchRoom(code, ticketFor("spectator", body));
  const hasOpenRaid = async () => (await findOpenRaids()).length > 0;

  seatRoute("/raids/quick", seatRequest, openingRoom(quick, findGuestRaid, hasOpenRaid));
  seatRoute("/raids", seatRequest, openingRoom(raid));
  seatRoute("/raids/screen", seatRequest, openingRoom(tv));
  seatRoute("/duels/queue", seatRequest, queue);
  seatRoute("/duels", duelRequest, openingRoom(duel));
  seatRoute("/brawls", seatRequest, openingRoom(brawl));
  seatRoute("/wilds", seatRequest, openingRoom(valley, findGuestValley));
  seatRoute(
    JOIN,
    seatRequest,
    byCode(join, ({ resume }) => resume === true),
  );
  seatRoute("/rooms/:code/watch", seatRequest, byCode(watch));
  // It answers the same whether or not the room exists.
  return router.post("/rooms/:code/leave", async (request, response) => {
    await giveUpPlace(
      normaliseCode(request.params.code),
      ticketFor("player", readSeatRequest(seatRequest, request)),
    );
    response.json({});
  });
}
