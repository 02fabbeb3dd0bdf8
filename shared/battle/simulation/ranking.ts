import type { Enemy } from "../../combat/enemy.ts";
import type { Random } from "../../math/random.ts";
import { Battle } from "../auto-battle.ts";

export interface Rank {
  name: string;
  /** Shares from 0 to 1, where a draw counts for half. */
  winRate: number;
  /** Against each enemy, in the ranking's order. Null against itself. */
  against: (number | null)[];
}

export interface Ranking {
  /** How often each pair fought from each side. */
  fights: number;
  /** The most powerful first. */
  ranks: Rank[];
}

const SCORES = { PLAYER_WON: 1, DRAW: 1 / 2, FLED: 0, PLAYER_LOST: 0 };

/** Striking first is worth a lot, so every pair fights as often from either side. */
export function runRanking(enemies: readonly Enemy[], random: Random, fights: number): Ranking {
  function shareWonStrikingFirst(first: Enemy, second: Enemy): number {
    let score = 0;
    for (let fight = 0; fight < fights; fight++)
      score += SCORES[new Battle(first.clone(), second.clone(), { seed: random.seed() }).run().outcome];
    return score / fights;
  }
  const opening = enemies.map((first, row) =>
    enemies.map((second, column) => (row === column ? 0 : shareWonStrikingFirst(first, second))),
  );
  const share = (own: number, other: number) =>
    own === other ? null : ((opening[own]?.[other] ?? 0) + 1 - (opening[other]?.[own] ?? 0)) / 2;

  const order = enemies
    .map(({ name }, index) => {
      const total = enemies.reduce((sum, _, other) => sum + (share(index, other) ?? 0), 0);
      return { name, index, winRate: total / (enemies.length - 1) };
    })
    .sort((a, b) => b.winRate - a.winRate);
  return {
    fights,
    ranks: order.map(({ name, index, winRate }) => ({
      name,
      winRate,
      against: order.map((other) => share(index, other.index)),
    })),
  };
}
