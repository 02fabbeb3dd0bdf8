import { hasExpired, leaveParty } from "../../../shared/party/members.ts";
import { placeOf } from "../../../shared/party/placement.ts";
import { memberWithId, type Member, type Party } from "../../../shared/party/state.ts";
import type { Dismissal, Occupant, RoomReport } from "../common/party-sync.ts";

/** After a restart, any visit is theirs. */
const isCurrentVisit = ({ presence }: Member, visit: string): boolean => (presence.visit ?? visit) === visit;

export function leaveIfCurrent(member: Member | undefined, visit: string, now: number): void {
  if (member?.attends && isCurrentVisit(member, visit)) leaveParty(member, now);
}

export function notePresence(party: Party, { occupants, left }: RoomReport, now: number): void {
  for (const { member: id, visit, isConnected, silentMs, isIdle } of occupants) {
    const member = memberWithId(party, id);
    if (!member?.attends || !isCurrentVisit(member, visit)) continue;
    const { presence } = member;
    presence.visit = visit;
    presence.isIdle = isIdle;
    presence.presentAt = Math.max(presence.presentAt, now - silentMs);
    if (!isConnected) continue;
    presence.connectedAt = now;
    presence.arrivedAt ??= now;
  }
  for (const { member, visit } of left) leaveIfCurrent(memberWithId(party, member), visit, now);
}

/** Why somebody must leave the room with this key, if they must. */
export function dismissalOf(party: Party, key: string, occupant: Occupant): Dismissal | undefined {
  const member = memberWithId(party, occupant.member);
  if (!member) return "seat-expired";
  if (member.status === "removed") return "removed";
  if (!member.attends) return hasExpired(member, member.seenAt) ? "seat-expired" : "left";
  const place = placeOf(party, member);
  const isInPlace = place.key === key && place.isSeated === occupant.isSeated;
  // A seat passes from one tab to the next by itself. To free it meanwhile would forfeit a duel.
  if (isInPlace && occupant.isSeated) return undefined;
  if (!isCurrentVisit(member, occupant.visit)) return "other-tab";
  return isInPlace ? undefined : "moved";
}
