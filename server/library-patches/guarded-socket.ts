import type { IncomingMessage } from "node:http";
import { Protocol } from "@colyseus/core";
import { WebSocketTransport, type TransportOptions } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { INPUT_PAIR_OPCODE, unpackInputPair } from "../../shared/protocol/input-pair.ts";
import { HANDSHAKE_TIMEOUT_MS, MAX_UNSENT_BYTES, SOCKET_RATE_LIMITS } from "../../shared/protocol/limits.ts";
import { closeReasonOf, SOCKET_CLOSE_CODES, type CloseReason } from "../../shared/protocol/refusals.ts";
import { log } from "../log.ts";
import { countRefusal } from "../ops/counters.ts";
import { TokenBucket } from "../util/token-bucket.ts";
import { isExpectedFrame, isInputFrame } from "./expected-frames.ts";

/**
 * A socket that lets through only the frames that the game uses, at a bounded rate. Colyseus has no hook between a
 * socket and its decoders, and one listener cannot keep an event from the next, so this intercepts `emit`.
 */
export class GuardedSocket extends WebSocket {
  /** Only a raid does. Another room would read half of a stamp as fields. */
  takesStamps = false;

  private readonly rateLimit = new TokenBucket(SOCKET_RATE_LIMITS.frames);
  private readonly openedAt = performance.now();
  /** Until then, Colyseus keeps in memory all that the room has to say to this socket. */
  private hasAcknowledgedJoin = false;

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== "message" && event !== "ping" && event !== "pong") return super.emit(event, ...details);
    if (this.readyState !== WebSocket.OPEN) return false;
    if (!this.rateLimit.spend()) return this.refuse("flood");
    // One that sends nothing at all is ended by the transport's heartbeat.
    const isLate = !this.hasAcknowledgedJoin && performance.now() - this.openedAt > HANDSHAKE_TIMEOUT_MS;
    if (isLate || this.bufferedAmount > MAX_UNSENT_BYTES) {
      this.terminate();
      return false;
    }
    if (event !== "message") return super.emit(event, ...details);
    const frame = details[0] as Buffer;
    this.hasAcknowledgedJoin ||= frame[0] === Protocol.JOIN_ROOM;
    try {
      if (frame[0] === INPUT_PAIR_OPCODE) return this.emitPair(frame);
      return isExpectedFrame(frame, this.takesStamps)
        ? super.emit(event, ...details)
        : this.refuse("bad-frame");
    } catch (error) {
      log.warn({ err: error }, "unreadable frame");
      return this.refuse("bad-frame");
    }
  }

  /** Here, so that every close is counted, whoever calls it. */
  override close(code?: number, data?: string | Buffer): void {
    const reason = closeReasonOf(code);
    if (reason && this.readyState === WebSocket.OPEN) countRefusal("socket", reason);
    super.close(code, data);
  }

  private emitPair(pair: Buffer): boolean {
    const [first, second] = unpackInputPair(pair);
    if (!isInputFrame(first, this.takesStamps) || !isInputFrame(second, this.takesStamps))
      return this.refuse("bad-frame");
    super.emit("message", first, true);
    return super.emit("message", second, true);
  }

  private refuse(reason: CloseReason): false {
    this.close(SOCKET_CLOSE_CODES[reason], reason);
    return false;
  }
}

/** Colyseus's transport, on guarded sockets. It offers no event for a new socket, so this listens to its `ws` server. */
export class GuardedTransport extends WebSocketTransport {
  constructor(options: TransportOptions, takesStamps: (request: IncomingMessage) => boolean) {
    super({ ...options, WebSocket: GuardedSocket as unknown as typeof WebSocket });
    this.wss.prependListener("connection", (socket: GuardedSocket, request: IncomingMessage) => {
      socket.takesStamps = takesStamps(request);
    });
  }
}
