import { BOT_NAMES } from "../content/name-generator.ts";
import { ABSENCE_MS } from "../protocol/absence.ts";
import { SEAT_GRACE_MS } from "../protocol/limits.ts";
import { distinctName } from "../protocol/player-name.ts";
import type { RequestRefusal } from "../protocol/refusals.ts";
import { PARTY_SIZE } from "./options.ts";
import { memberOfGuest, memberWithId, type Member, type Party } from "./state.ts";

export interface Arrival {
  guestId: string;
  name: string;
  visit: string;
  /** They ask only for the place that this visit already has. */
  resume: boolean;
}

export const attendingMembers = (party: Party): Member[] => party.members.filter(({ attends }) => attends);

export const isMemberPresent = (member: Member | undefined, now: number): boolean =>
  member !== undefined && member.attends && now - member.presence.presentAt < ABSENCE_MS.silent.absent;

/** Present, and willing to be given a match. */
export const isReadyToPlay = (member: Member | undefined, now: number): boolean =>
  isMemberPresent(member, now) && !member?.sitsOut;

const arrivalOf = ({ presence }: Member): number => presence.arrivedAt ?? Number.MAX_SAFE_INTEGER;

/** The owner, or while they are absent the first to have arrived of those who are present. */
export function actingHost(party: Party, now: number): Member | undefined {
  const owner = memberWithId(party, party.owner);
  const candidates = [
    ...(owner ? [owner] : []),
    ...[...party.members].sort((a, b) => arrivalOf(a) - arrivalOf(b)),
  ];
  return (
    candidates.find((member) => isMemberPresent(member, now)) ??
    candidates.find(({ attends }) => attends) ??
    owner
  );
}

export function nameMember(party: Party, member: Member, ownName: string): void {
  if (member.isNameFixed || ownName === member.ownName) return;
  const others = party.members.filter((other) => other !== member).map(({ name }) => name);
  member.ownName = ownName;
  member.name = distinctName(ownName, [...others, ...BOT_NAMES]);
}

export function leaveParty(member: Member, now: number): void {
  Object.assign(member, { attends: false, seenAt: now, watching: undefined });
}

/** Their results in others' standings go too. A bracket keeps their place, with no name. */
export function forgetMember(party: Party, id: number): void {
  party.members = party.members.filter((member) => member.id !== id);
  for (const { wins } of party.members) Reflect.deleteProperty(wins, id);
  if (party.owner === id) party.owner = party.members.find(({ status }) => status === "member")?.id;
}

function forgetLongestGone(party: Party): void {
  const isNeeded = ({ id, attends }: Member) =>
    attends || id === party.owner || party.tournament?.entrants.includes(id);
  const [gone] = party.members.filter((member) => !isNeeded(member)).sort((a, b) => a.seenAt - b.seenAt);
  if (gone) forgetMember(party, gone.id);
}

function addMember(party: Party, { guestId, name }: Arrival, now: number): Member {
  if (party.members.length >= PARTY_SIZE.remembered) forgetLongestGone(party);
  const member: Member = {
    id: party.made.members++,
    guestId,
    name: "",
    ownName: "",
    isNameFixed: false,
    status: party.needsApproval ? "waiting" : "member",
    attends: false,
    seenAt: now,
    sitsOut: false,
    isMuted: false,
    benchStreak: 0,
    raidsTonight: 0,
    points: { tonight: 0, total: 0 },
    wins: {},
    presence: { connectedAt: now, presentAt: now },
  };
  party.members.push(member);
  nameMember(party, member, name);
  return member;
}

function refusalFor(party: Party, known: Member | undefined, arrival: Arrival): RequestRefusal | undefined {
  const { visit = arrival.visit } = known?.presence ?? {};
  if (known?.status === "removed") return "removed";
  // Or two tabs would take the place from each other for ever.
  if (known?.attends) return arrival.resume && visit !== arrival.visit ? "other-tab" : undefined;
  if (arrival.resume) return "seat-expired";
  if (party.locked && known?.status !== "member") return "locked";
  if (attendingMembers(party).length >= PARTY_SIZE.attending) return "full";
  const waiting = party.members.filter(({ status }) => status === "waiting");
  return !known && party.needsApproval && waiting.length >= PARTY_SIZE.waiting ? "full" : undefined;
}

/** Somebody who must wait for the host's approval is listed for as long as they keep asking. */
export function admitMember(party: Party, arrival: Arrival, now: number): Member | RequestRefusal {
  const known = memberOfGuest(party, arrival.guestId);
  const refusal = refusalFor(party, known, arrival);
  if (refusal) return refusal;
  const member = known ?? addMember(party, arrival, now);
  const { arrivedAt } = member.attends ? member.presence : {};
  member.presence = { visit: arrival.visit, arrivedAt, connectedAt: now, presentAt: now };
  if (member.status === "waiting" && party.needsApproval) return "awaiting-approval";
  if (!member.attends) Object.assign(member, { status: "member", attends: true, seenAt: now });
  party.owner ??= member.id;
  return member;
}

export const hasExpired = ({ presence }: Member, now: number): boolean =>
  now - presence.connectedAt >= SEAT_GRACE_MS;

export function expireMembers(party: Party, now: number): void {
  for (const member of party.members) {
    const goneMs = now - member.presence.connectedAt;
    if (member.attends && hasExpired(member, now)) leaveParty(member, now);
    if (member.status === "waiting" && goneMs >= ABSENCE_MS.silent.absent) forgetMember(party, member.id);
  }
}
