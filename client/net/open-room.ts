import { Client, type Room } from "colyseus.js";
import { closeReasonOf, MOVED_CLOSE_CODE, type RefusalResponse } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import type { Failure } from "../platform/problems.ts";
import { RequestError, requestJson } from "./api.ts";

/** A party has moved on from the room while its socket was opening. */
export class MovedError extends RequestError {}

/** Closes a room's socket without a leave message, so that its seat is kept. Its listeners are removed. */
export function dropSocket(room: Room): void {
  room.removeAllListeners();
  room.onMessage("*", () => undefined);
  room.connection.close();
}

/** A browser does not say why a socket failed to open. The server may know. */
async function askWhySocketFailed(
  origin: string,
  seat: SeatGrant["reservation"],
  timeoutMs: number,
): Promise<Failure | undefined> {
  const url = `${origin}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
  return (await requestJson<Partial<RefusalResponse>>(url, {}, timeoutMs).catch(() => undefined))?.error;
}

/** Opens a reserved socket. Resolves once the room's state is there. */
export function openRoom<State>(
  origin: string,
  { reservation }: SeatGrant,
  timeoutMs: number,
): Promise<Room<unknown, State>> {
  return new Promise((resolve, reject) => {
    let opened: Room | undefined;
    let failed = false;
    const fail = (closeCode?: number, fault?: Failure) => {
      failed = true;
      clearTimeout(timer);
      if (opened) dropSocket(opened);
      const Kind = closeCode === MOVED_CLOSE_CODE ? MovedError : RequestError;
      reject(new Kind(closeReasonOf(closeCode) ?? fault ?? "unreachable"));
    };
    const timer = setTimeout(fail, timeoutMs);

    new Client(origin).consumeSeatReservation<State>(reservation).then(
      (room) => {
        opened = room;
        // Coming back is `RoomConnection`'s job. The SDK's way misses silent drops, early drops and reloads.
        room.reconnection.enabled = false;
        if (failed) return dropSocket(room);
        const onLeave = (code: number) => fail(code);
        room.onLeave(onLeave);
        room.onStateChange.once(() => {
          clearTimeout(timer);
          room.onLeave.remove(onLeave);
          resolve(room);
        });
      },
      async (error: unknown) => {
        const { code } = error as { code?: number };
        fail(
          code,
          failed || closeReasonOf(code)
            ? undefined
            : await askWhySocketFailed(origin, reservation, timeoutMs),
        );
      },
    );
  });
}
