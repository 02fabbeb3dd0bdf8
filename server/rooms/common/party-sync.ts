// What a party and its rooms tell each other. During a rolling update this goes between two versions: only add to it.

import type { GameReport } from "../../../shared/party/results.ts";
import type { Sender } from "../../../shared/party/commands.ts";
import type { PartyView } from "../../../shared/party/view.ts";
import type { PartyMessage } from "../../../shared/protocol/party.ts";
import type { CloseReason, MessageRefusal } from "../../../shared/protocol/refusals.ts";

/** A room reports at least this often. A fight against a boss has no news until its result, which is reported at once. */
export const REPORT_EVERY_MS = { usually: 1000, inBossFight: 2500 };

/** A `PartyView`, with each part as JSON. */
export interface SharedView {
  version: string;
  parts: Record<keyof PartyView, string>;
}

/** Given to each room that a party opens. */
export interface PartyAddress {
  code: string;
  /** What the party calls the room. */
  key: string;
  view: SharedView;
}

/** A member who has a seat in the room, or is in its audience. */
export interface Occupant {
  sessionId: string;
  member: number;
  visit: string;
  isSeated: boolean;
  isConnected: boolean;
  silentMs: number;
  isIdle: boolean;
}

/** All of it is how things stand, except `left` and `messages`. So a lost report loses no result. */
export interface RoomReport {
  key: string;
  roomId: string;
  /** The version of the view that the room has. */
  version: string;
  occupants: Occupant[];
  game?: GameReport;
  left: Pick<Occupant, "member" | "visit">[];
  messages: { sender: Sender; message: PartyMessage }[];
  isClosed?: true;
  /** It was sent only because its time had come. */
  isRoutine?: boolean;
}

export type Dismissal = CloseReason | "moved" | "left";

export interface PartyAnswer {
  /** The party no longer wants the room. */
  isOver?: true;
  /** Unless the room has it already. */
  view?: SharedView;
  /** By session id. */
  dismissals: Record<string, Dismissal>;
  /** Spectators who are not members belong here. */
  isFeatured: boolean;
  /** One for each message. */
  refusals: (MessageRefusal | null)[];
}
