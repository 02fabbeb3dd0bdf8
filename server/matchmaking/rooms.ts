import { matchMaker, type IRoomCache } from "@colyseus/core";
import { ROOM_CODE_LENGTH, WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { MAX_ROOMS } from "../../shared/protocol/limits.ts";
import type { Dismissal } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { Listing } from "../rooms/listing.ts";
import type { RaidRoom } from "../rooms/raid-room.ts";
import type { RoomOptions } from "../rooms/seated-room.ts";
import type { Admission, ProfileNews, Ticket } from "../rooms/seats.ts";
import { randomCode } from "../secrets.ts";

export type Listed = IRoomCache<Listing>;

export async function createRoom(type: string, settings: { private: boolean }): Promise<Listed> {
  if (matchMaker.stats.local.roomCount >= MAX_ROOMS) throw new Refusal("busy");
  for (;;) {
    const code = randomCode(ROOM_CODE_LENGTH);
    const options: RoomOptions = { code, watchKey: randomCode(WATCH_KEY_LENGTH), ...settings };
    const room = (await matchMaker.createRoom(type, options)) as Listed;
    // On a code that is taken, Colyseus hands back the room that has it.
    if (room.metadata?.watchKey === options.watchKey) return room;
  }
}

export async function findRoom(conditions: { roomId: string } | { watchKey: string }): Promise<Listed> {
  const [room] = (await matchMaker.query(conditions)) as Listed[];
  // The queue is a room too, but has no seats.
  if (!room?.metadata?.watchKey) throw new Refusal("no-such-room");
  return room;
}

export async function reserve(room: IRoomCache, ticket: Ticket): Promise<SeatGrant["reservation"]> {
  const { name, sessionId, roomId, processId = "" } = await matchMaker.reserveSeatFor(room, {}, ticket);
  return { name, sessionId, roomId, processId };
}

export async function enter(room: Listed, ticket: Ticket): Promise<SeatGrant> {
  const admission = (await matchMaker.remoteRoomCall<RaidRoom>(room.roomId, "admit", [ticket])) as Admission;
  if ("refusal" in admission) throw new Refusal(admission.refusal);
  const watchKey = room.metadata?.watchKey ?? "";
  return { reservation: await reserve(room, ticket), seat: admission.seat, code: room.roomId, watchKey };
}

export const joinRoom = async (code: string, ticket: Ticket): Promise<SeatGrant> =>
  enter(await findRoom({ roomId: code }), ticket);

export async function watchRoom(codeOrKey: string, ticket: Ticket): Promise<SeatGrant> {
  if (codeOrKey.length !== WATCH_KEY_LENGTH) return joinRoom(codeOrKey, ticket);
  const { reservation, watchKey } = await enter(await findRoom({ watchKey: codeOrKey }), {
    ...ticket,
    watchOnly: true,
  });
  return { reservation: { ...reservation, roomId: watchKey }, watchKey };
}

export async function leaveRoom(code: string, ticket: Ticket): Promise<void> {
  const [room] = (await matchMaker.query({ roomId: code })) as Listed[];
  if (room?.metadata?.watchKey) await matchMaker.remoteRoomCall<RaidRoom>(code, "dismiss", [ticket]);
}

/** Tells every room where a guest has a seat what has become of their profile. */
export async function tellRooms(guestId: string, news: ProfileNews | Dismissal): Promise<void> {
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
