import type { Outcome } from "../../../shared/battle/events.ts";
import type { StatusName } from "../../../shared/content/bestiary/statuses.ts";

type Sentence = (who: string) => string;

/** The log's sentences. Each gets its capital afterwards, so a fighter may stand anywhere in it. */
export const en = {
  own: (name: string) => `your ${name}`,
  foe: (name: string) => `the foe’s ${name}`,
  owned: (name: string, owner: string) => `${owner}’s ${name}`,

  turn: (turn: number) => `Turn ${turn}`,
  suddenDeath: "Sudden death! Nothing heals, and each turn costs everyone more health.",
  enter: (who: string) => `${who} steps in.`,
  withdraw: (who: string) => `${who} falls back.`,
  guard: (who: string) => `${who} is on guard for this turn.`,
  takeOff: (who: string) => `${who} is in the air, out of reach of ground moves.`,
  land: (who: string) => `${who} lands.`,
  faint: (who: string) => `${who} is knocked out!`,
  stunned: (who: string) => `${who} is stunned, and loses its action.`,
  interrupted: (who: string) => `${who} has its wind-up broken: the blow will not fall.`,
  dispelled: (who: string) => `${who} loses its raised stats.`,

  sky: (phrase: string, degrees: string) => `${phrase}, at ${degrees}.`,
  forecast: (weather: string) => `Forecast: ${weather} in one turn.`,
  called: (owner: string, weather: string) => `${owner} starts the weather machine: ${weather} in two turns.`,
  marked: (who: string) => `Lightning takes aim at ${who}: only a guard or a switch escapes it.`,
  bolt: (who: string) => `Lightning falls on ${who}!`,

  on: (target: string) => ` on ${target}`,
  windUp: (who: string, move: string, on: string) => `${who} winds up ${move}: it falls${on} next turn!`,
  move: (who: string, move: string, on: string) => `${who} uses ${move}${on}.`,
  moveFirst: (who: string, move: string, on: string) => `${who} uses ${move}${on}, a move that goes first.`,
  moveLast: (who: string, move: string, on: string) => `${who} uses ${move}${on}, a move that goes last.`,
  release: (who: string, move: string, on: string) => `${who} unleashes ${move}${on}!`,
  bonus: (percent: number, when: string) => `The blow deals ${percent}% more ${when}.`,

  hit: (who: string, damage: number) => `${who} takes ${damage} damage.`,
  strong: (who: string, damage: number, move: string, target: string) =>
    `${who} takes ${damage} damage: ${move} is strong against ${target}!`,
  weak: (who: string, damage: number, move: string, target: string) =>
    `${who} takes only ${damage} damage: ${move} is weak against ${target}.`,
  resists: (percent: number) => `It resists ${percent}% of every blow.`,
  halved: "A dwarf’s luck halved the blow.",
  cancelled: (who: string, percent: number) =>
    `${who} cancels the hit: its trait does so ${percent}% of the time.`,
  avoided: {
    guard: (who: string) => `${who} is on guard, and stops the blow.`,
    flight: (who: string) => `${who} is in the air, and the move passes beneath it.`,
  },

  harm: (who: string, damage: number, cause: string) => `${who} loses ${damage} health ${cause}.`,
  causes: {
    burn: "to its burn",
    frost: "to the chill",
    poison: "to the poison",
    stun: "to the stun",
    recoil: "to the recoil",
    suddenDeath: "to sudden death",
    lightning: "to the lightning",
    heat: "by repeating a move in this heat",
  },
  heal: (who: string, amount: number) => `${who} recovers ${amount} health.`,
  fullHealth: (who: string) => `${who} is already at full health.`,
  noHealing: (who: string) => `${who} cannot heal in sudden death.`,
  healsNothing: (who: string) => `${who} recovers nothing.`,

  afflicted: {
    burn: (who) => `${who} is burnt, and will lose health each turn.`,
    frost: (who) => `${who} is chilled: it is slower and weaker.`,
    poison: (who) => `${who} is poisoned: it will lose health each turn, and heal less.`,
    stun: (who) => `${who} is stunned, and will lose its next action.`,
  } satisfies Record<StatusName, Sentence>,
  immune: (who: string, status: string, affinity: string) =>
    `${who} is immune to ${status.toLowerCase()}, since its affinity is ${affinity}.`,
  stunnedLately: (who: string) => `${who} was stunned too recently to be stunned again.`,
  recovered: {
    burn: (who: string) => `${who} is no longer burning.`,
    frost: (who: string) => `${who} is no longer chilled.`,
    poison: (who: string) => `${who} is no longer poisoned.`,
  },

  raised: (who: string, stat: string, arrows: string) => `${who} gains ${stat.toLowerCase()} ${arrows}.`,
  lowered: (who: string, stat: string, arrows: string) => `${who} loses ${stat.toLowerCase()} ${arrows}.`,
  atLimit: (who: string, stat: string) => `${who} cannot have its ${stat.toLowerCase()} changed any further.`,

  end: {
    PLAYER_WON: "Your foe has nobody left: you win!",
    PLAYER_LOST: "You have nobody left: you lose.",
    DRAW: "Both sides fall together: it is a draw.",
    FLED: "The battle ends in flight.",
  } satisfies Record<Outcome, string>,
  wonBy: (winner: string, loser: string) => `${loser} has nobody left: ${winner} wins!`,
};
