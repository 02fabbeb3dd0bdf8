import { isBuiltInBoss } from "../content/bosses/index.ts";
import { DIFFICULTY_NAMES } from "../content/difficulties.ts";
import type { Counts } from "../content/feats.ts";
import { hasTakenPart, isBot, type RaidHero, type RaidState } from "./state.ts";

/** What a finished fight adds to a hero's counts. A host's boss, which may be as easy as they like, adds nothing. */
export function countsOfFight(raid: RaidState, hero: RaidHero): Counts {
  const { encounter, practice } = raid.setup;
  if (practice || !isBuiltInBoss(encounter.id) || !hasTakenPart(hero)) return {};
  const own = { revives: hero.revives, mechanics: hero.played, perfects: hero.perfects };
  if (raid.stage !== "won") return own;
  const grade = DIFFICULTY_NAMES.indexOf(raid.difficulty) + 1;
  const party = raid.heroes.filter(hasTakenPart);
  return {
    ...own,
    bosses: 1,
    [encounter.id]: grade,
    breaks: raid.breaks,
    party: party.filter((each) => !isBot(each)).length,
    ...(party.length === 1 && { alone: grade }),
    ...(party.every(({ falls }) => falls.length === 0) && { noFall: grade }),
  };
}
