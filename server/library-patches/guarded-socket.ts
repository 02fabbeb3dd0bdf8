import { Protocol, type Client } from "@colyseus/core";
import { WebSocketTransport, type TransportOptions } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { HANDSHAKE_TIMEOUT_MS, MAX_UNSENT_BYTES, SOCKET_RATE_LIMITS } from "../../shared/protocol/limits.ts";
import { closeReasonOf, SOCKET_CLOSE_CODES, type CloseReason } from "../../shared/protocol/refusals.ts";
import { log } from "../log.ts";
import { countRefusal } from "../ops/counters.ts";
import { TokenBucket } from "../util/token-bucket.ts";
import { isExpectedFrame } from "./expected-frames.ts";
import { holdsInputs, InputBuffer } from "./input-buffer.ts";
import { readShortFrames, sendInOneWrite } from "./short-frames.ts";

/**
 * A socket that lets through only the frames that the game uses, at a bounded rate. Colyseus has no hook between a
 * socket and its decoders, and one listener cannot keep an event from the next, so this intercepts `emit`.
 */
export class GuardedSocket extends WebSocket {
  readonly inputs = new InputBuffer();

  /** Pings without an answer, which the transport counts. */
  pingCount = 0;

  private hasSentInputs = false;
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
      if (holdsInputs(frame)) return this.takeInputs(frame);
      return isExpectedFrame(frame) ? super.emit(event, ...details) : this.refuse("bad-frame");
    } catch (error) {
      log.warn({ err: error }, "unreadable frame");
      return this.refuse("bad-frame");
    }
  }

  override send(data: Uint8Array, options?: object, onSent?: (error?: Error) => void): void {
    if (onSent) super.send(data, options ?? {}, onSent);
    else sendInOneWrite(this, data);
  }

  /** Inputs show that it is alive as well as an answer would. */
  override ping(): void {
    if (!this.hasSentInputs) super.ping();
    this.hasSentInputs = false;
  }

  /** Here, so that every close is counted, whoever calls it. */
  override close(code?: number, data?: string | Buffer): void {
    const reason = closeReasonOf(code);
    if (reason && this.readyState === WebSocket.OPEN) countRefusal("socket", reason);
    super.close(code, data);
  }

  private takeInputs(frame: Buffer): boolean {
    this.hasSentInputs = true;
    this.pingCount = 0;
    return this.inputs.read(frame) || this.refuse("bad-frame");
  }

  private refuse(reason: CloseReason): false {
    this.close(SOCKET_CLOSE_CODES[reason], reason);
    return false;
  }
}

/** Colyseus's transport, on guarded sockets. It offers no event for a new socket, so this listens to its `ws` server. */
export class GuardedTransport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super({ ...options, WebSocket: GuardedSocket as unknown as typeof WebSocket });
    this.wss.on("connection", readShortFrames);
  }
}

export function socketOf({ ref }: Pick<Client, "ref">): GuardedSocket {
  if (!(ref instanceof GuardedSocket)) throw new TypeError("A client came by another transport.");
  return ref;
}

/** Call as a client joins. From then on, Colyseus acknowledges what the room takes from this buffer. */
export function adoptInputs(client: Pick<Client, "ref">): InputBuffer {
  const { inputs } = socketOf(client);
  Object.assign(client, { _inputBuffer: inputs });
  return inputs;
}
