// What a room needs to run one player's valley. A client that only predicts imports `stepWalker` from ground.ts.

export { abandonFight, chooseInFight, startTrial, throwLead } from "./fight.ts";
export { arrangeParty, entrantOf, partyOf, reserveOf } from "./party.ts";
export { readProgress, type WildsProgress } from "./progress.ts";
export type { Moment, Wilds, WildsEvent, WildsRefusal } from "./state.ts";
export { standingsOf, type Standing } from "./targets.ts";
export { enterWilds, isHerbGrown, walk } from "./walk.ts";
