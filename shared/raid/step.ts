import { applyCommand } from "./apply-command.ts";
import { stepBoons } from "./boons/step.ts";
import { stepBoss } from "./boss.ts";
import { botInputsFor } from "./bots/decide.ts";
import { ALLY_BOT_SKILL } from "./bots/skill.ts";
import type { RaidCommand } from "./commands.ts";
import { stepCreatures } from "./creatures.ts";
import { catchUp, stepHero, stepHeroWithoutInput } from "./hero-step.ts";
import { fillPartyWithBots } from "./party.ts";
import { recordPose } from "./pose-history.ts";
import { stepRunes } from "./runes.ts";
import { scaleEnemies, stepFightingStage, stepSleepingStage } from "./stages.ts";
import { isBot, type RaidState } from "./state.ts";
import { stepRaidWeather } from "./weather.ts";

/** Advances a raid by one tick. A seat gets one input a tick, or two while it is catching up, however many it sends. */
export function stepRaid(state: RaidState, commands: readonly RaidCommand[] = []): void {
  state.tick++;
  for (const command of commands) if (command.type !== "input") applyCommand(state, command);
  fillPartyWithBots(state);
  scaleEnemies(state);

  const botCommands = botInputsFor(state, state.heroes.filter(isBot), ALLY_BOT_SKILL);
  for (const hero of state.heroes) {
    let taken = 0;
    for (const command of isBot(hero) ? botCommands : commands) {
      if (command.type !== "input" || command.seat !== hero.seat || hero.gone) continue;
      if (++taken === 1) stepHero(state, hero, command);
      else if (taken === 2) catchUp(state, hero, command);
    }
    if (taken === 0) stepHeroWithoutInput(state, hero);
  }

  if (state.stage === "sleeping") stepSleepingStage(state);
  else if (state.stage === "fighting") stepFightingStage(state);
  stepRunes(state);
  stepBoss(state);
  stepCreatures(state);
  stepRaidWeather(state);
  stepBoons(state);
  for (const hero of state.heroes) recordPose(hero, state.tick);
}
