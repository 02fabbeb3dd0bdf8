import type { DuelFormatName, TeamChoice } from "../../shared/duel/formats.ts";
import type { RunChoice } from "../../shared/protocol/descent.ts";
import type { DuelRequest } from "../../shared/protocol/requests.ts";
import type { PracticeChoice } from "../../shared/protocol/practice-link.ts";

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
  teams?: TeamChoice;
}

/** A place in a public raid, a private one, or one hosted without a seat. Without a `boss`, it is the default one. */
export type NewRaid =
  { kind: "quick" | "host" | "screen"; boss?: string } | ({ kind: "practice" } & PracticeChoice);

/** The daily among strangers, or a run with a party of one's own. */
export type NewRun = { kind: "daily" } | ({ kind: "descent" } & RunChoice);

/** The room that a visitor asks for. `queue` is the ranked queue, which leads on to a duel. */
export type Destination = { kind: "queue" | "brawl" | "wilds" } | NewRaid | NewRun | NewDuel | KnownRoom;
