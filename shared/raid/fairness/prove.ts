import type { RaidEncounter } from "../../content/bosses/types.ts";
import { proveAnswers, type Answers } from "./answers.ts";
import { unwinnableFights } from "./endurance.ts";
import { lostRaces } from "./races.ts";
import { settingsOf } from "./settings.ts";
import { shortWarnings } from "./warnings.ts";

export type Proof = Answers;

/** What is unfair about a valid encounter. The same encounter always gives the same proof. */
export function proveFair(encounter: RaidEncounter): Proof {
  const settings = settingsOf(encounter);
  const answers = proveAnswers(encounter, settings, shortWarnings(encounter, settings));
  return {
    ...answers,
    findings: [...answers.findings, ...lostRaces(encounter, settings), ...unwinnableFights(encounter)],
  };
}
