import { randomBytes } from "node:crypto";
import { Router, type Request } from "express";
import type { z } from "zod";
import type { DescentContent } from "../../shared/content/descent/types.ts";
import { readRunChoice } from "../../shared/descent/choice.ts";
import { normaliseCode, WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  descentRequest,
  duelRequest,
  practiceRequest,
  raidRequest,
  seatRequest,
  type DescentRequest,
  type DuelRequest,
  type PracticeRequest,
  type RaidRequest,
  type SeatGrant,
} from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom } from "../cluster/indexes.ts";
import type { Config } from "../config/config.ts";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { ignoreStorageDown, isRefusal, Refusal } from "../errors.ts";
import { findCutRun, resumeRun } from "../matchmaking/descents.ts";
import { callRoom, findRoomByCodeOrKey } from "../matchmaking/directory.ts";
import { findRatedDuel, joinQueue, openDuel } from "../matchmaking/duels.ts";
import { enterRoom, mayWakeParty, openParty, wakeParty } from "../matchmaking/parties.ts";
import {
  findGuestRaid,
  findOpenRaids,
  openPractice,
  quickPlay,
  type PublicGame,
} from "../matchmaking/raids.ts";
import { createRoom, giveUpPlace, reservePlace } from "../matchmaking/rooms.ts";
import { enterValley, findGuestValley } from "../matchmaking/wilds.ts";
import { profileUpdateOf, type JoinTicket } from "../rooms/common/ticket.ts";
import type { Store } from "../store/store.ts";
import { isoTimestamp } from "../store/tables.ts";
import { withTimeout } from "../util/timeout.ts";
import { requestCallerOf, type JoinLimits, type RequestCaller } from "./join-limits/join-limits.ts";
import { readGuestBody, refuseOlderPages } from "./read-request.ts";
import { invitationOrigin } from "./server-addresses.ts";

/** After this, a player goes in without their profile. */
const PROFILE_TIMEOUT_MS = 1500;
const JOIN = "/rooms/:code/join";

type Read<Parsed extends SeatRequest> = ReturnType<typeof readGuestBody<Parsed>>;
type SeatRequest = z.infer<typeof seatRequest>;
type Body = Read<SeatRequest> & { caller: RequestCaller };
type RaidBody = Body & Read<RaidRequest>;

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

/** The only way into a room: Colyseus's own matchmaking routes are never mounted. */
export function seatRoutes(
  config: Config,
  store: Store,
  joinLimits: JoinLimits,
  banned: ReadonlySet<string>,
  bosses: BossCatalogue,
  descent: DescentContent,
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

  /** For a route that opens a room, unless the guest has their `ownRoom` to go back to, or `mayShare` another's. */
  function openingRoom<Parsed extends Body>(
    open: (body: Parsed) => Promise<SeatGrant>,
    ownRoom?: (body: Parsed) => Promise<ListedRoom | undefined>,
    mayShare?: (body: Parsed) => Promise<boolean>,
  ) {
    return async (body: Parsed) => {
      const hasOwn = async () => ownRoom?.(body);
      const headroom = cluster.acceptsNewRooms || (await mayShare?.(body)) ? cluster.headroom : 0;
      return admitIfRoom(headroom, hasOwn, () =>
        joinLimits.openRooms.open(body.caller, hasOwn, () => open(body)),
      );
    };
  }

  /** A party or a run that has no room is there only for its members. */
  const findOrWake = ({ caller, resume }: Body, code: string) =>
    findRoomByCodeOrKey(code).catch(async (error: unknown) => {
      if (!isRefusal(error, "no-such-room")) throw error;
      const [isMember, run] = await Promise.all([
        mayWakeParty(store, code, caller),
        findCutRun(store, code, caller),
      ]);
      if (!isMember && !run) throw error;
      const isComingBack = () => Promise.resolve(resume);
      const wake = () => (run && !isMember ? resumeRun(code, run) : wakeParty(store, code, caller));
      return joinLimits.openRooms.open(caller, isComingBack, wake);
    });

  /** For a route that names its room. A request that `takesNoPlace` is never kept waiting. */
  function byCode(
    ticketOf: (body: Body, code: string) => JoinTicket | Promise<JoinTicket>,
    takesNoPlace?: (body: Body) => boolean,
  ) {
    return (body: Body, code: string) =>
      joinLimits.codeGuesses.attempt(body.caller, code, async () => {
        const room = await findOrWake(body, code);
        const headroom = takesNoPlace?.(body) ? Infinity : cluster.headroomIn(room.processId);
        const isAwaited = () => callRoom(room, "awaits", body.guest.id);
        return joinLimits.capacity.admitIfRoom(headroom, isAwaited, async () =>
          enterRoom(room, await ticketOf(body, code)),
        );
      });
  }

  /** For a route that names a boss. The author of one that has never loaded is told why. */
  function ofKnownBoss<Parsed extends RaidBody>(grant: (body: Parsed) => Promise<SeatGrant>) {
    return (body: Parsed) => {
      if (cluster.hasBoss(body.boss)) return grant(body);
      // A process that is out of reach may have it.
      if (!cluster.isComplete) throw new Refusal("rooms-down");
      throw new Refusal("no-such-boss", bosses.problemsOf(body.boss).join("\n") || undefined);
    };
  }

  const withStrangers = <Parsed extends Body>(gameOf: (body: Parsed) => PublicGame) =>
    openingRoom<Parsed>(
      async (body) => quickPlay(gameOf(body), await newPlayerTicket(body)),
      (body) => findGuestRaid(gameOf(body), body.guest.id),
      async (body) => (await findOpenRaids(gameOf(body))).length > 0,
    );
  const quickRaid = withStrangers(({ boss }: RaidBody) => ({ type: "raid", boss }));
  const quickDescent = withStrangers(() => ({ type: "descent" }));
  async function ownDescent(body: Body & Read<DescentRequest>) {
    const run = readRunChoice(body, descent.handicaps);
    if (!run)
      throw new Refusal("bad-request", "handicaps: each must be a known id, and the daily takes none.");
    const ticket = await newPlayerTicket(body);
    if (run.handicaps.length > 0 && !ticket.hasWonRun)
      throw new Refusal("not-owned", "Handicaps come after a first won run.");
    return openParty(store, { run }, ticket);
  }
  const raid = async (body: RaidBody) => openParty(store, { boss: body.boss }, await newPlayerTicket(body));
  const tv = (body: RaidBody) => openParty(store, { boss: body.boss }, ticketFor("spectator", body));
  async function practice(body: Body & Read<PracticeRequest>) {
    const { boss, phase, difficulty, heroes } = body;
    return openPractice({ boss, practice: { phase, difficulty, heroes } }, await newPlayerTicket(body));
  }
  const duel = async (body: Body & Read<DuelRequest>) => openDuel(store, body, await newPlayerTicket(body));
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
  function join(body: Body, code: string) {
    // A watch key gives no seat.
    if (code.length === WATCH_KEY_LENGTH) throw new Refusal("no-such-room");
    return playerTicket(body);
  }
  const watch = (body: Body, code: string) => ({
    ...ticketFor("spectator", body),
    watchOnly: code.length === WATCH_KEY_LENGTH,
  });
  const ownValley = ({ guest }: Body) => findGuestValley(guest.id);

  seatRoute("/raids/quick", raidRequest, ofKnownBoss(quickRaid));
  seatRoute("/raids", raidRequest, ofKnownBoss(openingRoom(raid)));
  seatRoute("/raids/screen", raidRequest, ofKnownBoss(openingRoom(tv)));
  seatRoute("/raids/practice", practiceRequest, ofKnownBoss(openingRoom(practice)));
  seatRoute("/descents/quick", seatRequest, quickDescent);
  seatRoute("/descents", descentRequest, openingRoom(ownDescent));
  seatRoute("/duels/queue", seatRequest, queue);
  seatRoute("/duels", duelRequest, openingRoom(duel));
  seatRoute("/brawls", seatRequest, openingRoom(brawl));
  seatRoute("/wilds", seatRequest, openingRoom(valley, ownValley));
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
