import { schema, t, type SchemaType } from "@colyseus/schema";
import { battleViewFor } from "../battle/view.ts";
import { snapshotOfDuel, type DuelSnapshot } from "../duel/snapshot.ts";
import type { Duel } from "../duel/state.ts";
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
    party: t.map("string"),
  },
  "DuelRoom",
);
export type DuelRoomSchema = SchemaType<typeof DuelRoomSchema>;

/** The one place where a duel reaches the synced state. Returns whether anything had changed. */
export function copyDuelToSchema(target: DuelRoomSchema, duel: Duel): boolean {
  const snapshot = JSON.stringify(snapshotOfDuel(duel));
  if (snapshot === target.duel) return false;
  const isSameRound = target.duel !== "" && (JSON.parse(target.duel) as DuelSnapshot).round === duel.round;
  target.duel = snapshot;

  const battle = duel.currentRound?.battle;
  target.view = battle ? JSON.stringify(battleViewFor(battle, undefined)) : "";
  if (!battle || !isSameRound) target.log.clear();
  for (const event of battle?.log.slice(target.log.length) ?? []) target.log.push(JSON.stringify(event));
  return true;
}

export const QueueSchema = schema({ clock: t.uint32().default(0), waiting: t.uint16().default(0) }, "Queue");
export type QueueSchema = SchemaType<typeof QueueSchema>;
