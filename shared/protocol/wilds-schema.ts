import { schema, t, type SchemaType } from "@colyseus/schema";
import type { BattleView } from "../battle/view.ts";
import type { BattleLineup } from "../view/battle-frame.ts";
import type { WorldClock } from "../weather/world-clock.ts";
import type { BattleRecord, WildsHero, WildsProgress } from "../wilds/progress.ts";
import type { BattleFinishedEvent, FightRewards } from "../wilds/state.ts";
import { heroBodySchemaFields } from "./body-schema.ts";
import type { Reward } from "./profile.ts";
import { RoomSchema } from "./room-schema.ts";

/** All that a page needs to know of the player, outside a battle. */
export interface WildsPlayerState {
  world: WorldClock;
  hero: WildsHero;
  gold: number;
  machine: number;
  progress: Pick<WildsProgress, "members" | "targets" | "herbs" | "called" | "epilogueDue">;
}

/** What `proceed` names, in place of a battle, once the epilogue has been read. */
export const EPILOGUE_ID = "epilogue";

/** What a win gave, once it is saved. */
export interface VictoryRewards {
  reward: Reward;
  recruit: FightRewards["recruit"];
}

/** A battle, from its start until the player has read how it ended. */
export interface WildsBattleSnapshot extends Pick<BattleRecord, "cause" | "encounter" | "target"> {
  id: string;
  /** How many of the player's answers have been played. */
  step: number;
  /** The player has answered, or has no choice, and the foes have yet to choose. */
  waitsForFoes: boolean;
  cast: BattleLineup;
  view: BattleView;
  ending?: Pick<BattleFinishedEvent, "outcome" | "dialogue" | "wokeAtCamp"> & {
    isSaving: boolean;
    spoils?: VictoryRewards;
  };
}

const WalkerSchema = schema(
  {
    // A valley is wider than the 65 m that a raid's 16 bits span.
    x: t.int32(),
    y: t.int32(),
    ...heroBodySchemaFields(),
  },
  "Walker",
);

/** Only the body changes often. The rest changes seldom, and whole, so it travels as JSON. */
export const WildsRoomSchema = schema(
  {
    room: RoomSchema,
    /** The server's date when this was sent, in milliseconds. The sky and every time in the progress go by it. */
    now: t.float64().default(0),
    /** Identifies this server's content. */
    contentTag: t.string().default(""),
    body: WalkerSchema,
    /** In percent. */
    frost: t.uint8().default(0),
    /** A `WildsPlayerState`. */
    journey: t.string().default(""),
    /** A `WildsBattleSnapshot`, or empty. */
    battle: t.string().default(""),
    /** One `BattleEvent` each. */
    log: t.array("string"),
  },
  "WildsRoom",
);
export type WildsRoomSchema = SchemaType<typeof WildsRoomSchema>;
