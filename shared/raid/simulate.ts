import type { RaidEncounter } from "../content/bosses/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { HeroLook } from "../content/looks.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../math/units.ts";
import { botInputsFor } from "./bots/decide.ts";
import type { BotSkill } from "./bots/skill.ts";
import { nthHeroLook } from "./party.ts";
import { createRaid, type RaidState } from "./state.ts";
import { stepRaid } from "./step.ts";
import { mechanicOf } from "./mechanic.ts";

/** A fight that lasts this long counts as lost. */
export const GIVE_UP_TICKS = secondsToTicks(10 * 60);

export interface BotRaidOptions {
  encounter: RaidEncounter;
  difficulty: DifficultyName;
  heroes: number;
  botSkill: BotSkill;
  seed: number;
  /** By default, the classes and the races take turns, starting from the seed. */
  lookOf?: (seat: number, seed: number) => HeroLook;
}

/** Plays one whole fight with bots in the players' seats. */
export function simulateBotRaid({ heroes, botSkill, lookOf, ...setup }: BotRaidOptions): RaidState {
  const { seed } = setup;
  const state = createRaid({ ...setup, waitsForParty: true });
  const party = Array.from(
    { length: heroes },
    (_, seat) =>
      ({ type: "join", seat, name: "Bot", look: lookOf?.(seat, seed) ?? nthHeroLook(seed + seat) }) as const,
  );
  stepRaid(state, [...party, { type: "start" }]);
  while (state.stage === "fighting" && state.tick < GIVE_UP_TICKS)
    stepRaid(state, botInputsFor(state, state.heroes, botSkill));
  return state;
}

export interface RaidSimulation {
  fights: number;
  wins: number;
  /** Of the wins. Null if there was none. */
  medianSeconds: number | null;
  /** By the mechanic's English name, the dearest first: the heroes that it felled in a fight, and the health that it took in percent of the party's. */
  costs: { mechanic: string; falls: number; healthPercent: number }[];
}

const rounded = (value: number): number => Math.round(10 * value) / 10;

/** Fights with seeds that count up from the one given, by bots with a person's flaws. */
export function simulateBotRaids(options: BotRaidOptions, fights: number): RaidSimulation {
  const times: number[] = [];
  const totals = new Map<string, { falls: number; health: number }>();
  for (let seed = options.seed; seed < options.seed + fights; seed++) {
    const fight = simulateBotRaid({ ...options, seed, botSkill: { ...options.botSkill, flawSeed: seed } });
    if (fight.stage === "won") times.push(fight.fightTicks / TICKS_PER_SECOND);
    const fullHealth = fight.heroes.reduce((sum, { fighter }) => sum + fighter.getMaxHealth(), 0);
    for (const { falls, damage, ...cost } of fight.costs) {
      // The parts of one attack go by one name, and fights differ in which part hit first.
      const cause = mechanicOf(options.encounter, { attack: cost.cause }).names.en;
      const total = totals.get(cause) ?? { falls: 0, health: 0 };
      totals.set(cause, { falls: total.falls + falls, health: total.health + damage / fullHealth });
    }
  }
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  const costs = [...totals]
    .sort(([, a], [, b]) => b.health - a.health)
    .map(([mechanic, { falls, health }]) => ({
      mechanic,
      falls: rounded(falls / fights),
      healthPercent: rounded((100 * health) / fights),
    }));
  return { fights, wins: times.length, medianSeconds: median === undefined ? null : rounded(median), costs };
}
