import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../shared/math/random.ts";
import { PARTY_TIMING, POINTS, TOURNAMENT_FORMATS } from "../../../shared/party/options.ts";
import { duelsOf } from "../../../shared/party/placement.ts";
import { forgetRoom } from "../../../shared/party/step.ts";
import { storedParty, wakeParty } from "../../../shared/party/stored.ts";
import { podiumOf } from "../../../shared/party/tournament/ranking.ts";
import { MOST_REPLAYS } from "../../../shared/party/tournament/schedule.ts";
import { isTournamentOver, loserOf, playersOf } from "../../../shared/party/tournament/state.ts";
import { QUICK_KNOCKOUT } from "../../support/party-client.ts";
import { partyOf } from "./support.ts";

const { callMs, noShowMs, resultMs } = PARTY_TIMING;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function begun(count, options = {}, seed = 1) {
  const evening = partyOf(count, seed);
  expect(evening.send(0, "tournament", { ...QUICK_KNOCKOUT, ...options })).toBeUndefined();
  return evening;
}

/** The member who joined first wins each match, until `isDone`. */
function playOn(evening, isDone = () => isTournamentOver(evening.party.tournament)) {
  for (let step = 0; !isDone(); step++) {
    expect(step).toBeLessThan(500);
    evening.pass(callMs);
    for (const { key, players } of duelsOf(evening.party))
      evening.reportDuel(key, "over", {
        round: 1,
        winner: Math.min(...players),
        loser: Math.max(...players),
      });
  }
}

test("whatever befalls it, a tournament ends with one winner, nobody is in two matches, and each result counts once", () => {
  const seen = new Set();
  const evenings = fc.record({
    count: fc.integer({ min: 3, max: 16 }),
    format: fc.constantFrom(...TOURNAMENT_FORMATS),
    bots: fc.boolean(),
    seed: fc.nat(),
  });
  const holds = fc.property(evenings, ({ count, seed, ...options }) => {
    const random = new Random(seed);
    const evening = begun(count, options, seed);
    /** By room key. */
    const results = new Map();
    let arrived = count;

    function mishap() {
      const id = 1 + random.below(arrived - 1);
      const duel = random.pick(duelsOf(evening.party));
      const what = random.below(60);
      if (what < 3) evening.silent.add(id);
      else if (what < 6 && evening.silent.delete(id)) evening.arrive(id);
      else if (what === 6) evening.send(id, "sitOut", { out: random.chance(50) });
      else if (what === 7 && arrived < 20) {
        evening.arrive(arrived);
        if (!evening.send(arrived++, "enter")) seen.add("late");
      } else if (what === 8 && duel && !results.has(duel.key))
        forgetRoom(evening.party, duel.key, evening.now);
      else if (what === 9)
        evening.party = wakeParty(JSON.parse(JSON.stringify(storedParty(evening.party))), 5000, evening.now);
    }

    for (let step = 0; !isTournamentOver(evening.party.tournament); step++) {
      expect(step).toBeLessThan(3000);
      mishap();
      if (evening.party.tournament.isPaused) evening.send(0, "pauseTournament", { paused: false });
      evening.pass(4000);
      const { tournament } = evening.party;
      const busy = tournament.matches
        .filter(({ room, calledAt }) => room ?? calledAt)
        .flatMap((match) => playersOf(tournament, match));
      if (new Set(busy).size < busy.length) throw new Error(`Somebody is in two matches: ${busy}`);
      for (const { key, players } of duelsOf(evening.party)) {
        if (players.some((id) => evening.silent.has(id)) && !evening.party.progress[key]) continue;
        // A room gives every bot the same seat.
        const [winner, loser] = random.shuffled(players).map((id) => Math.max(id, -1));
        const isLate = tournament.matches.find(({ room }) => room?.key === key).room.closesAt !== undefined;
        if (!results.has(key) && !isLate && random.chance(60))
          results.set(key, random.chance(15) ? { round: 1 } : { round: 1, winner, loser });
        evening.reportDuel(key, results.has(key) ? "over" : "battle", results.get(key));
      }
    }

    const { tournament, members } = evening.party;
    const { matches, entrants, format } = tournament;
    const podium = podiumOf(tournament);
    expect(podium[0]).toHaveLength(1);
    const decided = [...results.values()].filter(({ winner }) => winner !== undefined);
    expect(matches.filter(({ result }) => result.by === "duel")).toHaveLength(decided.length);
    for (const { id, points } of members) {
      const earned = sum(
        decided.map(({ winner, loser }) => (winner === id ? POINTS.win : loser === id ? POINTS.loss : 0)),
      );
      expect(points.total).toBe(earned + (POINTS.podium[podium.findIndex((step) => step.includes(id))] ?? 0));
    }
    if (format === "knockout") expect(new Set(matches.map(loserOf)).size).toBe(entrants.length - 1);
    else
      expect(new Set(matches.map(({ sides }) => sides.toSorted().join())).size).toBe(
        (entrants.length * (entrants.length - 1)) / 2,
      );
    for (const { result, replays } of matches) seen.add(replays > 0 ? "replayed" : result.by);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
  expect([...seen].sort()).toEqual(["bye", "duel", "late", "lot", "no-show", "replayed"]);
});

test("it takes three, or bots, and byes go to those with the most points", () => {
  const pair = partyOf(2);
  expect(pair.send(0, "tournament", QUICK_KNOCKOUT)).toBe("not-now");
  expect(begun(2, { bots: true }).party.tournament.entrants.toSorted()).toEqual([-1, -2, 0, 1]);

  const evening = partyOf(3);
  evening.party.members[2].points.tonight = 5;
  evening.send(0, "tournament", QUICK_KNOCKOUT);
  const { tournament } = evening.party;
  expect(playersOf(tournament, tournament.matches.at(-1))).toEqual([2, null]);
});

test("the matches of a round run at once", () => {
  const evening = begun(16);
  evening.pass(callMs);
  expect(duelsOf(evening.party)).toHaveLength(8);
});

test("a no-show is waited for, can still come, and is then out", () => {
  for (const comes of [true, false]) {
    const evening = begun(4);
    const { tournament } = evening.party;
    const match = tournament.matches.find((each) => playersOf(tournament, each).includes(3));
    evening.send(3, "sitOut", { out: true });
    evening.pass(noShowMs - 1);
    expect([match.result, match.room]).toEqual([undefined, undefined]);
    if (comes) evening.send(3, "sitOut", { out: false });
    evening.pass(1);
    expect([match.result?.by, !!match.room]).toEqual(comes ? [undefined, true] : ["no-show", false]);
  }
});

test("a draw is played again, but not for ever", () => {
  const evening = begun(3);
  const match = evening.party.tournament.matches[1];
  for (let draws = 0; draws <= MOST_REPLAYS; draws++) {
    evening.pass(callMs);
    expect(match.result).toBeUndefined();
    evening.reportDuel(match.room.key, "over", { round: 1 });
    evening.pass(resultMs);
  }
  evening.pass(callMs);
  expect(match.result.by).toBe("lot");
});

test("a match whose room is lost is played again, unless it was over", () => {
  const evening = begun(4);
  evening.pass(callMs);
  const [over, cut] = duelsOf(evening.party);
  evening.reportDuel(over.key, "over", { round: 1, winner: over.players[0], loser: over.players[1] });
  for (const { key } of [over, cut]) forgetRoom(evening.party, key, evening.now);
  expect(duelsOf(evening.party)).toEqual([cut]);
});

test("a correction has the matches that rest on it played again, and takes back the podium's points", () => {
  const evening = begun(4);
  playOn(evening);
  const { tournament, members } = evening.party;
  expect([podiumOf(tournament)[0], members[0].points.total]).toEqual([
    [0],
    2 * POINTS.win + POINTS.podium[0],
  ]);
  const index = tournament.matches.findIndex((match) => playersOf(tournament, match).includes(0));
  evening.send(0, "correct", { match: index, winner: 1 - tournament.matches[index].result.winner });
  expect([podiumOf(tournament), members[0].points.total]).toEqual([[], 2 * POINTS.win]);
  playOn(evening);
  expect(podiumOf(tournament)[0]).toEqual([1]);
});

test("a substitute takes a place between its matches, and not one that is out or being played", () => {
  const evening = begun(4);
  const { tournament } = evening.party;
  evening.arrive(4);
  const substitute = (id) =>
    evening.send(0, "substitute", { place: tournament.entrants.indexOf(id), seat: 4 });
  evening.pass(callMs);
  expect(substitute(0)).toBe("not-now");
  playOn(evening, () => tournament.matches[0].result);
  evening.pass(resultMs);
  expect([substitute(3), substitute(0), tournament.entrants.includes(4)]).toEqual([
    "not-now",
    undefined,
    true,
  ]);
});

test("it pauses when most phones go dark, though one stays awake, and the host can go on without them", () => {
  const evening = begun(8);
  const { tournament } = evening.party;
  evening.silent = new Set([1, 2, 3, 4, 5, 6, 7]);
  const wait = () => Array.from({ length: 300 }, () => evening.pass(1000));
  wait();
  expect([tournament.isPaused, tournament.matches.filter(({ result }) => result)]).toEqual([true, []]);
  evening.send(0, "pauseTournament", { paused: false });
  wait();
  expect(podiumOf(tournament)[0]).toEqual([0]);
});

test("it waits while the party raids, while it is paused, and once everybody has gone", () => {
  const evening = begun(4);
  const before = JSON.stringify(evening.party.tournament.matches.map(({ sides, result }) => [sides, result]));
  const wait = () => [1, 2, 3].forEach(() => evening.pass(10 * noShowMs));
  evening.send(0, "activity", { activity: "raid" });
  wait();
  evening.send(0, "activity", { activity: "tournament" });
  evening.send(0, "pauseTournament", { paused: true });
  wait();
  evening.send(0, "pauseTournament", { paused: false });
  evening.silent = new Set([0, 1, 2, 3]);
  wait();
  expect(JSON.stringify(evening.party.tournament.matches.map(({ sides, result }) => [sides, result]))).toBe(
    before,
  );
});
