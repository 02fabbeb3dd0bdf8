import type { DuelFormatName } from "../../shared/duel/formats.ts";
import type { DuelRequest } from "../../shared/protocol/requests.ts";

/** A room that exists, to play in or to watch. */
export interface KnownRoom {
  kind: "join" | "watch";
  code: string;
}

/** A new duel: against a bot, as a private challenge, or at an open table. */
export interface NewDuel {
  kind: "duel";
  opponent: DuelRequest["opponent"];
  format: DuelFormatName;
}

/** The room that a visitor asks for. `queue` is the ranked queue, which leads on to a duel. `screen` hosts a raid without a seat. */
export type Destination =
  { kind: "quick" | "host" | "queue" | "screen" | "brawl" | "wilds" } | NewDuel | KnownRoom;
