import { requireInteger } from "../combat/checks.ts";
import { Combatant } from "../combat/combatant.ts";
import { FlyingEnemy } from "../combat/enemy.ts";
import { FALLBACK_MOVE } from "./choices.ts";
import { createBattle, submitChoices } from "./engine.ts";
import type { BattleEvent, Outcome } from "./events.ts";
import { otherSide, SIDES, type KnownMove, type Side } from "./fighter.ts";
import { fighterId, type BattleState } from "./state.ts";

export interface BattleOptions {
  /** Decides the chance traits. 1 if left out. */
  seed?: number;
  /** False leaves out what a hero's race adds. */
  raceBonus?: boolean;
}

/** One combatant's action. */
export interface Turn {
  /** From 1. */
  turn: number;
  side: "player" | "enemy";
  attacker: string;
  defender: string;
  action: "attack" | "fly" | "attackFromSky";
  /** 0 for a take-off, and for a hit that was cancelled. */
  damage: number;
  /** After the blow, and before the winner is healed. */
  playerHealth: number;
  enemyHealth: number;
}

export interface BattleResult {
  outcome: Outcome;
  turns: Turn[];
}

/** Nobody can stall in a plain battle, so sudden death only cuts short one between absurd amounts of health. */
export const PLAIN_BATTLE_SUDDEN_DEATH_TURN = 50_000;

const FLY: KnownMove = {
  id: "fly",
  move: { names: { en: "Fly", fr: "Envol" }, target: "self", effects: [{ type: "take-off" }] },
};
/** The engine turns the third attack, made while flying, into an attack from the sky. */
const FLYER_CYCLE = [FALLBACK_MOVE, FLY, FALLBACK_MOVE];

export const checkSeed = (seed: number): number => requireInteger("seed", seed, Number.MIN_SAFE_INTEGER);

/** A plain battle: the turn engine with one fighter a side, one way to strike, and the player always faster. */
export class Battle {
  private readonly combatants: readonly [Combatant, Combatant];
  private readonly seed: number;
  private readonly raceBonus: boolean;
  private result: BattleResult | undefined;

  constructor(player: Combatant, enemy: Combatant, { seed = 1, raceBonus = true }: BattleOptions = {}) {
    if (![player, enemy].every((combatant) => combatant instanceof Combatant))
      throw new TypeError("A battle takes two combatants, such as a Hero and an Enemy");
    this.combatants = [player, enemy];
    this.seed = checkSeed(seed);
    this.raceBonus = raceBonus;
  }

  /** Fights to the end, and changes both combatants. A second call returns the same result. */
  run(): BattleResult {
    return (this.result ??= this.fight());
  }

  private fight(): BattleResult {
    const { combatants, seed, raceBonus } = this;
    const healths: [number, number] = [combatants[0].health, combatants[1].health];
    const team = (side: Side) => ({
      party: [
        { combatant: combatants[side], species: "", speed: side === 0 ? 2 : 1, moves: [FALLBACK_MOVE, FLY] },
      ],
      slots: 1,
    });
    const state = createBattle({
      seed,
      raceBonus,
      suddenDeathTurn: PLAIN_BATTLE_SUDDEN_DEATH_TURN,
      teams: [team(0), team(1)],
    });
    while (!state.outcome) for (const side of SIDES) this.takeTurn(state, side);
    return { outcome: state.outcome, turns: this.turnsIn(state.log, healths) };
  }

  private takeTurn(state: BattleState, side: Side): void {
    const cycle = this.combatants[side] instanceof FlyingEnemy ? FLYER_CYCLE : [FALLBACK_MOVE];
    const { id } = cycle[(state.turn - 1) % cycle.length] ?? FALLBACK_MOVE;
    submitChoices(state, side, [{ slot: 0, type: "move", move: id, target: 0 }]);
  }

  private turnsIn(log: readonly BattleEvent[], healths: [number, number]): Turn[] {
    const turns: Turn[] = [];
    for (const event of log) {
      if (!("fighter" in event)) continue;
      const side = event.fighter === fighterId(0, 0) ? 0 : 1;
      const last = turns.at(-1);
      if (event.type === "move") {
        turns.push({
          turn: turns.length + 1,
          side: side === 0 ? "player" : "enemy",
          attacker: this.combatants[side].name,
          defender: this.combatants[otherSide(side)].name,
          action: event.move === FLY.id ? "fly" : "attack",
          damage: 0,
          playerHealth: healths[0],
          enemyHealth: healths[1],
        });
      } else if (last && event.type === "land") {
        last.action = "attackFromSky";
      } else if (last && (event.type === "hit" || event.type === "harm")) {
        healths[side] = event.health;
        [last.playerHealth, last.enemyHealth] = healths;
        if (event.type === "hit") last.damage = event.damage;
      }
    }
    return turns;
  }
}
