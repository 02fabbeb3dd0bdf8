import type { IncomingMessage, Server } from "node:http";
import { matchMaker, type Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { MAX_FRAME_BYTES } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { REQUEST_REFUSALS, type RequestRefusal } from "../../shared/protocol/refusals.ts";
import type { Config } from "../config.ts";
import { countRefusal } from "../ops/counters.ts";
import { codesByWatchKey } from "../rooms/watch-keys.ts";
import { inspector } from "./gate.ts";
import { GuardedSocket } from "./guarded-socket.ts";
import { SocketLimits } from "./socket-limits.ts";

/** `/process/room?sessionId=…`, as the SDK builds it. */
const ROOM_SOCKET = /^\/([\w-]+)\/([A-Z\d]+)\?(sessionId=[\w-]+)(&skipHandshake=1)?$/;

function admit(
  request: IncomingMessage,
  inspect: (request: IncomingMessage) => RequestRefusal | undefined,
): boolean {
  const [, processId, room = "", session, skipHandshake = ""] = ROOM_SOCKET.exec(request.url ?? "") ?? [];
  const reason =
    inspect(request) ?? (request.method === "GET" && processId && session ? undefined : "no-such-route");
  if (reason) {
    countRefusal("request", reason);
    request.socket.on("error", () => request.socket.destroy());
    request.socket.end(`HTTP/1.1 ${REQUEST_REFUSALS[reason]} ${reason}\r\nConnection: close\r\n\r\n`);
    request.socket.destroySoon();
    return false;
  }
  request.url = `/${processId ?? ""}/${codesByWatchKey.get(room) ?? room}?${session ?? ""}${skipHandshake}`;
  return true;
}

class GuardedTransport extends WebSocketTransport {
  protected override onConnection(...details: Parameters<WebSocketTransport["onConnection"]>): Promise<void> {
    const [socket, { url = "" }] = details;
    const room = matchMaker.getLocalRoomById(ROOM_SOCKET.exec(url)?.[2] ?? "") as Room | undefined;
    if (socket instanceof GuardedSocket) socket.takesStamps = room?.roomName === ROOM_TYPES.raid;
    return super.onConnection(...details);
  }
}

/** Colyseus's transport, on the same port as the pages and behind the same gate. */
export function roomSockets(server: Server, config: Config): WebSocketTransport {
  const inspect = inspector(config);
  const limits = new SocketLimits(config);
  const check = (request: IncomingMessage) =>
    inspect(request) ?? (limits.admit(request) ? undefined : "too-fast");
  return new GuardedTransport({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    WebSocket: GuardedSocket as unknown as typeof WebSocket,
  }).attachToServer(server, { filter: (request) => admit(request, check) });
}
