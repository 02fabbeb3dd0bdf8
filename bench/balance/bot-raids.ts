import type { DifficultyName } from "../../shared/content/difficulties.ts";
import type { HeroLook } from "../../shared/content/looks.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { botInputsFor, type BotSkill } from "../../shared/raid/bot.ts";
import type { InputCommand } from "../../shared/raid/commands.ts";
import { createRaid, type RaidState } from "../../shared/raid/state.ts";
import { stepRaid } from "../../shared/raid/step.ts";

const GIVE_UP_TICKS = secondsToTicks(10 * 60);

/** Never dodges: it walks up to the Yeti, stands and attacks. */
export const RECKLESS_BOT_SKILL: BotSkill = { reactionTicks: Infinity, ignoresClass: true };

export interface BotRaidOptions {
  seed: number;
  heroes: number;
  difficulty: DifficultyName;
  botSkill: BotSkill;
  lookOf?: (seat: number) => HeroLook;
}

/** This tick's input for every seat, as a bot of that skill would play it. */
export const botInputsForAll = (state: RaidState, botSkill: BotSkill): InputCommand[] =>
  botInputsFor(state, state.heroes, botSkill);

/** Plays one whole fight with bots in the players' seats. */
export function simulateBotRaid({ seed, heroes, difficulty, botSkill, lookOf }: BotRaidOptions): RaidState {
  const state = createRaid({ seed, difficulty, waitsForParty: true });
  const party = Array.from(
    { length: heroes },
    (_, seat) => ({ type: "join", seat, name: "Bot", look: lookOf?.(seat) }) as const,
  );
  stepRaid(state, [...party, { type: "start" }]);
  while (state.stage === "fighting" && state.tick < GIVE_UP_TICKS)
    stepRaid(state, botInputsForAll(state, botSkill));
  return state;
}
