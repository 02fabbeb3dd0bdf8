import { benchOf } from "./bench.ts";
import { actingHost, isMemberPresent } from "./members.ts";
import { duelsOf, type PartyDuel } from "./placement.ts";
import { pollView, type PollView } from "./poll.ts";
import type { Activity } from "./options.ts";
import { takesPredictions } from "./results.ts";
import type { BestAttempt, DuelProgress, Member, Party } from "./state.ts";
import type { Tournament } from "./tournament/state.ts";

export interface MemberView extends Pick<
  Member,
  "id" | "name" | "isNameFixed" | "sitsOut" | "isMuted" | "points"
> {
  /** Those who are `here` or `away` hold a place. One who is `gone` can come back. */
  status: "here" | "away" | "gone" | "waiting" | "removed";
}

export interface DuelCard extends PartyDuel {
  progress?: DuelProgress;
  takesPredictions: boolean;
  /** How many expect each of the players to win. */
  backers: number[];
}

type Settings = Pick<
  Party,
  "activity" | "locked" | "codeHidden" | "needsApproval" | "audiencePlays" | "tournamentOptions"
>;

/** All that members and spectators see of a party. It has no code and no guest id. Each part travels as JSON of its own. */
export interface PartyView {
  settings: Settings & {
    /** Member ids, or −1. */
    host: number;
    owner: number;
    /** False once the server has refused to store it. */
    isKept: boolean;
  };
  members: MemberView[];
  /** Duels won, by the winner's id and then the loser's. */
  wins: Partial<Record<string, Member["wins"]>>;
  raid: { lineup: number[]; bench: number[] };
  poll: PollView<Activity> | null;
  duels: DuelCard[];
  featured: { key?: string; picked?: string };
  tournament: Tournament | null;
  bests: BestAttempt[];
}

function memberView(member: Member, now: number): MemberView {
  const { id, name, isNameFixed, sitsOut, isMuted, points, attends } = member;
  const whereabouts = isMemberPresent(member, now) ? "here" : attends ? "away" : "gone";
  const status = member.status === "member" ? whereabouts : member.status;
  return { id, name, isNameFixed, status, sitsOut, isMuted, points };
}

function duelCard(party: Party, { key, players }: PartyDuel): DuelCard {
  const backed = Object.values(party.predictions[key] ?? {});
  return {
    key,
    players,
    progress: party.progress[key],
    takesPredictions: takesPredictions(party, key),
    backers: players.map((id) => backed.filter((other) => other === id).length),
  };
}

export function viewOfParty(party: Party, now: number, isKept = true): PartyView {
  const { activity, locked, codeHidden, needsApproval, audiencePlays, tournamentOptions } = party;
  const [host, owner] = [actingHost(party, now)?.id ?? -1, party.owner ?? -1];
  return {
    settings: {
      activity,
      locked,
      codeHidden,
      needsApproval,
      audiencePlays,
      tournamentOptions,
      host,
      owner,
      isKept,
    },
    members: party.members.map((member) => memberView(member, now)),
    wins: Object.fromEntries(party.members.map(({ id, wins }) => [id, wins])),
    raid: { lineup: party.raid.lineup, bench: benchOf(party).map(({ id }) => id) },
    poll: party.poll ? pollView(party.poll) : null,
    duels: duelsOf(party).map((duel) => duelCard(party, duel)),
    featured: { key: party.featured.key, picked: party.featured.picked },
    tournament: party.tournament ?? null,
    bests: party.bests,
  };
}
