import { ROSTER_LIMITS } from "../brawl/fighter.ts";
import { rotateLineup } from "./bench.ts";
import { attendingMembers, isReadyToPlay } from "./members.ts";
import {
  ACTIVITIES,
  hasLineup,
  PARTY_TIMING,
  TOURNAMENT_SIZE,
  type Activity,
  type TournamentOptions,
} from "./options.ts";
import { pollWinner } from "./poll.ts";
import { newKey, partyRandom, type Member, type Party } from "./state.ts";
import { createTournament } from "./tournament/bracket.ts";
import { isTournamentOver } from "./tournament/state.ts";

/** Whatever was being played is cut short. A tournament's matches are played again when it resumes. */
function switchTo(party: Party, activity: Activity): void {
  Object.assign(party, { activity, poll: undefined, tables: [], featured: { noneUntil: 0 } });
  // Or a party could step out of a fight that it is losing, and try it again.
  delete party.descent.checkpoint;
  for (const match of party.tournament?.matches ?? []) {
    delete match.room;
    delete match.calledAt;
  }
}

/** Entrants are seeded by tonight's points. Says whether there were enough of them. */
export function startTournament(party: Party, options: TournamentOptions, now: number): boolean {
  const ready = partyRandom(party).shuffled(party.members.filter((member) => isReadyToPlay(member, now)));
  const seeded = ready.slice(0, TOURNAMENT_SIZE.most).sort((a, b) => b.points.tonight - a.points.tonight);
  const tournament = createTournament(
    seeded.map(({ id }) => id),
    options,
  );
  if (!tournament) return false;
  switchTo(party, "tournament");
  Object.assign(party, { tournament, tournamentOptions: options });
  return true;
}

const isPossible = (party: Party, activity: Activity): boolean =>
  activity !== "brawl" || attendingMembers(party).length >= ROSTER_LIMITS.fewestFighters;

/** An unfinished tournament resumes, and a brawl is always a new one. Says whether it was possible. */
export function chooseActivity(party: Party, activity: Activity, now: number): boolean {
  if (!isPossible(party, activity)) return false;
  const { tournament, tournamentOptions } = party;
  party.poll = undefined;
  if (activity === "tournament") {
    if (!tournament || isTournamentOver(tournament))
      return [tournamentOptions, { ...tournamentOptions, bots: true }].some((options) =>
        startTournament(party, options, now),
      );
    tournament.isPaused = false;
  }
  if (activity === "brawl") party.brawlKey = newKey(party);
  if (activity === party.activity) return true;
  switchTo(party, activity);
  if (hasLineup(activity)) rotateLineup(party, now);
  return true;
}

export function callPoll(party: Party, now: number): void {
  const options = ACTIVITIES.filter((activity) => isPossible(party, activity));
  party.poll ??= { id: newKey(party), options, endsAt: now + PARTY_TIMING.pollMs, votes: {} };
}

/** It ends early once everybody has voted. */
export function stepPoll(party: Party, now: number): void {
  const { poll } = party;
  if (!poll) return;
  if (now < poll.endsAt && attendingMembers(party).some(({ guestId }) => !(guestId in poll.votes))) return;
  const activity = pollWinner(poll, partyRandom(party));
  party.poll = undefined;
  if (activity) chooseActivity(party, activity, now);
}

export function leaveTable(party: Party, id: number): void {
  for (const table of party.tables) table.players = table.players.filter((other) => other !== id);
  party.tables = party.tables.filter(({ players }) => players.length > 0);
}

export function openTable(party: Party, member: Member): void {
  leaveTable(party, member.id);
  party.tables.push({ ...party.tableRules, key: newKey(party), players: [member.id] });
}

/** At that table, or else at any that has a free seat. Says whether they now sit at one. */
export function sitAtTable(party: Party, { id }: Member, key?: string): boolean {
  if (party.tables.some(({ players }) => players.includes(id))) return true;
  const table = party.tables.find((each) => each.players.length < 2 && (key ?? each.key) === each.key);
  table?.players.push(id);
  return table !== undefined;
}

/** Two friends need no hall: whoever comes first gets a table, and the other its free seat. */
export function seatArrival(party: Party, member: Member): void {
  if (party.activity !== "duels" || sitAtTable(party, member)) return;
  if (attendingMembers(party).length === 1) openTable(party, member);
}
