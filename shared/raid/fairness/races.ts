// Whether there is time for the blows or the kills that a race wants.

import type { Mechanic, RaidEncounter } from "../../content/bosses/types.ts";
import { COMMON_CREATURE_RULES } from "../../content/enemy-rules.ts";
import { HERO_CLASSES } from "../../content/looks.ts";
import { TICKS_PER_SECOND } from "../../math/units.ts";
import { POWER_A_SECOND } from "../hazards/races.ts";
import { byPartySize, isRace } from "../mechanic.ts";
import type { RaidState } from "../state.ts";
import { summonPack } from "../summons.ts";
import { damageASecond, powerASecond } from "./blows.ts";
import { REACTION_TICKS, roundUp, type Finding } from "./finding.ts";
import { partsOf, stageFight, type Parts, type Setting } from "./settings.ts";

/** From the race's appearance to its end, for a party that is already in reach. */
function secondsWanted(state: RaidState, race: Mechanic, parts: Parts): number {
  const { heroes } = state;
  const [hero] = heroes;
  if (!hero) return 0;
  if (race.judge === "blows") {
    const power = (heroes.length * powerASecond(hero.kit) * (hero.kit.breakPercent ?? 100)) / 100;
    const wanted = POWER_A_SECOND * byPartySize(race.needs ?? 1, heroes.length);
    return REACTION_TICKS / TICKS_PER_SECOND + wanted / power;
  }
  for (const { summon } of parts.values()) if (summon) summonPack(state, summon);
  // The pack may have come before the race, but the party cannot count on more than its warning.
  return state.creatures.reduce(
    (sum, { fighter }) => sum + fighter.getHealth() / (heroes.length * damageASecond(hero, fighter)),
    state.creatures.length > 0 ? COMMON_CREATURE_RULES.arrivalTicks / TICKS_PER_SECOND : 0,
  );
}

/** Each race that a party of one class cannot win, at its worst. */
export function lostRaces(encounter: RaidEncounter, settings: readonly Setting[]): Finding[] {
  const findings = new Map<string, Finding>();
  const seen = new Set<string>();
  for (const setting of settings) {
    const { attack, difficulty, phase, heroes } = setting;
    const key = [attack, difficulty, heroes].join();
    if (seen.has(key)) continue;
    seen.add(key);
    const parts = partsOf(encounter, attack, setting);
    for (const [id, race] of parts)
      for (const heroClass of isRace(race) && (race.damage ?? race.onFail) ? HERO_CLASSES : []) {
        const wanted = secondsWanted(stageFight(encounter, setting, heroClass), race, parts);
        const moreWarning = roundUp(wanted - race.warning);
        if (moreWarning <= (findings.get(id)?.moreWarning ?? 0)) continue;
        const fix = race.judge === "blows" ? "lower its needs" : "give its creatures less health";
        findings.set(id, {
          kind: "unwinnable-race",
          problem: `Heroes who never stop attacking take ${roundUp(wanted)} s, and it gives ${race.warning} s. Add more than ${moreWarning} s to its warning, or ${fix}.`,
          ...{ mechanic: id, attack, difficulty, phase: phase + 1, heroClass, heroes, moreWarning },
        });
      }
  }
  return [...findings.values()];
}
