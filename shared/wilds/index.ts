// What a room needs to run one player's valley. A client that only predicts imports ground.ts.

export { chooseInFight, endTrial, startTrial, takePlan, throwLead } from "./fight.ts";
export { arrangeParty, entrantOf, partyOf, reserveOf } from "./party.ts";
export { readProgress, type WildsProgress } from "./progress.ts";
export { callWeather, skyOver } from "./sky.ts";
export type { Answer, Moment, Wilds, WildsEvent, WildsRefusal } from "./state.ts";
export { standingsOf, type Standing } from "./targets.ts";
export { changeHero, enterWilds, isHerbGrown, linger, walk } from "./walk.ts";
