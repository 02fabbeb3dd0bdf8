import { WILDS_MESSAGES } from "../../../shared/protocol/messages.ts";
import { EPILOGUE_ID } from "../../../shared/protocol/wilds-schema.ts";
import * as rules from "../../../shared/wilds/index.ts";
import type { MessageRouter } from "../common/message-router.ts";
import type { WildsGame } from "./wilds-game.ts";

/** Maps each message that a valley's player can send to its rule. */
export function routeWildsMessages(router: MessageRouter, game: WildsGame): void {
  const { wilds } = game;
  router.fromPlayers("throw", WILDS_MESSAGES.throw, (_player, { member, target }) =>
    game.whileWalking(() => rules.startFightByThrow(wilds, member, target, game.timeAndSky)),
  );
  router.fromPlayers("arrange", WILDS_MESSAGES.arrange, (_player, { party }) =>
    game.whileWalking(() => rules.arrangeParty(wilds, party)),
  );
  router.fromPlayers("callWeather", WILDS_MESSAGES.callWeather, (_player, { weather }) =>
    game.whileWalking(() => rules.callWildsWeather(wilds, game.profile.machine, weather, game.timeAndSky)),
  );
  router.fromPlayers("trial", WILDS_MESSAGES.trial, (_player, { encounter, level }) =>
    game.whileWalking(() => rules.startTrialFight(wilds, encounter, game.timeAndSky, level)),
  );
  router.fromPlayers("pause", WILDS_MESSAGES.pause, (_player, { paused }) => {
    game.isPaused = paused;
  });
  router.fromPlayers("answer", WILDS_MESSAGES.answer, (_player, { battle, step, choices }) => {
    if (battle !== game.battle?.id || step !== wilds.fight?.record.choices.length) return "stale-choice";
    const answer = rules.chooseInFight(wilds, choices, game.timeAndSky);
    if ("refusal" in answer) return "illegal-choice";
    game.applyEvents(answer.events);
    return undefined;
  });
  router.fromPlayers("proceed", WILDS_MESSAGES.proceed, (_player, { battle }) => {
    if (battle === EPILOGUE_ID) {
      delete wilds.progress.epilogueDue;
      game.applyEvents([]);
    }
    if (battle !== game.battle?.id) return undefined;
    if (game.battle.ending?.isSaving !== false && !rules.endTrialFight(wilds)) return "not-now";
    game.battle = undefined;
    game.applyEvents([]);
    return undefined;
  });
}
