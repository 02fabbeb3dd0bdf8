import type { BattleEvent } from "../battle/events.ts";
import type { Side } from "../battle/fighter.ts";
import { GLOW_NAMES, RACES, type HeroClass } from "../content/looks.ts";
import type { BattleLineup, LineupMember } from "../view/battle-frame.ts";
import { playbackDurationMs } from "../view/battle-playback.ts";
import type { BrawlContender, BrawlFight } from "./brawl.ts";

export const BRAWL_SPEEDS = [0.5, 1, 2, 4, 10, 100, 1000] as const;

/** A brawl is animated faster than a duel. */
export const BASE_PLAYBACK_RATE = 1.35;
/** After each fight, to read why it was won. */
const REST_MS = 1300;

/** From the bestiary, for their looks alone. */
const MOVES: Record<HeroClass, readonly string[]> = {
  warrior: ["strike", "sunder"],
  sorcerer: ["spell-blade", "cinder-spit", "sleet-dart"],
  thief: ["backstab", "jab"],
};

const cyclicItem = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

function memberOf({ index, fighter }: BrawlContender, side: Side): LineupMember {
  const look = {
    heroClass: fighter.class,
    race: cyclicItem(RACES, index + Math.floor(index / RACES.length)),
    glow: cyclicItem(GLOW_NAMES, index),
  };
  const { lives } = fighter;
  return { id: index, side, species: fighter.class, level: 1, look, maxHealth: lives, health: lives };
}

/** The attacker has the first side. */
export const brawlLineup = ({ attacker, defender }: BrawlFight): BattleLineup => ({
  slots: [1, 1],
  members: [memberOf(attacker, 0), memberOf(defender, 1)],
});

/** A fight as a turn-based battle's log, which the battle scene can animate. A defender wins by a counterattack. */
export function fightToBattleLog({
  number,
  attacker,
  defender,
  winner,
  loser,
  livesLeft,
}: BrawlFight): BattleEvent[] {
  const blow = (by: BrawlContender, at: BrawlContender): BattleEvent[] => {
    const move = cyclicItem(MOVES[by.fighter.class], number);
    const outcome =
      at === loser ? { damage: 1, health: livesLeft } : { damage: 0, health: winner.fighter.lives };
    return [
      { type: "move", fighter: by.index, move, targets: [at.index] },
      { type: "hit", fighter: at.index, by: by.index, ...outcome, effectiveness: "neutral", lucky: false },
    ];
  };
  return [
    { type: "enter", fighter: attacker.index, slot: 0 },
    { type: "enter", fighter: defender.index, slot: 0 },
    ...blow(attacker, defender),
    ...(winner === defender ? blow(defender, attacker) : []),
    ...(livesLeft === 0 ? [{ type: "faint", fighter: loser.index } as const] : []),
  ];
}

/** How long a room leaves a fight on the screens, at a speed of 1. */
export const fightDurationMs = (fight: BrawlFight): number =>
  playbackDurationMs(fightToBattleLog(fight)) / BASE_PLAYBACK_RATE + REST_MS;
