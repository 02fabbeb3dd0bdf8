import type { z } from "zod";
import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { TokenBucket } from "../../util/token-bucket.ts";
import type { SeatedPlayer } from "./seats.ts";
import type { JoinTicket } from "./ticket.ts";

type Handler<From, Payload> = (sender: From, payload: Payload) => MessageRefusal | undefined;

/** A socket's ticket and rate limits. */
export interface MessageSource {
  ticket: JoinTicket;
  messages: TokenBucket;
  /** Signals and cheers have a limit of their own. */
  signals: TokenBucket;
}

export const messageSourceFor = (ticket: JoinTicket): MessageSource => ({
  ticket,
  messages: new TokenBucket(SOCKET_RATE_LIMITS.messages),
  signals: new TokenBucket(SOCKET_RATE_LIMITS[ticket.role === "spectator" ? "cheers" : "signals"]),
});

export const isSignal = (type: string): boolean => type === "signal" || type === "cheer";

interface Sender {
  ticket: JoinTicket;
  player: SeatedPlayer | undefined;
}

function withSchema<From, Payload>(
  schema: z.ZodType<Payload>,
  handle: Handler<From, Payload>,
): Handler<From, unknown> {
  return (sender, payload) => {
    const parsed = schema.safeParse(payload);
    return parsed.success ? handle(sender, parsed.data) : "bad-message";
  };
}

/** Checks each message against its rate limit, its schema and its sender's role, before any handler sees it. */
export class MessageRouter {
  private readonly handlers = new Map<string, Handler<Sender, unknown>>();

  /** `onPlayerAction` is called for each accepted message of a player, except the automatic ones. */
  constructor(
    private readonly isHost: (seat: number) => boolean,
    private readonly onPlayerAction: (player: SeatedPlayer) => void,
  ) {}

  fromPlayers<Payload>(
    type: string,
    schema: z.ZodType<Payload>,
    handle: Handler<SeatedPlayer, Payload>,
  ): void {
    this.automaticFromPlayers(type, schema, (player, payload) => {
      const refusal = handle(player, payload);
      if (!refusal) this.onPlayerAction(player);
      return refusal;
    });
  }

  /** For what a player's page sends by itself, which does not count as activity. */
  automaticFromPlayers<Payload>(
    type: string,
    schema: z.ZodType<Payload>,
    handle: Handler<SeatedPlayer, Payload>,
  ): void {
    const read = withSchema(schema, handle);
    this.handlers.set(type, ({ player }, payload) => (player ? read(player, payload) : "not-seated"));
  }

  /** A party's host need have no seat. The handler is given their seat's number. */
  fromHost<Payload>(type: string, schema: z.ZodType<Payload>, handle: Handler<number, Payload>): void {
    const read = withSchema(schema, (seat: number, payload) =>
      this.isHost(seat) ? handle(seat, payload) : "not-host",
    );
    this.handlers.set(type, ({ ticket, player }, payload) => {
      const seat = player?.seat ?? ticket.party?.member;
      const refusal = seat === undefined ? "not-seated" : read(seat, payload);
      if (!refusal && player) this.onPlayerAction(player);
      return refusal;
    });
  }

  fromAnyone<Payload>(type: string, schema: z.ZodType<Payload>, handle: Handler<Sender, Payload>): void {
    this.handlers.set(type, withSchema(schema, handle));
  }

  fromSpectators<Payload>(
    type: string,
    schema: z.ZodType<Payload>,
    handle: Handler<JoinTicket, Payload>,
  ): void {
    const read = withSchema(schema, handle);
    this.handlers.set(type, ({ ticket }, payload) =>
      ticket.role === "spectator" ? read(ticket, payload) : "not-now",
    );
  }

  deliver(
    { ticket, messages, signals }: MessageSource,
    player: SeatedPlayer | undefined,
    type: string,
    payload: unknown,
  ): MessageRefusal | undefined {
    if (!(isSignal(type) ? signals : messages).spend()) return "too-fast";
    const handle = this.handlers.get(type);
    return handle ? handle({ ticket, player }, payload) : "bad-message";
  }
}
