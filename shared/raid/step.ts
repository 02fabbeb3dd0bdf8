import { applyCommand } from "./apply-command.ts";
import { ALLY, botInputsFor } from "./bot.ts";
import type { InputCommand, RaidCommand } from "./commands.ts";
import { stepCreatures } from "./creatures.ts";
import { passTurn, takeTurn } from "./hero-turn.ts";
import { stepRunes } from "./runes.ts";
import { scaleEnemies, stepFight, stepSleep } from "./stages.ts";
import { isBot, type RaidHero, type RaidState } from "./state.ts";
import { stepWeather } from "./weather.ts";
import { stepYeti } from "./yeti.ts";

/** Advances a raid by one tick. A seat gets one input a tick, however many it sends. */
export function stepRaid(state: RaidState, commands: readonly RaidCommand[] = []): void {
  state.tick++;
  for (const command of commands) if (command.type !== "input") applyCommand(state, command);
  scaleEnemies(state);

  const botCommands = botInputsFor(state, state.heroes.filter(isBot), ALLY);
  for (const hero of state.heroes) {
    const input = hero.gone ? undefined : inputFor(hero, isBot(hero) ? botCommands : commands);
    if (input) takeTurn(state, hero, input);
    else passTurn(state, hero);
  }

  if (state.stage === "sleeping") stepSleep(state);
  else if (state.stage === "fighting") stepFight(state);
  stepRunes(state);
  stepYeti(state);
  stepCreatures(state);
  stepWeather(state);
}

function inputFor(hero: RaidHero, commands: readonly RaidCommand[]): InputCommand | undefined {
  for (const command of commands) if (command.type === "input" && command.seat === hero.seat) return command;
  return undefined;
}
