import { schema, t, type SchemaType } from "@colyseus/schema";
import type { Reward } from "./profile.ts";

export const RewardSchema = schema(
  {
    gold: t.uint32(),
    xp: t.uint16(),
    levelBefore: t.uint8(),
    xpBefore: t.uint16(),
    levelAfter: t.uint8(),
    xpAfter: t.uint16(),
    recordRank: t.uint32(),
    ratingBefore: t.uint16(),
    ratingAfter: t.uint16(),
    unpaid: t.string<Reward["unpaid"]>(),
    ratingLimit: t.string<Reward["ratingLimit"]>(),
    feats: t.string(),
  },
  "Reward",
);

/** What every type of room shows of its seats. The code is not here: a watch key must not reveal it. */
export const RoomSchema = schema(
  {
    private: t.boolean().default(false),
    /** −1 when there is no host: an open room has none. */
    hostSeat: t.int32().default(-1),
    locked: t.boolean().default(false),
    codeHidden: t.boolean().default(false),
    spectators: t.uint16().default(0),
    /** A TV is playing the music, so the phones need not. */
    screenMusic: t.boolean().default(false),
    /** The process is draining: this match may finish, and then the room closes. */
    lastMatch: t.boolean().default(false),
    /** The replay of the match that has just ended, once it is stored. Otherwise empty. */
    replayId: t.string().default(""),
    /** By seat, for the latest raid that was won or duel that ended. Empty until the database has them. */
    rewards: t.map(RewardSchema),
    /** Who hosts when they are present, or −1. While they are absent, `hostSeat` stands in and cannot remove them. */
    ownerSeat: t.int32().default(-1),
    /** The room has a host's role, and nobody is present to fill it. */
    hostAway: t.boolean().default(false),
    /** By seat, the names of the latest players whom a host has removed. */
    removed: t.map("string"),
    /** In a public raid: by seat, the seats of those who vote to send that player away, joined by commas. */
    votesOut: t.map("string"),
  },
  "Room",
);
export type RoomSchema = SchemaType<typeof RoomSchema>;

export type RoomInfo = Pick<
  RoomSchema,
  | "private"
  | "hostSeat"
  | "ownerSeat"
  | "hostAway"
  | "locked"
  | "codeHidden"
  | "spectators"
  | "screenMusic"
  | "lastMatch"
  | "replayId"
> & {
  rewards: Partial<Record<string, Reward>>;
  removed: Record<string, string>;
  votesOut: Partial<Record<string, string>>;
};
