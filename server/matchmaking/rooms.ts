import { matchMaker, type IRoomCache } from "@colyseus/core";
import { ROOM_CODE_LENGTH, WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { BRAWL_FULL_DETAIL, type EvictionReason } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import type { ListedRoom, RoomIndex } from "../cluster/indexes.ts";
import type { RoomNeeds } from "../cluster/placement.ts";
import { Refusal } from "../errors.ts";
import { log } from "../log.ts";
import type { RoomOptions } from "../rooms/common/seated-room.ts";
import type { AdmissionResult, JoinTicket, ProfileUpdate } from "../rooms/common/ticket.ts";
import { randomCode } from "../util/secrets.ts";
import { callRoom, findRoom, findRooms, withRedisRefusal, withRoomProcess } from "./directory.ts";

type RoomSettings = RoomNeeds & { private: boolean };

/** Undefined if its code is taken. */
export async function tryToCreateRoom(
  type: string,
  options: RoomOptions & RoomSettings,
): Promise<ListedRoom | undefined> {
  if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) throw new Refusal("restarting");
  const room = (await withRedisRefusal(() => matchMaker.createRoom(type, options))) as ListedRoom;
  // On a code that is taken, Colyseus hands back the room that has it.
  return room.metadata?.watchKey === options.watchKey ? room : undefined;
}

/** `newCode` is asked again for as long as it gives one that is taken. */
export async function createRoom(
  type: string,
  settings: RoomSettings,
  newCode: () => string | Promise<string> = () => randomCode(ROOM_CODE_LENGTH),
): Promise<ListedRoom> {
  for (;;) {
    const [code, watchKey] = [await newCode(), randomCode(WATCH_KEY_LENGTH)];
    const room = await tryToCreateRoom(type, { code, watchKey, ...settings });
    if (room) return room;
  }
}

export async function reserveSocket(room: IRoomCache, ticket: JoinTicket): Promise<SeatGrant["reservation"]> {
  const { name, sessionId, roomId } = await withRoomProcess(room, () =>
    matchMaker.reserveSeatFor(room, {}, ticket),
  );
  // The SDK opens the socket's path with this, and the proxy routes by it.
  return { name, sessionId, roomId, processId: room.publicAddress ?? room.processId };
}

export async function reservePlace(room: ListedRoom, ticket: JoinTicket): Promise<SeatGrant> {
  const admission = (await callRoom(room, "admit", ticket)) as AdmissionResult;
  if ("refusal" in admission) {
    const isWatchOnly = admission.refusal === "full" && room.name === ROOM_TYPES.brawl;
    throw new Refusal(admission.refusal, isWatchOnly ? BRAWL_FULL_DETAIL : undefined);
  }
  const watchKey = room.metadata?.watchKey ?? "";
  return {
    reservation: await reserveSocket(room, ticket),
    seat: admission.seat,
    code: room.roomId,
    watchKey,
  };
}

export async function giveUpPlace(code: string, ticket: JoinTicket): Promise<void> {
  try {
    await callRoom(await findRoom({ roomId: code }), "dismiss", ticket);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === "no-such-room")) throw error;
  }
}

/** Tells every room where a guest has a seat what has become of their profile. */
export async function notifyGuestRooms(
  guestId: string,
  update: ProfileUpdate | EvictionReason,
): Promise<void> {
  // The queue lists no guests, and minds only a dismissal.
  const indexes: RoomIndex[] =
    typeof update === "string" ? [`guest:${guestId}`, "queues"] : [`guest:${guestId}`];
  const rooms = await Promise.all(
    indexes.map((index) => findRooms(index).catch(() => cluster.localListings.find(index))),
  );
  await Promise.all(
    rooms
      .flat()
      // The change is saved all the same, and a room reads the profile again with each new socket.
      .map((room) =>
        callRoom(room, "hear", guestId, update).catch((error: unknown) =>
          log.warn({ err: error }, "a room missed the news of a profile"),
        ),
      ),
  );
}
