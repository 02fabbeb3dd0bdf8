// What each of a party's messages does, and who may send it.

import { generateName } from "../content/name-generator.ts";
import type { PartyMessage } from "../protocol/party.ts";
import type { MessageRefusal } from "../protocol/refusals.ts";
import {
  callPoll,
  chooseActivity,
  leaveTable,
  openTable,
  sitAtTable,
  startTournament,
} from "./activities.ts";
import { actingHost, leaveParty, nameMember } from "./members.ts";
import { PARTY_TIMING } from "./options.ts";
import { duelsOf } from "./placement.ts";
import { castVote } from "./poll.ts";
import { takesPredictions } from "./results.ts";
import { memberOfGuest, memberWithId, partyRandom, type Member, type Party } from "./state.ts";
import { correctResult, enterLate, substitute } from "./tournament/changes.ts";

export interface Sender {
  guestId: string;
  /** They joined, and did not come only to watch. */
  isMember: boolean;
}

type Messages<Type extends PartyMessage["type"]> = Extract<PartyMessage, { type: Type }>;
const MEMBER_MESSAGES = ["sitOut", "choosePlay", "table", "leaveTable", "watch", "enter"] as const;
const TARGETED_MESSAGES = ["remove", "readmit", "mute", "resetName", "makeHost"] as const;
type MemberMessage = Messages<(typeof MEMBER_MESSAGES)[number]>;
type TargetedMessage = Messages<(typeof TARGETED_MESSAGES)[number]>;
type HostMessage = Exclude<PartyMessage, MemberMessage | TargetedMessage | Messages<"predict">>;

const isOneOf = <Type extends PartyMessage["type"]>(
  types: readonly Type[],
  message: PartyMessage,
): message is Messages<Type> => types.some((type) => type === message.type);

function predict(party: Party, guestId: string, { duel, winner }: Messages<"predict">): boolean {
  const players = duelsOf(party).find(({ key }) => key === duel)?.players ?? [];
  const known = memberOfGuest(party, guestId);
  const mayVote = known ? known.status === "member" && !players.includes(known.id) : !party.needsApproval;
  if (!mayVote || !players.includes(winner) || !takesPredictions(party, duel)) return false;
  party.predictions[duel] = { ...party.predictions[duel], [guestId]: winner };
  return true;
}

function fromMember(party: Party, member: Member, message: MemberMessage): boolean {
  switch (message.type) {
    case "sitOut":
      member.sitsOut = message.out;
      return true;
    case "choosePlay":
      return castVote(party.poll, member.guestId, message);
    case "table":
      if (party.activity !== "duels") return false;
      if (!sitAtTable(party, member, message.duel ?? "") && message.duel === undefined)
        openTable(party, member);
      return party.tables.some(({ players }) => players.includes(member.id));
    case "leaveTable":
      leaveTable(party, member.id);
      return true;
    case "watch":
      member.watching = message.duel;
      return true;
    case "enter":
      if (party.activity !== "tournament" || !party.tournament || !enterLate(party.tournament, member.id))
        return false;
      member.sitsOut = false;
      return true;
  }
}

const areInBattle = (party: Party, ids: number[]): boolean =>
  duelsOf(party).some(
    ({ key, players }) => party.progress[key]?.stage === "battle" && ids.every((id) => players.includes(id)),
  );

/** Somebody who stands in for the host can do nothing to them, and cannot keep the role. */
function actOnMember(party: Party, host: Member, message: TargetedMessage, now: number): boolean {
  const target = memberWithId(party, message.seat);
  if (!target || target === host || target.id === party.owner) return false;
  switch (message.type) {
    case "remove":
      // Or a host could win by sending the opponent away.
      if (areInBattle(party, [host.id, target.id])) return false;
      target.status = "removed";
      leaveParty(target, now);
      return (party.needsApproval = true);
    case "readmit":
      if (target.status === "member") return false;
      target.status = "member";
      return true;
    case "mute":
      target.isMuted = message.muted;
      return true;
    case "resetName":
      // It reaches their profile, so it is not for somebody who was here on another evening.
      if (!target.attends && now - target.seenAt >= PARTY_TIMING.eveningMs) return false;
      target.isNameFixed = false;
      nameMember(party, target, generateName(partyRandom(party)));
      return (target.isNameFixed = true);
    case "makeHost":
      return host.id === party.owner && makeHost(party, target);
  }
}

function makeHost(party: Party, member: Member | undefined): boolean {
  if (!member?.attends) return false;
  party.owner = member.id;
  return true;
}

function fromHost(party: Party, message: HostMessage, now: number): boolean {
  const tournament = party.activity === "tournament" ? party.tournament : undefined;
  switch (message.type) {
    case "lock":
      party.locked = message.locked;
      return true;
    case "hideCode":
      party.codeHidden = message.hidden;
      return true;
    case "approval":
      party.needsApproval = message.required;
      return true;
    case "audience":
      party.audiencePlays = message.plays;
      return true;
    case "activity":
      return chooseActivity(party, message.activity, now);
    case "callVote":
      callPoll(party, now);
      return true;
    case "feature":
      party.featured.picked = message.duel;
      return true;
    case "tournament": {
      const { format, teams, tempo, bots } = message;
      return startTournament(party, { format, teams, tempo, bots }, now);
    }
    case "pauseTournament":
      if (tournament) tournament.isPaused = message.paused;
      return !!tournament;
    case "substitute":
      return (
        !!tournament &&
        !!memberWithId(party, message.seat)?.attends &&
        substitute(tournament, message.place, message.seat)
      );
    case "correct":
      return !!tournament && correctResult(tournament, message.match, message.winner);
  }
}

export function applyPartyMessage(
  party: Party,
  { guestId, isMember }: Sender,
  message: PartyMessage,
  now: number,
): MessageRefusal | undefined {
  const verdict = (isDone: boolean) => (isDone ? undefined : "not-now");
  if (message.type === "predict") return verdict(predict(party, guestId, message));
  // Only the TV that opened the party: anybody who has the code can open another.
  if (message.type === "makeHost" && !isMember && guestId === party.screen)
    return verdict(makeHost(party, memberWithId(party, message.seat)));
  const member = isMember ? memberOfGuest(party, guestId) : undefined;
  if (!member?.attends) return "not-seated";
  if (isOneOf(MEMBER_MESSAGES, message)) return verdict(fromMember(party, member, message));
  if (member !== actingHost(party, now)) return "not-host";
  return verdict(
    isOneOf(TARGETED_MESSAGES, message)
      ? actOnMember(party, member, message, now)
      : fromHost(party, message, now),
  );
}
