import { expect, test } from "vitest";
import { AI_STRATEGIES, runStrategy } from "../../../shared/battle/ai/index.ts";
import { isWaitingForSide } from "../../../shared/battle/engine.ts";
import { SIDES } from "../../../shared/battle/fighter.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import { DUEL_TIMING } from "../../../shared/duel/formats.ts";
import { DUEL_POLICIES } from "../../../shared/duel/policy.ts";
import { DEFAULT_TEAM } from "../../../shared/duel/presets.ts";
import { submitDuelChoices } from "../../../shared/duel/round.ts";
import { seatDuellist } from "../../../shared/duel/seating.ts";
import { createDuel } from "../../../shared/duel/state.ts";
import { Random } from "../../../shared/math/random.ts";
import { duelsOf } from "../../../shared/party/placement.ts";
import { isTournamentOver } from "../../../shared/party/tournament/state.ts";
import { nthHeroLook } from "../../../shared/raid/party.ts";
import { QUICK_KNOCKOUT } from "../../support/party-client.ts";
import { partyOf } from "./support.ts";

/** Each player watches the turn play out, thinks for anything from 2 s to nearly all their time, and chooses as the normal bot would. */
function quickDuel(seats, random) {
  const duel = createDuel(
    { policy: DUEL_POLICIES["quick-tournament"], format: "singles", teams: "random", seed: random.seed() },
    0,
  );
  for (const seat of seats)
    seatDuellist(duel, seat, { name: "", look: nthHeroLook(seat), team: DEFAULT_TEAM }, 0);
  const { battle } = duel.currentRound;
  let now = 0;
  while (!duel.ending) {
    const sides = SIDES.filter((side) => isWaitingForSide(battle, side));
    now =
      duel.deadline -
      DUEL_TIMING.quickChoiceMs +
      Math.max(...sides.map(() => random.between(2000, DUEL_TIMING.quickChoiceMs - 1000)));
    for (const side of sides)
      submitDuelChoices(
        duel,
        seats[side],
        duel.step,
        runStrategy(AI_STRATEGIES.normal, battleViewFor(battle, side), random),
        now,
      );
  }
  const { winner } = duel.ending;
  return { ms: now, result: { round: 1, winner: seats[winner], loser: seats[1 - winner] } };
}

test("a quick knockout of eight takes about a quarter of an hour", () => {
  const minutes = Array.from({ length: 21 }, (_, seed) => {
    const [evening, random, ends] = [partyOf(8, seed), new Random(seed), new Map()];
    evening.send(0, "tournament", QUICK_KNOCKOUT);
    while (!isTournamentOver(evening.party.tournament)) {
      evening.pass(1000);
      for (const { key, players } of duelsOf(evening.party)) {
        if (!ends.has(key)) ends.set(key, { ...quickDuel(players, random), since: evening.now });
        const { ms, since, result } = ends.get(key);
        evening.reportDuel(key, "battle", evening.now - since >= ms ? result : undefined);
      }
    }
    return evening.now / 60_000;
  }).sort((a, b) => a - b);
  console.log(
    `minutes: ${[0, 10, 20].map((rank) => minutes[rank].toFixed(1)).join(", ")} (least, median, most)`,
  );
  expect(Math.abs(minutes[10] - 15)).toBeLessThan(3);
});
