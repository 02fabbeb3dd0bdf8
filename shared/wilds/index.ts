// What a room needs to run one player's valley. A client that only predicts imports walker-collision.ts.

export { chooseInFight, endTrialFight, startTrialFight, applyFoePlan, startFightByThrow } from "./fight.ts";
export { arrangeParty, memberFighterSetup, wildsParty, reserveMembers } from "./party.ts";
export { readProgress } from "./progress.ts";
export { callWildsWeather, playerSky } from "./weather.ts";
export type { WildsActionResult, TimeAndSky, WildsState, WildsEvent } from "./state.ts";
export { allTargetStatuses } from "./targets.ts";
export { setWildsHero, enterWilds, isHerbGrown, passWildsTime, stepWilds } from "./walk.ts";
