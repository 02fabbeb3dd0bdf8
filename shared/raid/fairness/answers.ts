// Tries every attack from many places, and finds how much more warning would mend one that has no answer.

import type { Mechanic, RaidEncounter } from "../../content/bosses/types.ts";
import { HERO_CLASSES } from "../../content/looks.ts";
import { WEATHER_RULES } from "../../weather/rules.ts";
import { byPartySize, isCarried, isGroupMarker, markerOf } from "../mechanic.ts";
import { wantsAnswer } from "./demands.ts";
import { explainFailure, type FailedTrial } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { partsOf, type Setting } from "./settings.ts";
import { playTrial, type Trial } from "./trial.ts";

/** Trials of each form of an attack, for one hero. A party has fewer, since each of its heroes is a sample. */
const TRIALS = { alone: 60, least: 10 };
const ATTEMPTS = 6;
/** The seconds of warning that are added in turn. */
const MENDS = [0.1, 0.2, 0.3, 0.5, 0.8, 1.2, 2, 3, 5];
/** Of a hero by one tick, in all. */
const MOST_STEPS = 40_000_000;

export interface Answers {
  findings: Finding[];
  /** Areas that are fair, but that a hero cannot always leave on foot. */
  takeDash: string[];
  /** How many trials were played, of how many. They differ if the search ran out of steps. */
  trials: number;
  trialsWanted: number;
}

/** Settings that give the same areas to heroes who move alike are one form, which takes the smallest party of them. */
function formsOf(encounter: RaidEncounter, settings: readonly Setting[]): Setting[][] {
  const forms = new Map<string, Setting[]>();
  for (const setting of settings) {
    const { attack, heroes, ground, within, beyond, species } = setting;
    const parts = [...partsOf(encounter, attack, setting)];
    if (!parts.some(([, part]) => wantsAnswer(part) || part.lingers || part.push)) continue;
    const sizes = parts.map(([id, part]) => [
      id,
      isGroupMarker(markerOf(part)) ? heroes : Math.min(heroes, byPartySize(part.heroes?.count ?? 1, heroes)),
      isCarried(part) && heroes > 1,
      byPartySize(part.repeat?.count ?? 1, heroes),
    ]);
    const { pace, overheats } = WEATHER_RULES[setting.weather];
    const key = JSON.stringify([sizes, pace, overheats, ground, within, beyond, species]);
    const form = forms.get(key) ?? [];
    if (heroes <= (form[0]?.heroes ?? heroes)) form.push(setting);
    forms.set(key, form);
  }
  return [...forms.values()];
}

export function withMoreWarning(encounter: RaidEncounter, id: string, seconds: number): RaidEncounter {
  const mechanic = encounter.mechanics[id];
  if (!mechanic) return encounter;
  const warning = mechanic.warning + seconds;
  const mended: Mechanic = { ...mechanic, warning, ...(isCarried(mechanic) && { follows: warning }) };
  return { ...encounter, mechanics: { ...encounter.mechanics, [id]: mended } };
}

/** The attempt that got farthest, for the first class that failed them all. A way on foot serves every class. */
function firstFailure(trial: Omit<Trial, "heroClass" | "attempt">): FailedTrial | undefined {
  for (const heroClass of HERO_CLASSES) {
    let farthest: FailedTrial | undefined;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = playTrial({ ...trial, heroClass, attempt });
      if (!result || (!result.failure && !result.hasDashed)) return undefined;
      const { failure } = result;
      if (!failure) {
        farthest = undefined;
        break;
      }
      if (!farthest || failure.tick > farthest.failure.tick)
        farthest = { ...result, failure, setting: trial.setting, heroClass };
    }
    if (farthest) return farthest;
  }
  return undefined;
}

/**
 * A mechanic that fails is mended, or excused, before the trials go on. So each is named once, at its worst, and
 * hides no other. `known` are the findings whose warnings are to be added from the start.
 */
export function proveAnswers(
  original: RaidEncounter,
  settings: readonly Setting[],
  known: readonly Finding[],
): Answers {
  const findings = new Map(known.map((finding) => [finding.mechanic ?? "", finding]));
  let encounter = original;
  for (const [id, { moreWarning = 0 }] of findings) encounter = withMoreWarning(encounter, id, moreWarning);
  const excused = new Set<string>();
  const work = { steps: 0, takeDash: new Set<string>() };
  // Turn by turn, so that every form has had its share if the steps run out.
  const trials = formsOf(original, settings)
    .flatMap((form, index) => {
      const count = Math.max(TRIALS.least, Math.ceil(TRIALS.alone / (form[0]?.heroes ?? 1)));
      return Array.from({ length: count }, (_, at) => ({
        at,
        setting: form[at % form.length],
        turn: 31 * index + at,
      }));
    })
    .sort((a, b) => a.at - b.at);

  let played = 0;
  for (const { setting, turn } of trials) {
    if (!setting || work.steps >= MOST_STEPS) break;
    const failureWith = (changed: RaidEncounter) =>
      firstFailure({ encounter: changed, setting, turn, excused, work });
    for (
      let failed = failureWith(encounter);
      failed;
      failed = work.steps < MOST_STEPS ? failureWith(encounter) : undefined
    ) {
      const id = failed.failure.hazard.telegraph.attack;
      const mends = (seconds: number) =>
        failureWith(withMoreWarning(encounter, id, seconds))?.failure.hazard.telegraph.attack !== id;
      const before = findings.get(id)?.moreWarning ?? 0;
      const more =
        explainFailure(failed).kind === "no-way-out" && before < 10 ? MENDS.find(mends) : undefined;
      findings.set(id, explainFailure(failed, more && Math.round(10 * (before + more)) / 10));
      if (more) encounter = withMoreWarning(encounter, id, more);
      else excused.add(id);
    }
    played++;
  }
  const takeDash = [...work.takeDash].filter((id) => !findings.has(id));
  return { findings: [...findings.values()], takeDash, trials: played, trialsWanted: trials.length };
}
