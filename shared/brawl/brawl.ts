import { Random } from "../math/random.ts";
import type { BrawlFighter } from "./fighter.ts";
import { attackerWins } from "./matchups.ts";

/** A fighter and its results so far. */
export interface BrawlContender {
  /** Its place in the roster, from 0. Two may share a name. */
  readonly index: number;
  readonly fighter: BrawlFighter;
  lives: number;
  wins: number;
  /** The number of the fight that took its last life. */
  fellIn: number | undefined;
}

export interface BrawlFight {
  /** From 1. */
  number: number;
  attacker: BrawlContender;
  defender: BrawlContender;
  winner: BrawlContender;
  loser: BrawlContender;
  /** The loser's, after this fight. */
  livesLeft: number;
  winnerLives: number;
}

/** A roster's fights, one at a time. The same seed gives the same ones. */
export class Brawl {
  readonly contenders: readonly BrawlContender[];
  fought = 0;
  /** Chosen but not yet counted, so that it can be animated first. Undefined once one fighter is left. */
  next: BrawlFight | undefined;

  private readonly living: BrawlContender[];
  private readonly random: Random;

  constructor(fighters: readonly BrawlFighter[], seed: number) {
    this.contenders = fighters.map((fighter, index) => ({
      index,
      fighter,
      lives: fighter.lives,
      wins: 0,
      fellIn: undefined,
    }));
    this.living = [...this.contenders];
    this.random = new Random(seed);
    this.next = this.draw();
  }

  get alive(): number {
    return this.living.length;
  }

  get winner(): BrawlContender | undefined {
    return this.next ? undefined : this.living[0];
  }

  /** Counts fights until `count` have been fought in all, or one fighter is left. */
  fightUntil(count: number, onFight?: (fight: BrawlFight) => void): void {
    while (this.next && this.fought < count) {
      const fight = this.next;
      const { winner, loser } = fight;
      this.fought++;
      winner.wins++;
      if (--loser.lives === 0) {
        loser.fellIn = fight.number;
        this.living.splice(this.living.indexOf(loser), 1);
      }
      this.next = this.draw();
      onFight?.(fight);
    }
  }

  /** The living by lives and then by wins; after them the fallen, the last to fall first. */
  standings(): BrawlContender[] {
    return this.contenders.toSorted(
      (a, b) => b.lives - a.lives || (b.fellIn ?? 0) - (a.fellIn ?? 0) || b.wins - a.wins,
    );
  }

  private draw(): BrawlFight | undefined {
    const { living, random } = this;
    if (living.length < 2) return undefined;
    const first = random.below(living.length);
    const second = (first + random.between(1, living.length - 1)) % living.length;
    const [attacker, defender] = [living[first], living[second]] as [BrawlContender, BrawlContender];
    const hasWon = attackerWins(attacker.fighter, defender.fighter);
    const [winner, loser] = hasWon ? [attacker, defender] : [defender, attacker];
    const livesLeft = loser.lives - 1;
    return {
      number: this.fought + 1,
      attacker,
      defender,
      winner,
      loser,
      livesLeft,
      winnerLives: winner.lives,
    };
  }
}
