// What a party makes of its rooms' reports: points, head-to-head wins, best attempts and the bracket.

import type { DifficultyName } from "../content/difficulties.ts";
import { countRaidTurn, rotateLineup } from "./bench.ts";
import { POINTS, PREDICTIONS_CLOSE_AT_TURN } from "./options.ts";
import { duelsOf } from "./placement.ts";
import {
  DESCENT,
  memberOfGuest,
  memberWithId,
  RAID,
  type BestAttempt,
  type DuelProgress,
  type Member,
  type Party,
} from "./state.ts";
import { podiumOf } from "./tournament/ranking.ts";
import { endMatch } from "./tournament/schedule.ts";
import { playersOf, winnerOf } from "./tournament/state.ts";

/** Hosts' bosses come and go, and the party's record must not grow for ever. */
const MOST_BESTS = 60;

export interface RaidReport {
  kind: "raid";
  round: number;
  boss: string;
  difficulty: DifficultyName;
  /** The room's latest. `seats` are those who took part. */
  result?: BestAttempt & { round: number; seats: number[] };
}

export interface DescentReport extends Pick<Party["descent"], "choice" | "checkpoint"> {
  kind: "descent";
  /** Counts the room's runs. */
  round: number;
  /** Its latest run that is over. */
  result?: { round: number; seats: number[]; depth: number };
}

export interface DuelReport extends DuelProgress {
  kind: "duel";
  /** The room's latest, once its last turn has been shown. It has no winner if it was drawn or called off. */
  result?: { round: number; winner?: number; loser?: number };
}

export type GameReport = RaidReport | DescentReport | DuelReport;

function addPoints(member: Member | undefined, points: number): void {
  if (!member) return;
  // A podium from an earlier evening may be taken back.
  member.points.tonight = Math.max(0, member.points.tonight + points);
  member.points.total += points;
}

/** True once for each of a room's results, however often it is reported. */
function isNewResult(party: Party, key: string, { round }: { round: number }): boolean {
  const room = party.rooms[key];
  if (!room || round <= room.counted) return false;
  room.counted = round;
  return (party.hasPlayed = true);
}

function keepIfBest(party: Party, attempt: BestAttempt): void {
  const best = party.bests.find(
    ({ boss, difficulty }) => boss === attempt.boss && difficulty === attempt.difficulty,
  );
  if (best && (attempt.bossPercent - best.bossPercent || attempt.ms - best.ms) >= 0) return;
  party.bests = [...party.bests.filter((other) => other !== best), attempt].slice(-MOST_BESTS);
}

function takeRaidReport(party: Party, { round, boss, difficulty, result }: RaidReport, now: number): void {
  const { raid } = party;
  Object.assign(raid, { boss, difficulty });
  if (result && isNewResult(party, RAID, result)) {
    const { seats, round: fought, ...attempt } = result;
    for (const id of seats)
      addPoints(memberWithId(party, id), attempt.bossPercent === 0 ? POINTS.win : POINTS.loss);
    keepIfBest(party, attempt);
    countRaidTurn(party, seats);
    raid.rotatesAfterRound = fought;
  }
  if (round > (raid.rotatesAfterRound ?? Infinity)) rotateLineup(party, now);
}

/** A run counts as one turn in the arena, and is worth a win for each boss beaten. */
function takeDescentReport(
  party: Party,
  { round, choice, checkpoint, result }: DescentReport,
  now: number,
): void {
  const { raid } = party;
  party.descent = { choice, checkpoint };
  party.hasPlayed ||= checkpoint !== undefined;
  if (result && isNewResult(party, DESCENT, result)) {
    for (const id of result.seats)
      addPoints(memberWithId(party, id), result.depth * POINTS.win || POINTS.loss);
    countRaidTurn(party, result.seats);
    raid.rotatesAfterRound = result.round;
  }
  if (round > (raid.rotatesAfterRound ?? Infinity)) rotateLineup(party, now);
}

function takeDuelReport(party: Party, key: string, report: DuelReport, now: number): void {
  const { round, stage, turn, standing, result } = report;
  party.progress[key] = { round, stage, turn, standing };
  if (!result || !isNewResult(party, key, result)) return;
  const [winner, loser] = [memberWithId(party, result.winner), memberWithId(party, result.loser)];
  addPoints(winner, POINTS.win);
  addPoints(loser, POINTS.loss);
  if (winner && loser) winner.wins[loser.id] = (winner.wins[loser.id] ?? 0) + 1;

  const players = duelsOf(party).find((duel) => duel.key === key)?.players ?? [];
  // A bot's seat is not its id in the bracket.
  const winnerId = winner?.id ?? (loser && players.find((id) => id !== loser.id));
  for (const [guestId, id] of Object.entries(party.predictions[key] ?? {}))
    if (id === winnerId) addPoints(memberOfGuest(party, guestId), POINTS.prediction);
  Reflect.deleteProperty(party.predictions, key);

  const { tournament } = party;
  const match = tournament?.matches.find(({ room }) => room?.key === key);
  if (!tournament || !match) return;
  const side = playersOf(tournament, match).indexOf(winnerId ?? null);
  endMatch(tournament, match, side === 0 || side === 1 ? side : undefined, now);
}

export function takeReport(party: Party, key: string, report: GameReport, now: number): void {
  if (report.kind === "raid") takeRaidReport(party, report, now);
  else if (report.kind === "descent") takeDescentReport(party, report, now);
  else takeDuelReport(party, key, report, now);
}

export function takesPredictions({ audiencePlays, progress, rooms }: Party, key: string): boolean {
  const duel = progress[key];
  const isCounted = duel?.round === rooms[key]?.counted;
  return audiencePlays && duel?.stage === "battle" && duel.turn < PREDICTIONS_CLOSE_AT_TURN && !isCounted;
}

/** The podium's points follow the bracket, so that a correction moves them. */
export function awardPodium(party: Party): void {
  const { tournament } = party;
  if (!tournament) return;
  const podium = podiumOf(tournament);
  if (podium.join("|") === tournament.awarded.join("|")) return;
  for (const [step, points] of POINTS.podium.entries()) {
    for (const id of tournament.awarded[step] ?? []) addPoints(memberWithId(party, id), -points);
    for (const id of podium[step] ?? []) addPoints(memberWithId(party, id), points);
  }
  tournament.awarded = podium;
}

/** The tournament's winner, until their profile has been told. They must have won a duel in it, and not only been given one. */
export function unrecordedChampion(party: Party): Member | undefined {
  const { tournament } = party;
  const [id] = tournament?.awarded[0] ?? [];
  if (!tournament || id === tournament.recordedChampion) return undefined;
  const place = tournament.entrants.indexOf(id ?? null);
  const hasFought = tournament.matches.some(
    (match) => match.result?.by === "duel" && winnerOf(match) === place,
  );
  return hasFought ? memberWithId(party, id) : undefined;
}
