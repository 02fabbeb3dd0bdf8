import type { RaidEncounter } from "../../content/bosses/types.ts";
import { proveAnswers, type Answers } from "./answers.ts";
import { settingsOf } from "./settings.ts";
import { shortWarnings } from "./warnings.ts";

export type Proof = Answers;

/** All that is unfair about a valid encounter. The same encounter always gives the same proof. */
export function proveFair(encounter: RaidEncounter): Proof {
  const settings = settingsOf(encounter);
  return proveAnswers(encounter, settings, shortWarnings(encounter, settings));
}
