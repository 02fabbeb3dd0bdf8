import type { Client, Room } from "@colyseus/core";

/**
 * Listens to every message of a room. When a client names "*" as its message's type, Colyseus calls the same listener
 * with the payload in place of the type. So the type may be any value, whatever the declarations say.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each room has its own type of client
export function onAnyMessage<Sender extends Client>(
  room: Pick<Room, "onMessage">,
  listener: (client: Sender, type: string, payload: unknown) => void,
): void {
  room.onMessage("*", (client, type: unknown, payload: unknown) =>
    listener(client as Sender, typeof type === "string" ? type : "", payload),
  );
}
