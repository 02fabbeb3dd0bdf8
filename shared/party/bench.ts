import { MAX_HEROES } from "../content/arena.ts";
import { ABSENCE_MS } from "../protocol/absence.ts";
import { attendingMembers } from "./members.ts";
import type { Member, Party } from "./state.ts";

/** Whoever has waited longest comes first, and whoever has fought longest without a break comes last. */
const byTurn = (a: Member, b: Member): number =>
  b.benchStreak - a.benchStreak || a.raidsTonight - b.raidsTonight || a.id - b.id;

const givesWay = ({ presence }: Member, now: number): boolean =>
  presence.isIdle === true || now - presence.presentAt >= ABSENCE_MS.silent.seatGivesWay;

/** Those who are not in the raid, in the order that they will come in. */
export const benchOf = (party: Party): Member[] =>
  attendingMembers(party)
    .filter(({ id }) => !party.raid.lineup.includes(id))
    .sort((a, b) => Number(a.sitsOut) - Number(b.sitsOut) || byTurn(a, b));

/** Free places are filled at once. A hero keeps theirs until the next rotation, unless long absent while another waits. */
export function fillLineup(party: Party, now: number): void {
  const { raid } = party;
  const rank = (member: Member) =>
    2 * Number(givesWay(member, now)) + Number(!raid.lineup.includes(member.id));
  const isSending = (member: Member) => member.id === party.owner && raid.lineup.includes(member.id);
  raid.lineup = attendingMembers(party)
    .filter(({ sitsOut }) => !sitsOut)
    // A host who is silent may be in another app, sending the invitation.
    .sort((a, b) => Number(isSending(b)) - Number(isSending(a)) || rank(a) - rank(b) || byTurn(a, b))
    .slice(0, MAX_HEROES)
    .map(({ id }) => id)
    .sort((a, b) => a - b);
}

export function countRaidTurn(party: Party, fought: readonly number[]): void {
  for (const member of attendingMembers(party)) {
    const hasFought = fought.includes(member.id);
    member.raidsTonight += Number(hasFought);
    member.benchStreak = hasFought
      ? Math.min(member.benchStreak, 0) - 1
      : Math.max(member.benchStreak, 0) + 1;
  }
}

export function rotateLineup(party: Party, now: number): void {
  party.raid.lineup = [];
  party.raid.rotatesAfterRound = undefined;
  fillLineup(party, now);
}
