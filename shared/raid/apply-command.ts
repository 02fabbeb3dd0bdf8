import { secondsToTicks } from "../math/units.ts";
import { resetIdleness } from "./absence.ts";
import { applyAudienceChoice, availableTricks } from "./audience.ts";
import { wakeBoss } from "./boss.ts";
import type { PartyCommand } from "./commands.ts";
import { addBot, isPartyFull, joinRaid, leaveRaid, removeBot, setDifficulty, setHeroLook } from "./party.ts";
import { heroInSeat, isBot, type RaidState } from "./state.ts";
import { callRaidWeather } from "./weather.ts";

/** After the first call for a rematch, the others have this long to finish with the chest and the scores. */
export const REMATCH_COUNTDOWN_TICKS = secondsToTicks(15);

/** Whether a command makes sense now. One that does not changes nothing. */
export function isCommandAllowed(state: RaidState, command: PartyCommand): boolean {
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
      return sleeping && !isPartyFull(state);
    case "removeBot":
      return sleeping && state.heroes.some(isBot);
    case "dismissBots":
      return !!state.setup.fillsTo && !state.recap;
    case "callWeather":
      return state.stage === "fighting" && !state.called;
    case "audience":
      return (
        state.stage === "fighting" &&
        (command.kind !== "trick" || availableTricks(state).includes(command.attack))
      );
    case "openChest":
      return state.stage === "won";
    case "again":
      return state.stage === "won" || state.stage === "lost";
  }
}

export function applyCommand(state: RaidState, command: PartyCommand): void {
  if (!isCommandAllowed(state, command)) return;
  // A party that is still gathering, or being set up, is not being held up by anybody.
  if (state.stage === "sleeping" && command.type !== "start" && command.type !== "leave")
    for (const hero of state.heroes) resetIdleness(state, hero);
  switch (command.type) {
    case "join":
      return joinRaid(state, command.seat, command.name, command.look, command.away);
    case "start":
      return wakeBoss(state);
    case "difficulty":
      return setDifficulty(state, command.difficulty);
    case "addBot":
      return addBot(state);
    case "removeBot":
      return removeBot(state);
    case "callWeather":
      return callRaidWeather(state, command.weather);
    case "audience":
      return applyAudienceChoice(state, command);
  }
  const hero = heroInSeat(state, command.seat);
  if (!hero || hero.gone) return;
  switch (command.type) {
    case "rename":
      return hero.fighter.setName(command.name);
    case "look":
      return setHeroLook(state, hero, command.look);
    case "leave":
      return leaveRaid(state, hero);
    case "dismissBots":
      state.botsDismissedBy = hero.seat;
      return;
    case "openChest":
      hero.openedChest = true;
      return resetIdleness(state, hero);
    case "again":
      hero.wantsAgain = true;
      state.againTick ||= state.tick + REMATCH_COUNTDOWN_TICKS;
  }
}
