import { schema, t, type SchemaType } from "@colyseus/schema";
import { z } from "zod";
import type { BrawlFighter } from "../brawl/fighter.ts";
import { BRAWL_SPEEDS } from "../brawl/playback.ts";
import { RoomSchema } from "./room-schema.ts";

/** A brawl follows from its roster and its seed, so a count says all that has happened, at any speed. */
export const BrawlRoomSchema = schema(
  {
    room: RoomSchema,
    /** The room's clock. It goes out every second, so that a client knows that its socket is alive. */
    clock: t.uint32().default(0),
    /** Counts the rosters that the host has sent. Each is fetched over HTTP. */
    roster: t.uint32().default(0),
    /** Goes up with each fresh start, whether or not the roster is new. */
    round: t.uint32().default(0),
    seed: t.uint32().default(0),
    /** How many fights have begun. */
    fights: t.uint32().default(0),
    playing: t.boolean().default(false),
    speed: t.float32().default(1),
    party: t.map("string"),
  },
  "BrawlRoom",
);
export type BrawlRoomSchema = SchemaType<typeof BrawlRoomSchema>;

const nothing = z.strictObject({}).optional();

/** All are the host's. */
export const BRAWL_MESSAGES = {
  play: z.strictObject({ playing: z.boolean() }),
  /** Pauses, and begins one more fight. */
  step: nothing,
  speed: z.strictObject({ speed: z.literal(BRAWL_SPEEDS) }),
  skip: nothing,
  /** The same roster, with a new seed. */
  restart: nothing,
};

export interface RosterResponse {
  /** As in the room's state. */
  roster: number;
  fighters: BrawlFighter[];
}
