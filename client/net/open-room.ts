import { Client, type Room } from "colyseus.js";
import { closingOf } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { LinkError } from "./api.ts";

/** Closes a room's socket without a word, so that nothing more is heard from it and its seat is kept. */
export function abandon(room: Room): void {
  room.removeAllListeners();
  room.onMessage("*", () => undefined);
  room.connection.close();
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
    const fail = (closeCode?: number) => {
      failed = true;
      clearTimeout(timer);
      if (opened) abandon(opened);
      reject(new LinkError(closingOf(closeCode) ?? "unreachable"));
    };
    const timer = setTimeout(fail, timeoutMs);

    new Client(origin).consumeSeatReservation<State>(reservation).then(
      (room) => {
        opened = room;
        // Coming back is the link's job. The SDK's way misses silent drops, early drops and reloads.
        room.reconnection.enabled = false;
        if (failed) return abandon(room);
        room.onLeave(fail);
        room.onStateChange.once(() => {
          clearTimeout(timer);
          room.onLeave.remove(fail);
          resolve(room);
        });
      },
      (error: unknown) => fail((error as { code?: number }).code),
    );
  });
}
