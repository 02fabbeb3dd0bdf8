import type { z } from "zod";
import type { MessageRefusal } from "../../shared/protocol/refusals.ts";
import type { Player } from "./seats.ts";

type Handler<Payload> = (player: Player, payload: Payload) => MessageRefusal | undefined;

/** Checks each message against its schema and its sender's role, before any handler sees it. */
export class Mailbox {
  private readonly handlers = new Map<string, Handler<unknown>>();

  constructor(private readonly isHost: (player: Player) => boolean) {}

  fromPlayers<Payload>(type: string, schema: z.ZodType<Payload>, handle: Handler<Payload>): void {
    this.handlers.set(type, (player, payload) => {
      const parsed = schema.safeParse(payload);
      return parsed.success ? handle(player, parsed.data) : "bad-message";
    });
  }

  fromHost<Payload>(type: string, schema: z.ZodType<Payload>, handle: Handler<Payload>): void {
    this.fromPlayers(type, schema, (player, payload) =>
      this.isHost(player) ? handle(player, payload) : "not-host",
    );
  }

  deliver(sender: Player | undefined, type: string, payload: unknown): MessageRefusal | undefined {
    const handle = this.handlers.get(type);
    if (!handle) return "bad-message";
    return sender ? handle(sender, payload) : "not-seated";
  }
}
