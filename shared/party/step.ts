import { leaveTable, stepPoll } from "./activities.ts";
import { fillLineup } from "./bench.ts";
import { stepBreak } from "./breaks.ts";
import { expireMembers, isMemberPresent, isReadyToPlay } from "./members.ts";
import { isBotEntrant } from "./options.ts";
import { chooseFeatured, duelsOf, wantedRooms } from "./placement.ts";
import { awardPodium } from "./results.ts";
import { DESCENT, memberWithId, newKey, partyRandom, RAID, type Party } from "./state.ts";
import { stepTournament, type Venue } from "./tournament/schedule.ts";
import { playersOf, remainingEntrants } from "./tournament/state.ts";

/** The room has closed, or went down with its process. If it is still wanted, its match starts again in another. */
export function forgetRoom(party: Party, key: string, now: number): void {
  for (const byKey of [party.rooms, party.progress, party.predictions]) Reflect.deleteProperty(byKey, key);
  // The next room counts its rounds from 0.
  if ((key === RAID || key === DESCENT) && party.raid.rotatesAfterRound !== undefined)
    party.raid.rotatesAfterRound = -1;
  const match = party.tournament?.matches.find(({ room }) => room?.key === key);
  // A room that was only showing its result must not be opened again.
  if (match?.room?.closesAt !== undefined) delete match.room;
  else if (match?.room) match.room.openedAt = now;
}

function stepPartyTournament(party: Party, now: number, canOpenRooms: boolean): void {
  const { tournament } = party;
  if (party.activity !== "tournament" || !tournament) return;
  const venue: Venue = {
    now,
    isReady: (id) => isReadyToPlay(memberWithId(party, id), now),
    hasBegun: (key) => !canOpenRooms || (party.progress[key]?.stage ?? "table") !== "table",
    newKey: () => newKey(party),
    random: () => partyRandom(party),
  };
  // Or a bracket would play itself out over dinner, or once everybody has gone home.
  const people = remainingEntrants(tournament).filter((id) => !isBotEntrant(id));
  const present = people.filter((id) => isMemberPresent(memberWithId(party, id), now));
  const areMostAbsent = 2 * present.length < people.length;
  if (areMostAbsent && !tournament.areMostAbsent) tournament.isPaused = true;
  tournament.areMostAbsent = areMostAbsent;
  const isDeserted = !party.members.some(({ attends }) => attends);
  stepTournament(tournament, venue, tournament.isPaused || isDeserted || !canOpenRooms);
  awardPodium(party);
  // Whoever is next goes back to the hall, where they are told so.
  for (const match of tournament.matches.filter(({ calledAt }) => calledAt !== undefined))
    for (const id of playersOf(tournament, match)) delete memberWithId(party, id)?.watching;
}

/** Does whatever is due. Call it after every change, and at least once a second. */
export function stepParty(party: Party, now: number, canOpenRooms = true): void {
  expireMembers(party, now);
  stepBreak(party, now);
  stepPoll(party, now);
  fillLineup(party, now);
  for (const id of party.tables.flatMap(({ players }) => players))
    if (!memberWithId(party, id)?.attends) leaveTable(party, id);
  stepPartyTournament(party, now, canOpenRooms);
  chooseFeatured(party, now);

  const duels = duelsOf(party);
  for (const member of party.members) {
    const isPlaying = duels.some(({ players }) => players.includes(member.id));
    if (isPlaying || !duels.some(({ key }) => key === member.watching)) delete member.watching;
  }
  const wanted = wantedRooms(party);
  for (const key of Object.keys(party.rooms)) if (!wanted.includes(key)) forgetRoom(party, key, now);
}
