import type { IncomingMessage, Server } from "node:http";
import { matchMaker, type Room } from "@colyseus/core";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import type { RequestHandler } from "express";
import { MAX_FRAME_BYTES } from "../../shared/protocol/limits.ts";
import { REFUSAL_HTTP_STATUS, type RequestRefusal } from "../../shared/protocol/refusals.ts";
import type { Config } from "../config/config.ts";
import { Refusal } from "../errors.ts";
import { GuardedTransport } from "../library-patches/guarded-socket.ts";
import { countRefusal } from "../ops/counters.ts";
import { codesByWatchKey } from "../rooms/common/watch-keys.ts";
import type { ProxyDiagnostics } from "./proxy-diagnostics.ts";
import { createRequestChecker, refusalBody } from "./request-guard.ts";
import { SocketLimits } from "./socket-limits.ts";

/** `/process/room?sessionId=…`, as the SDK builds it. */
const ROOM_SOCKET = /^\/([\w-]+)\/([A-Z\d]+)\?sessionId=([\w-]+)(&skipHandshake=1)?$/;

/** Why a room's reserved seats did not get their sockets, by session. It goes with the room. */
const failures = new WeakMap<Room, Map<string, RequestRefusal>>();

/** The failures of the room that a socket's address names, if its seat is still waiting for it. */
function reservedBy({ url = "" }: IncomingMessage) {
  const [, , key = "", session = ""] = ROOM_SOCKET.exec(url) ?? [];
  const room = matchMaker.getLocalRoomById(codesByWatchKey.get(key) ?? key) as Room | undefined;
  if (!room?.hasReservedSeat(session)) return undefined;
  const waiting = [...(failures.get(room) ?? [])].filter(([other]) => room.hasReservedSeat(other));
  const bySession = new Map(waiting);
  failures.set(room, bySession);
  return { bySession, session };
}

function recordFailure(request: IncomingMessage, reason: RequestRefusal, proxies: ProxyDiagnostics): void {
  const seat = reservedBy(request);
  if (!seat) return;
  seat.bySession.set(seat.session, reason);
  proxies.recordBlocked(request, reason);
}

function acceptUpgrade(
  request: IncomingMessage,
  refusal: RequestRefusal | undefined,
  proxies: ProxyDiagnostics,
): boolean {
  const [, processId, room = "", session, skipHandshake = ""] = ROOM_SOCKET.exec(request.url ?? "") ?? [];
  const reason = refusal ?? (request.method === "GET" && processId && session ? undefined : "no-such-route");
  if (reason) {
    countRefusal("request", reason);
    recordFailure(request, reason, proxies);
    request.socket.on("error", () => request.socket.destroy());
    request.socket.end(`HTTP/1.1 ${REFUSAL_HTTP_STATUS[reason]} ${reason}\r\nConnection: close\r\n\r\n`);
    request.socket.destroySoon();
    return false;
  }
  proxies.recordSocket(request);
  request.url = `/${processId ?? ""}/${codesByWatchKey.get(room) ?? room}?sessionId=${session ?? ""}${skipHandshake}`;
  return true;
}

/**
 * Answers plain requests for a socket's address. One is a handshake that a proxy stripped of its upgrade. Another is a
 * page that asks why its socket failed, which browsers do not say.
 */
export const explainSocketFailures =
  (proxies: ProxyDiagnostics): RequestHandler =>
  (request, response, next) => {
    if (request.method !== "GET" || !ROOM_SOCKET.test(request.url)) {
      next();
      return;
    }
    if (request.headers["sec-websocket-key"]) {
      recordFailure(request, "no-upgrade", proxies);
      throw new Refusal("no-upgrade", "A proxy must forward the Upgrade and Connection headers.");
    }
    const seat = reservedBy(request);
    const reason = seat?.bySession.get(seat.session);
    response.set("Cache-Control", "no-store").json(reason ? refusalBody(request, reason) : {});
  };

/** Colyseus's transport, on the same port as the pages and behind the same request guard. */
export function createRoomTransport(
  server: Server,
  config: Config,
  proxies: ProxyDiagnostics,
): WebSocketTransport {
  const checkRequest = createRequestChecker(config);
  const limits = new SocketLimits(config);
  const check = (request: IncomingMessage) =>
    checkRequest(request) ?? (limits.admit(request) ? undefined : "too-fast");
  return new GuardedTransport({ noServer: true, maxPayload: MAX_FRAME_BYTES }).attachToServer(server, {
    filter: (request) => acceptUpgrade(request, check(request), proxies),
  });
}
