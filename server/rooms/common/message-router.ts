import type { z } from "zod";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import type { JoinTicket, SeatedPlayer } from "./seats.ts";

type Handler<From, Payload> = (sender: From, payload: Payload) => MessageRefusal | undefined;

/** The ticket that a socket came with, and the seat that it holds, if any. */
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

/** Checks each message against its schema and its sender's role, before any handler sees it. */
export class MessageRouter {
  private readonly handlers = new Map<string, Handler<Sender, unknown>>();

  /** `onPlay` hears of each message that is taken from a player, but for those that a page sends by itself. */
  constructor(
    private readonly isHost: (player: SeatedPlayer) => boolean,
    private readonly onPlay: (player: SeatedPlayer) => void,
  ) {}

  fromPlayers<Payload>(
    type: string,
    schema: z.ZodType<Payload>,
    handle: Handler<SeatedPlayer, Payload>,
  ): void {
    this.fromPages(type, schema, (player, payload) => {
      const refusal = handle(player, payload);
      if (!refusal) this.onPlay(player);
      return refusal;
    });
  }

  /** For what a player's page sends by itself. */
  fromPages<Payload>(type: string, schema: z.ZodType<Payload>, handle: Handler<SeatedPlayer, Payload>): void {
    const read = withSchema(schema, handle);
    this.handlers.set(type, ({ player }, payload) => (player ? read(player, payload) : "not-seated"));
  }

  fromHost<Payload>(type: string, schema: z.ZodType<Payload>, handle: Handler<SeatedPlayer, Payload>): void {
    this.fromPlayers(type, schema, (player, payload) =>
      this.isHost(player) ? handle(player, payload) : "not-host",
    );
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

  deliver(sender: Sender, type: string, payload: unknown): MessageRefusal | undefined {
    const handle = this.handlers.get(type);
    return handle ? handle(sender, payload) : "bad-message";
  }
}
