import { ClientState, Protocol, ProtocolModifier, type Client, type Room } from "@colyseus/core";
import { encode, type Encoder } from "@colyseus/schema";
import { socketOf, type GuardedSocket } from "./guarded-socket.ts";
import { sendInOneWrite } from "./short-frames.ts";

/** A patch opens with its code, the room's clock, and how many of the client's inputs it answers. */
const AT = { clock: 1, acknowledged: 5, changes: 9 };

interface Internals {
  _serializer: { encoder: Encoder; needFullEncode: boolean };
}

/**
 * Returns a `broadcastPatch` for a room that takes inputs and shows everyone the same state. It sends the same bytes.
 * Colyseus's builds them anew for each client, then looks through views, queues and rewinds, which such a room lacks.
 */
export function createPatchSender(room: Pick<Room, "clients" | "clock">): () => void {
  const { clients, clock, _serializer: serializer } = room as typeof room & Internals;
  const { encoder } = serializer;
  // Their fields are slow to reach, so they are looked at only while somebody comes or goes.
  let joined: Client[] = [];
  let sockets: GuardedSocket[] = [];
  return () => {
    if (joined.length !== clients.length || joined.some((client, index) => client !== clients[index])) {
      joined = [...clients].filter(({ state }) => state === ClientState.JOINED);
      sockets = joined.map(socketOf);
    }
    serializer.needFullEncode = true;
    const patch = encoder.encode({ offset: AT.changes });
    patch[0] = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
    encode.uint32(patch, clock.elapsedTime >>> 0, { offset: AT.clock });
    for (const socket of sockets) {
      encode.uint32(patch, socket.inputs.ackSeq >>> 0, { offset: AT.acknowledged });
      sendInOneWrite(socket, patch);
    }
    encoder.discardChanges();
  };
}
