import type { BrawlFighter, ThiefSkill } from "./fighter.ts";

/** What decides a fight. By `strength`, the attacker needs the defender's and `margin` more. */
export type MatchupRule = { by: "class" } | { by: "skill" } | { by: "strength"; margin: number };

const UNDERDOG_MARGIN = 5;
/** For a thief who attacks a warrior. */
const SKILL_MARGINS: Readonly<Record<ThiefSkill, number>> = { A: 0, B: 5, C: 10 };

const byStrength = (margin: number): MatchupRule => ({ by: "strength", margin });

export function matchupRule(attacker: BrawlFighter, defender: BrawlFighter): MatchupRule {
  if (attacker.class === defender.class)
    return attacker.skill === defender.skill ? byStrength(0) : { by: "skill" };
  if (attacker.class === "warrior" || defender.class === "thief") return { by: "class" };
  if (attacker.class === "thief" && defender.class === "warrior")
    return byStrength(SKILL_MARGINS[attacker.skill]);
  return byStrength(UNDERDOG_MARGIN);
}

export function attackerWins(attacker: BrawlFighter, defender: BrawlFighter): boolean {
  const test = matchupRule(attacker, defender);
  if (test.by === "strength") return attacker.strength >= defender.strength + test.margin;
  return test.by === "class" || (attacker.skill ?? "") > (defender.skill ?? "");
}
