import type { IncomingMessage, Server } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { MAX_FRAME_BYTES } from "../../shared/protocol/limits.ts";
import { REQUEST_REFUSALS } from "../../shared/protocol/refusals.ts";
import type { Config } from "../config.ts";
import { codesByWatchKey } from "../rooms/watch-keys.ts";
import { inspector } from "./gate.ts";
import { GuardedSocket } from "./guarded-socket.ts";

/** `/process/room?sessionId=…`, as the SDK builds it. */
const ROOM_SOCKET = /^\/([\w-]+)\/([A-Z\d]+)\?(sessionId=[\w-]+)(&skipHandshake=1)?$/;

function admit(request: IncomingMessage, inspect: ReturnType<typeof inspector>): boolean {
  const [, processId, room = "", session, skipHandshake = ""] = ROOM_SOCKET.exec(request.url ?? "") ?? [];
  const reason = inspect(request) ?? (processId && session ? undefined : "no-such-route");
  if (reason) {
    request.socket.on("error", () => request.socket.destroy());
    request.socket.end(`HTTP/1.1 ${REQUEST_REFUSALS[reason]} ${reason}\r\nConnection: close\r\n\r\n`);
    request.socket.destroySoon();
    return false;
  }
  request.url = `/${processId ?? ""}/${codesByWatchKey.get(room) ?? room}?${session ?? ""}${skipHandshake}`;
  return true;
}

/** Colyseus's transport, on the same port as the pages and behind the same gate. */
export function roomSockets(server: Server, config: Config): WebSocketTransport {
  const inspect = inspector(config);
  return new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    WebSocket: GuardedSocket as unknown as typeof WebSocket,
  }).attachToServer(server, { filter: (request) => admit(request, inspect) });
}
