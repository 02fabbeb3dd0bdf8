import type { StatusName } from "../../../shared/content/bestiary/statuses.ts";
import { STATS, type Stat } from "../../../shared/content/bestiary/types.ts";
import { isHeroClass } from "../../../shared/content/looks.ts";
import type { BattleFrame, FighterFrame } from "../../../shared/view/battle-frame.ts";
import { creatureDamagePercent } from "../../../shared/weather/effects.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { battleTerms } from "./descriptions.ts";
import { moveById, speciesOf } from "./fighter-lookup.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { statArrows } from "./stat-arrows.ts";

type ConditionKind = StatusName | Stat | "guarding" | "flying" | "windUp" | "marked" | "favoured";

/** Filled shapes on a 24 × 24 grid. */
const SHAPES: Record<ConditionKind, string> = {
  burn: "M13 1l1 7 4-2 3 9-4 8H7l-4-8 4-7 2 3z",
  frost:
    "M10 1h4v7.5l6.5-3.7 2 3.4L16 12l6.5 3.8-2 3.4-6.5-3.7V23h-4v-7.5l-6.5 3.7-2-3.4L8 12 1.5 8.2l2-3.4L10 8.5z",
  poison: "M7 2h10l5 5v8l-5 3v4H7v-4l-5-3V7zM6 9v5h4V9zM14 9v5h4V9z",
  stun: "M12 1l3 7.5 8 .5-6 5.5 2 8.5-7-4.5L5 23l2-8.5L1 9l8-.5z",
  strength: "M23 1l-1 7-9 9 2 2-2 2-3-3-5 5-4-4 5-5-3-3 2-2 2 2 9-9z",
  defence: "M12 1l10 3v10l-10 9-10-9V4z",
  speed: "M1 3h6l7 9-7 9H1l7-9zM11 3h6l7 9-7 9h-6l7-9z",
  guarding: "M12 1l10 3v10l-10 9-10-9V4zM12 5L6 7v5l6 6z",
  flying: "M0 4l9 4 3 4 3-4 9-4-3 10-6 2-3 5-3-5-6-2z",
  marked: "M16 0L3 14h7l-2 10L21 9h-7z",
  favoured: "M9 1L6 11 1 20 2 9zM17 1l-3 12-7 10 2-12zM24 4l-2 10-8 9 3-11z",
  windUp: "M12 1l12 21H0zM10.5 8v7h3V8zM10.5 17v3h3v-3z",
};

export interface FighterCondition {
  kind: ConditionKind;
  label: string;
  /** For a stat. */
  stages?: number;
}

/** A fighter's conditions, the most urgent first. */
export function conditionsOf(fighter: FighterFrame, { sky, bestiary }: BattleFrame): FighterCondition[] {
  const { windUp, marked, stunned, statuses, guarding, flying, stages } = fighter;
  const isBeast = !isHeroClass(fighter.species) && fighter.health > 0;
  const boost =
    sky && isBeast ? creatureDamagePercent(sky.weather, speciesOf(fighter, bestiary).biome) - 100 : 0;
  const t = battleHudTexts();
  const terms = battleTerms();
  const ailments: StatusName[] = stunned ? ["stun", ...statuses] : statuses;
  const all: (FighterCondition | false | undefined)[] = [
    windUp && { kind: "windUp", label: t.windingUp(inLanguage(moveById(windUp.move, bestiary).names)) },
    marked && { kind: "marked", label: t.marked },
    ...ailments.map((kind) => ({ kind, label: terms.statuses[kind] })),
    guarding && { kind: "guarding", label: t.guarding },
    flying && { kind: "flying", label: t.flying },
    ...STATS.filter((stat) => stages[stat] !== 0).map((stat) => ({
      kind: stat,
      label: `${terms.stats[stat]} ${statArrows(stages[stat])}`,
      stages: stages[stat],
    })),
    boost > 0 && { kind: "favoured", label: t.favoured(boost) },
  ];
  return all.filter((condition) => typeof condition === "object");
}

export const ConditionIcon = ({ kind, stages }: Pick<FighterCondition, "kind" | "stages">) => (
  <span class={`condition ${kind} ${stages ? (stages > 0 ? "raised" : "lowered") : ""}`} aria-hidden="true">
    <svg viewBox="0 0 24 24">
      <path d={SHAPES[kind]} />
    </svg>
    {stages && `${stages > 0 ? "+" : "−"}${Math.abs(stages)}`}
  </span>
);
