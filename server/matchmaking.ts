import { matchMaker, type IRoomCache } from "@colyseus/core";
import { ROOM_CODE_LENGTH, WATCH_KEY_LENGTH } from "../shared/protocol/codes.ts";
import { MAX_ROOMS } from "../shared/protocol/limits.ts";
import type { Appearance } from "../shared/protocol/profile.ts";
import type { Revocation } from "../shared/protocol/refusals.ts";
import type { SeatGrant } from "../shared/protocol/requests.ts";
import { log } from "./log.ts";
import { Refusal } from "./refusal.ts";
import type { RaidRoom } from "./rooms/raid-room.ts";
import type { Listing, RoomOptions } from "./rooms/seated-room.ts";
import type { Admission, Ticket } from "./rooms/seats.ts";
import { randomCode } from "./secrets.ts";

export const RAID = "raid";

type Listed = IRoomCache<Listing>;

async function createRoom(type: string, isPrivate: boolean): Promise<Listed> {
  if (matchMaker.stats.local.roomCount >= MAX_ROOMS) throw new Refusal("busy");
  for (;;) {
    const code = randomCode(ROOM_CODE_LENGTH);
    const options: RoomOptions = { code, watchKey: randomCode(WATCH_KEY_LENGTH), private: isPrivate };
    const room = (await matchMaker.createRoom(type, options)) as Listed;
    // On a code that is taken, Colyseus hands back the room that has it.
    if (room.metadata?.watchKey === options.watchKey) return room;
  }
}

async function findRoom(conditions: { roomId: string } | { watchKey: string }): Promise<Listed> {
  const [room] = (await matchMaker.query(conditions)) as Listed[];
  if (!room) throw new Refusal("no-such-room");
  return room;
}

async function enter(room: Listed, ticket: Ticket): Promise<SeatGrant> {
  const admission = (await matchMaker.remoteRoomCall<RaidRoom>(room.roomId, "admit", [ticket])) as Admission;
  if ("refusal" in admission) throw new Refusal(admission.refusal);
  const { name, sessionId, roomId, processId = "" } = await matchMaker.reserveSeatFor(room, {}, ticket);
  const watchKey = room.metadata?.watchKey ?? "";
  return {
    reservation: { name, sessionId, roomId, processId },
    seat: admission.seat,
    code: roomId,
    watchKey,
  };
}

export const hostRaid = async (ticket: Ticket): Promise<SeatGrant> =>
  enter(await createRoom(RAID, true), ticket);

export const joinRoom = async (code: string, ticket: Ticket): Promise<SeatGrant> =>
  enter(await findRoom({ roomId: code }), ticket);

export async function watchRoom(codeOrKey: string, ticket: Ticket): Promise<SeatGrant> {
  if (codeOrKey.length !== WATCH_KEY_LENGTH) return joinRoom(codeOrKey, ticket);
  const { reservation, watchKey } = await enter(await findRoom({ watchKey: codeOrKey }), ticket);
  return { reservation: { ...reservation, roomId: watchKey }, watchKey };
}

export async function leaveRoom(code: string, ticket: Ticket): Promise<void> {
  const [room] = await matchMaker.query({ roomId: code });
  if (room) await matchMaker.remoteRoomCall<RaidRoom>(code, "dismiss", [ticket]);
}

/** Tells every room where a guest has a seat what has become of their profile. */
export async function tellRooms(guestId: string, news: Appearance | Revocation): Promise<void> {
  try {
    for (const { roomId, metadata } of (await matchMaker.query()) as Listed[]) {
      if (metadata?.guestIds.includes(guestId))
        await matchMaker.remoteRoomCall<RaidRoom>(roomId, "hear", [guestId, news]);
    }
  } catch (error) {
    // The change is saved all the same, and a room reads the profile again with each new socket.
    log.warn({ err: error }, "a room missed the news of a profile");
  }
}

async function joinOpenRaid(ticket: Ticket): Promise<SeatGrant> {
  const rooms = ((await matchMaker.query({ name: RAID })) as Listed[]).filter(
    ({ metadata }) => !metadata?.private,
  );
  const guestsIn = (room: Listed) => room.metadata?.guestIds ?? [];
  const own = rooms.filter((room) => guestsIn(room).includes(ticket.guestId));
  // The fullest first: parties fill up, rather than everyone fighting alone.
  const open = rooms
    .filter(({ metadata }) => metadata?.open)
    .sort((a, b) => guestsIn(b).length - guestsIn(a).length);
  for (const room of [...own, ...open]) {
    try {
      return await enter(room, ticket);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return enter(await createRoom(RAID, false), ticket);
}

let quickPlayLine: Promise<unknown> = Promise.resolve();

/** One at a time, so that friends who tap together land together. */
export function quickPlay(ticket: Ticket): Promise<SeatGrant> {
  const grant = quickPlayLine.then(() => joinOpenRaid(ticket));
  quickPlayLine = grant.catch(() => undefined);
  return grant;
}
