import { seconds } from "../math/units.ts";
import { resetIdleness } from "./absence.ts";
import type { PartyCommand } from "./commands.ts";
import { addBot, chooseLook, isFull, join, leave, removeBot, setDifficulty } from "./party.ts";
import { heroAt, isBot, type RaidState } from "./state.ts";
import { callWeather } from "./weather.ts";
import { wakeYeti } from "./yeti.ts";

/** After the first call for a rematch, the others have this long to finish with the chest and the scores. */
export const AGAIN_TICKS = seconds(15);

/** Whether a command makes sense now. One that does not changes nothing. */
export function isAllowed(state: RaidState, command: PartyCommand): boolean {
  const sleeping = state.stage === "sleeping";
  switch (command.type) {
    case "join":
    case "rename":
    case "look":
    case "leave":
      return true;
    case "start":
    case "difficulty":
      return sleeping;
    case "addBot":
      return sleeping && !isFull(state);
    case "removeBot":
      return sleeping && state.heroes.some(isBot);
    case "callWeather":
      return state.stage === "fighting" && !state.called;
    case "openChest":
      return state.stage === "won";
    case "again":
      return state.stage === "won" || state.stage === "lost";
  }
}

export function applyCommand(state: RaidState, command: PartyCommand): void {
  if (!isAllowed(state, command)) return;
  // A party that is still gathering, or being set up, is not being held up by anybody.
  if (state.stage === "sleeping" && command.type !== "start" && command.type !== "leave")
    for (const hero of state.heroes) resetIdleness(state, hero);
  switch (command.type) {
    case "join":
      return join(state, command.seat, command.name, command.look, command.away);
    case "start":
      return wakeYeti(state);
    case "difficulty":
      return setDifficulty(state, command.difficulty);
    case "addBot":
      return addBot(state);
    case "removeBot":
      return removeBot(state);
    case "callWeather":
      return callWeather(state, command.weather);
  }
  const hero = heroAt(state, command.seat);
  if (!hero || hero.gone) return;
  switch (command.type) {
    case "rename":
      return hero.fighter.setName(command.name);
    case "look":
      return chooseLook(state, hero, command.look);
    case "leave":
      return leave(state, hero);
    case "openChest":
      hero.openedChest = true;
      return resetIdleness(state, hero);
    case "again":
      hero.wantsAgain = true;
      state.againTick ||= state.tick + AGAIN_TICKS;
  }
}
