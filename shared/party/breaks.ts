import { PARTY_TIMING } from "./options.ts";
import type { Party } from "./state.ts";

/** What changes once no member has been there for a while, whether the party was stored or a TV kept it open. */
export function stepBreak(party: Party, now: number): void {
  const members = party.members.filter(({ status }) => status === "member");
  if (members.some(({ attends }) => attends)) return;
  const breakMs = now - Math.max(...members.map(({ seenAt }) => seenAt));
  if (breakMs < PARTY_TIMING.breakMs) return;
  if (party.tournament) party.tournament.isPaused = true;
  // It would have only the first to come back.
  if (party.activity === "brawl") party.activity = "raid";
  if (breakMs < PARTY_TIMING.eveningMs) return;
  delete party.descent.checkpoint;
  for (const member of party.members) {
    Object.assign(member, { sitsOut: false, isNameFixed: false, benchStreak: 0, raidsTonight: 0 });
    member.points.tonight = 0;
  }
}
