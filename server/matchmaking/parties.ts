import { randomUUID } from "node:crypto";
import type { Table } from "../../shared/party/state.ts";
import { ROOM_CODE_LENGTH } from "../../shared/protocol/codes.ts";
import type { RunChoice } from "../../shared/protocol/descent.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { RequestRefusal } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom } from "../cluster/indexes.ts";
import { ignoreStorageDown, isRefusal, Refusal } from "../errors.ts";
import type { PartyAnswer, RoomReport } from "../rooms/common/party-sync.ts";
import type { JoinTicket, PartyTicket } from "../rooms/common/ticket.ts";
import type { LeasedParty } from "../store/parties.ts";
import type { Store } from "../store/store.ts";
import { randomCode } from "../util/secrets.ts";
import { withTimeout } from "../util/timeout.ts";
import type { Requester } from "../workers/fair-queue.ts";
import { callRoom, findRoom, roomsOfGuest } from "./directory.ts";
import { createRoom, reservePlace, tryToCreateRoom } from "./rooms.ts";

/** A party needs no database. After this, its code is taken to be free. */
const CODE_CHECK_MS = 500;
export const MEMBER_CHECK_MS = 3000;
const SWEEP_EVERY_MS = 3_600_000;
/** A room may close between being named and being entered. */
const PLACEMENT_TRIES = 3;

/** What a party's room starts from: a choice of what to play, or what was stored. */
export interface PartyOpening {
  holder: string;
  /** Whose share of the database its writes take. */
  requester: Requester;
  boss?: string;
  table?: Pick<Table, "format" | "teams">;
  run?: RunChoice;
  screen?: string;
  woken?: LeasedParty;
}

export type Placement =
  { refusal: RequestRefusal } | { room: ListedRoom; isSeated: boolean; party: PartyTicket };

const isParty = ({ name }: ListedRoom): boolean => name === ROOM_TYPES.party;

const requesterOf = ({ guestId, addressId }: JoinTicket): Requester => ({ guestId, address: addressId });

/** A place in whatever the party is doing: a seat, or else the audience. */
async function enterParty(
  party: ListedRoom,
  ticket: JoinTicket,
  tries = PLACEMENT_TRIES,
): Promise<SeatGrant> {
  const placement = (await callRoom(party, "place", ticket).catch((error: unknown) => {
    // It has closed this instant, and the next request wakes it.
    throw isRefusal(error, "no-such-room") ? new Refusal("rooms-down") : error;
  })) as Placement;
  if ("refusal" in placement) throw new Refusal(placement.refusal);
  const { member, isScreen } = placement.party;
  const reserve = (role: JoinTicket["role"]) =>
    reservePlace(placement.room, { ...ticket, role, party: placement.party });
  try {
    // Whoever gives up the seat may not have left it yet. The party moves the newcomer once they have.
    const { reservation, seat } = await reserve(placement.isSeated ? "player" : "spectator").catch(
      (error: unknown) => {
        if (isRefusal(error, "full")) return reserve("spectator");
        throw error;
      },
    );
    return {
      ...{ reservation, seat, code: ticket.watchOnly ? undefined : party.roomId },
      ...{ watchKey: party.metadata?.watchKey ?? "", party: { member, isScreen: isScreen || undefined } },
    };
  } catch (error) {
    if (!isRefusal(error, "no-such-room")) throw error;
    if (tries > 1) return enterParty(party, ticket, tries - 1);
    throw new Refusal("rooms-down");
  }
}

export async function openParty(
  store: Store,
  choice: Pick<PartyOpening, "boss" | "table" | "run">,
  ticket: JoinTicket,
): Promise<SeatGrant> {
  const requester = requesterOf(ticket);
  const screen = ticket.role === "spectator" ? ticket.guestId : undefined;
  const opening: PartyOpening = { ...choice, screen, requester, holder: randomUUID() };
  async function unusedCode(): Promise<string> {
    const code = randomCode(ROOM_CODE_LENGTH);
    const lookUp = store.run(requester, "lookUp", "isPartyCodeTaken", code).catch(ignoreStorageDown);
    return (await withTimeout(CODE_CHECK_MS, lookUp)) ? unusedCode() : code;
  }
  const settings = { ...opening, private: true };
  return enterParty(await createRoom(ROOM_TYPES.party, settings, unusedCode), ticket);
}

/** A place in the room, or the party, that a code or a watch key has led to. */
export async function enterRoom(room: ListedRoom, ticket: JoinTicket): Promise<SeatGrant> {
  if (isParty(room)) return enterParty(room, ticket);
  const grant = await reservePlace(room, ticket);
  const { reservation, watchKey } = grant;
  return ticket.watchOnly ? { reservation: { ...reservation, roomId: watchKey }, watchKey } : grant;
}

export const findIfOpen = (code: string): Promise<ListedRoom | undefined> =>
  findRoom({ roomId: code }).catch((error: unknown) => {
    if (isRefusal(error, "no-such-room")) return undefined;
    throw error;
  });

/** False too while the database is out of reach, or that would be a way to guess codes without limit. */
export async function mayWakeParty(
  store: Store,
  code: string,
  caller: Required<Requester>,
): Promise<boolean> {
  if (code.length !== ROOM_CODE_LENGTH) return false;
  const lookUp = store.run(caller, "lookUp", "mayWakeParty", code, caller.guestId).catch(ignoreStorageDown);
  return (await withTimeout(MEMBER_CHECK_MS, lookUp)) === true;
}

/** Opens a stored party's room again. The caller has checked who asks. */
export const wakeParty = (store: Store, code: string, requester: Requester): Promise<ListedRoom> =>
  cluster.exclusively(`party:${code}`, async () => {
    const open = await findIfOpen(code);
    if (open) return open;
    if (cluster.isRestarting) throw new Refusal("restarting");
    const woken = await store.run(requester, "change", "takePartyLease", code);
    if (!woken) throw new Refusal("no-such-room");
    const opening: PartyOpening = { woken, requester, holder: woken.lease.holder };
    const settings = { ...opening, ...woken.lease, private: true, isPromised: true };
    const party = await tryToCreateRoom(ROOM_TYPES.party, settings);
    // A dead process keeps its codes for a moment.
    if (!party) throw new Refusal("rooms-down");
    return party;
  });

/** With a `store`, a party that has lost its process is woken. Undefined if it cannot answer just now. */
export async function reportToParty(
  code: string,
  report: RoomReport,
  store?: Store,
): Promise<PartyAnswer | undefined> {
  const party = (await findIfOpen(code)) ?? (store && (await wakeParty(store, code, { guestId: code })));
  if (!party || !isParty(party)) throw new Refusal("no-such-room");
  const answer = await callRoom(party, "report", report).catch((error: unknown) => {
    // It has closed this instant, and the next report wakes it.
    if (!isRefusal(error, "no-such-room")) throw error;
  });
  return (answer ?? undefined) as PartyAnswer | undefined;
}

/** The room that a party's spectators are in. Any other room is its own. */
export async function featuredRoomOf(room: ListedRoom): Promise<ListedRoom> {
  if (!isParty(room)) return room;
  return findRoom({ roomId: ((await callRoom(room, "featuredRoomId")) as string | undefined) ?? "" });
}

/** Stored parties find a hero's new guest when they are woken. Those that are open must be told. */
export async function followProfileInParties(formerGuestId: string, guestId: string): Promise<void> {
  const parties = (await roomsOfGuest(formerGuestId).catch(() => [])).filter(isParty);
  await Promise.allSettled(parties.map((party) => callRoom(party, "followProfile", formerGuestId, guestId)));
}

/** Forgets unused parties, now and every hour. Returns a function that stops it. */
export function sweepParties(store: Store): () => void {
  async function sweep(): Promise<void> {
    // The store has logged why it failed, and the next sweep does the rest.
    while (await store.run({}, "upkeep", "forgetUnusedParties").catch(() => false));
  }
  void sweep();
  const timer = setInterval(() => void sweep(), SWEEP_EVERY_MS).unref();
  return () => clearInterval(timer);
}
