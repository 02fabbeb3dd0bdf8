import { rate } from "openskill";
import { expect, test } from "vitest";
import { standingAfterRatedGame } from "../../server/store/rating-update.ts";
import { INITIAL_RATING_STATE, placementGamesLeft } from "../../shared/duel/rating.ts";
import { Random } from "../../shared/math/random.ts";

const SEEDS = 10;
const PLAYERS = { inAll: 300, atOnce: 30 };

/** Release 0.1.0 took every result at face value. */
const releasedAfter = (own, other, hasWon) =>
  rate([[own], [other]], { beta: 120, tau: 8, rank: hasWon ? [1, 2] : [2, 1] })[0][0];

/** Players come, play a skewed number of games and go. Both rules rate the same games. */
function season(seed, medianGames) {
  const random = new Random(seed);
  const share = () => (random.below(1e6) + 0.5) / 1e6;
  const normal = () => Math.sqrt(-2 * Math.log(share())) * Math.cos(2 * Math.PI * share());
  const arrival = () => ({
    skill: 1000 + 150 * normal(),
    wants: Math.ceil(medianGames * Math.exp(1.2 * normal())),
    games: 0,
    standing: INITIAL_RATING_STATE,
    released: { mu: 1000, sigma: 150 },
  });
  const all = Array.from({ length: PLAYERS.atOnce }, arrival);
  const present = [...all];
  while (all.length < PLAYERS.inAll) {
    const first = random.pick(present);
    const gap = (other) => Math.abs(other.released.mu - first.released.mu);
    const queue = [1, 2, 3].map(() => random.pick(present.filter((other) => other !== first)));
    const pair = [first, queue.sort((a, b) => gap(a) - gap(b))[0]];
    // One game in twelve is left before it is a fight, and half of those by whoever's phone rang.
    const fightSeconds = random.below(12) === 0 ? 0 : random.between(45, 150);
    const [a, b] = pair.map(({ skill }) => skill + 120 * normal());
    const winner = fightSeconds === 0 && random.chance(50) ? random.below(2) : Number(b > a);
    const before = pair.map((player) => ({ ...player }));
    for (const [side, player] of pair.entries()) {
      const [other, hasWon] = [before[1 - side], side === winner];
      const game = { outcome: hasWon ? "won" : "lost", fightSeconds, repeats: 0 };
      player.standing = standingAfterRatedGame(player.standing, other.standing, game).standing;
      player.released = releasedAfter(player.released, other.released, hasWon);
      if (++player.games === player.wants) all.push((present[present.indexOf(player)] = arrival()));
    }
  }
  return all;
}

/** The percentage of pairs in which the better player has the higher rating. */
function inOrder(players, rule) {
  const pairs = players.flatMap((a) =>
    players.filter((b) => a.skill > b.skill).map((b) => a[rule].mu > b[rule].mu),
  );
  return (100 * pairs.filter(Boolean).length) / pairs.length;
}

test.each([7, 20])(
  "with a median of %i games each, a ladder is sorted as well as release 0.1.0 sorted it",
  (games) => {
    const figures = { now: 0, released: 0, releasedOnTheSamePlayers: 0, placed: 0, releasedPlaced: 0 };
    for (let seed = 0; seed < SEEDS; seed++) {
      const all = season(seed, games);
      const placed = all.filter(({ standing }) => placementGamesLeft(standing) === 0);
      const releasedPlaced = all.filter((player) => player.games >= 5);
      figures.now += inOrder(placed, "standing") / SEEDS;
      figures.released += inOrder(releasedPlaced, "released") / SEEDS;
      figures.releasedOnTheSamePlayers += inOrder(placed, "released") / SEEDS;
      figures.placed += placed.length / SEEDS;
      figures.releasedPlaced += releasedPlaced.length / SEEDS;
    }
    console.log(`A median of ${games} games:`, figures);
    expect(figures.now).toBeGreaterThan(figures.released);
    // A shorter ladder is easier to sort, so it must hold up on the same players too.
    expect(figures.now).toBeGreaterThan(figures.releasedOnTheSamePlayers - 0.5);
    expect(figures.placed).toBeGreaterThan(0.65 * figures.releasedPlaced);
  },
);
