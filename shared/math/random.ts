/** A seeded generator (Park and Miller's, multiplier 48271). Its products fit a double exactly. */
export class Random {
  private state: number;

  constructor(seed: number) {
    // Scrambled, or neighbouring seeds would start with neighbouring numbers.
    let mixed = seed | 0;
    for (let round = 0; round < 3; round++) mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2f6b3d4b) + 1;
    this.state = ((mixed >>> 0) % (MODULUS - 1)) + 1;
  }

  /** One that goes on from where another's `position` was. */
  static at(position: number): Random {
    const random = new Random(0);
    random.state = position;
    return random;
  }

  get position(): number {
    return this.state;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    this.state = (this.state * MULTIPLIER) % MODULUS;
    return Math.floor((this.state / MODULUS) * count);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** A seed for another generator. */
  seed(): number {
    return this.below(MODULUS);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.below(choices.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

const MODULUS = 2_147_483_647;
const MULTIPLIER = 48_271;
