import { Enemy, FlyingEnemy, type CreatureStats } from "./enemy.ts";

/** Resists half of every blow, and flies. */
export class Dragon extends FlyingEnemy {
  constructor(stats?: CreatureStats) {
    super({ ...stats, species: "dragon" });
  }
}

/** Cancels one hit in two. */
export class Golem extends Enemy {
  constructor(stats?: CreatureStats) {
    super({ ...stats, species: "golem" });
  }
}

/** Each of its attacks is stronger than the last. */
export class Assassin extends Enemy {
  constructor(stats?: CreatureStats) {
    super({ ...stats, species: "assassin" });
  }
}

/** Flies. */
export class Griffin extends FlyingEnemy {
  constructor(stats?: CreatureStats) {
    super({ ...stats, species: "griffin" });
  }
}

/** Resists some of every blow. */
export class Berserker extends Enemy {
  constructor(stats?: CreatureStats) {
    super({ ...stats, species: "berserker" });
  }
}

/** Resists half of every blow. */
export class Werewolf extends Enemy {
  constructor(stats?: CreatureStats) {
    super({ ...stats, species: "werewolf" });
  }
}

/** By species, in the order of the gauntlet. */
export const ENEMY_CLASSES = {
  werewolf: Werewolf,
  assassin: Assassin,
  berserker: Berserker,
  griffin: Griffin,
  golem: Golem,
  dragon: Dragon,
} as const;
