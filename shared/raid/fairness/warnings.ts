import type { RaidEncounter } from "../../content/bosses/types.ts";
import { MIN_WARNING_TICKS } from "../../content/enemy-rules.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../math/units.ts";
import { isCarried } from "../mechanic.ts";
import { wantsAnswer } from "./demands.ts";
import { inSeconds, roundUp, type Finding } from "./finding.ts";
import { partsOf, type Setting } from "./settings.ts";

/** Mechanics that show where they will land for less than the least warning. A penalty may: it was earned. */
export function shortWarnings(encounter: RaidEncounter, settings: readonly Setting[]): Finding[] {
  const findings = new Map<string, Finding>();
  for (const setting of settings)
    for (const [id, mechanic] of partsOf(encounter, setting.attack, setting)) {
      const { warning, follows = 0, delay = 0, push } = mechanic;
      const shown = secondsToTicks(warning) - (isCarried(mechanic) ? 0 : secondsToTicks(follows));
      if (findings.has(id) || shown >= MIN_WARNING_TICKS || !(wantsAnswer(mechanic) || push)) continue;
      const moreWarning = roundUp((MIN_WARNING_TICKS - shown) / TICKS_PER_SECOND);
      const { attack, difficulty, phase, heroes } = setting;
      findings.set(id, {
        kind: "short-warning",
        problem: `It shows where it will land for ${inSeconds(shown)} s, and a player needs ${inSeconds(MIN_WARNING_TICKS)} s. Add ${moreWarning} s to its warning.`,
        ...{ mechanic: id, attack, difficulty, phase: phase + 1, heroes, moreWarning },
        ...(id === attack && { seconds: inSeconds(secondsToTicks(delay + warning)) }),
      });
    }
  return [...findings.values()];
}
