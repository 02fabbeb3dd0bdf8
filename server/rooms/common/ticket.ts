import type { HeroLook } from "../../../shared/content/looks.ts";
import type { DuelTeam } from "../../../shared/duel/team.ts";
import type { Profile, PublicProfile } from "../../../shared/protocol/profile.ts";
import type { RequestRefusal } from "../../../shared/protocol/refusals.ts";

/** How long an admitted guest has to open their socket. */
export const ARRIVAL_TIMEOUT_MS = 15_000;
const COUNTED_AS_LOAD_MS = 4000;

/** An admitted guest counts as load only briefly, or places that nobody takes would keep everyone out. */
export const isRecentlyAdmitted = (arrivalDeadline: number, now: number): boolean =>
  now < arrivalDeadline - ARRIVAL_TIMEOUT_MS + COUNTED_AS_LOAD_MS;

/** A guest's request to enter a room. The HTTP routes write it, never a client. */
export interface JoinTicket {
  role: "player" | "spectator";
  guestId: string;
  /** A hash of where the request came from. */
  addressId: string;
  visit: string;
  sessionId: string;
  name: string;
  /** These five are from the profile, and undefined if that could not be read. */
  look: HeroLook | undefined;
  team?: DuelTeam;
  rating?: number;
  machine?: number;
  hasWonRun?: boolean;
  resume: boolean;
  /** A spectator who came with the watch key, and does not know the code. */
  watchOnly?: boolean;
  party?: PartyTicket;
}

/** What a party adds to the ticket of somebody whom it sends to one of its rooms. */
export interface PartyTicket {
  /** Undefined for a spectator. */
  member: number | undefined;
  /** The TV that opened the party. */
  isScreen: boolean;
  /** They have a place in the party already, and so get in however full the process is. */
  isReturning: boolean;
}

/** What a room needs to know of a profile. */
export type ProfileUpdate = PublicProfile & Pick<JoinTicket, "team" | "rating" | "machine" | "hasWonRun">;

export const profileUpdateOf = ({ name, look, team, rating, machine, counts }: Profile): ProfileUpdate => ({
  name,
  look,
  team,
  rating,
  machine,
  hasWonRun: !!counts.runs,
});

export type AdmissionResult = { refusal: RequestRefusal } | { seat: number | undefined };
