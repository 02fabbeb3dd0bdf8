import { schema, t, type SchemaType } from "@colyseus/schema";
import { z } from "zod";
import { TEAM_CHOICES } from "../duel/formats.ts";
import { ACTIVITIES, TEMPOS, TOURNAMENT_FORMATS } from "../party/options.ts";
import { RoomSchema } from "./room-schema.ts";

/** The room of those who are in none of their party's matches. */
export const HallSchema = schema(
  {
    room: RoomSchema,
    /** The room's clock. It goes out every second, so that a client knows that its socket is alive. */
    clock: t.uint32().default(0),
    /** The parts of a `PartyView`, each as JSON. Every room of a party has this. */
    party: t.map("string"),
  },
  "Hall",
);
export type HallSchema = SchemaType<typeof HallSchema>;

const nothing = z.strictObject({}).optional();
const key = z.string().max(16);
/** A member's id, which is their seat in every match. */
const seat = z.int();

export const voteSchema = z.strictObject({ poll: key, option: z.int().min(0) });

/** Any room that has a host takes these. A party's passes them on to the party. */
export const MODERATION_MESSAGES = {
  lock: z.strictObject({ locked: z.boolean() }),
  hideCode: z.strictObject({ hidden: z.boolean() }),
  remove: z.strictObject({ seat }),
  /** Undoes a `remove`. In a party, it also lets in somebody who waits for approval. */
  readmit: z.strictObject({ seat }),
};

/** What can be sent in any room of a party. `shared/party/commands.ts` says by whom. */
export const PARTY_MESSAGES = {
  ...MODERATION_MESSAGES,
  approval: z.strictObject({ required: z.boolean() }),
  audience: z.strictObject({ plays: z.boolean() }),
  mute: z.strictObject({ seat, muted: z.boolean() }),
  resetName: z.strictObject({ seat }),
  makeHost: z.strictObject({ seat }),
  activity: z.strictObject({ activity: z.enum(ACTIVITIES) }),
  callVote: nothing,
  /** What the TV shows: a duel's key, or `hall`. Without one, it chooses by itself. */
  feature: z.strictObject({ duel: key.optional() }),
  tournament: z.strictObject({
    format: z.enum(TOURNAMENT_FORMATS),
    teams: z.enum(TEAM_CHOICES),
    tempo: z.enum(TEMPOS),
    bots: z.boolean(),
  }),
  pauseTournament: z.strictObject({ paused: z.boolean() }),
  substitute: z.strictObject({ place: z.int().min(0), seat }),
  correct: z.strictObject({ match: z.int().min(0), winner: z.literal([0, 1]) }),

  sitOut: z.strictObject({ out: z.boolean() }),
  choosePlay: voteSchema,
  /** Sits down at that table, or else opens one. */
  table: z.strictObject({ duel: key.optional() }),
  leaveTable: nothing,
  /** Without a duel, back to the hall. */
  watch: z.strictObject({ duel: key.optional() }),
  /** Joins a tournament that has begun. */
  enter: nothing,
  predict: z.strictObject({ duel: key, winner: seat }),
};

type Schemas = typeof PARTY_MESSAGES;
type Fields<Payload> = undefined extends Payload ? unknown : Payload;
export type PartyMessage = {
  [Type in keyof Schemas]: { type: Type } & Fields<z.infer<Schemas[Type]>>;
}[keyof Schemas];
