import { schema, t, type SchemaType } from "@colyseus/schema";
import { RoomSchema } from "./room-schema.ts";

/** How often a duel's and the queue's `clock` goes out. It is also how a client knows that its socket is alive. */
export const HEARTBEAT_MS = 1000;

/** A duel changes a few times a minute, and whole, so its parts travel as JSON. Nothing secret is in here. */
export const DuelRoomSchema = schema(
  {
    room: RoomSchema,
    /** The room's clock, in milliseconds, when this was sent. Deadlines are on it. */
    clock: t.uint32().default(0),
    /** A `DuelSnapshot`. */
    duel: t.string().default(""),
    /** The spectator's `BattleView`. Empty when there is no battle. */
    view: t.string().default(""),
    /** One `BattleEvent` each. */
    log: t.array("string"),
  },
  "DuelRoom",
);
export type DuelRoomSchema = SchemaType<typeof DuelRoomSchema>;

export const QueueSchema = schema({ clock: t.uint32().default(0), waiting: t.uint16().default(0) }, "Queue");
export type QueueSchema = SchemaType<typeof QueueSchema>;
