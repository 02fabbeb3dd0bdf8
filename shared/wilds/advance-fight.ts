import { createAiSearch, needsAiSearch, type AiPlan } from "../battle/ai/search.ts";
import { isWaitingForSide, submitChoices } from "../battle/engine.ts";
import type { WildsContent } from "../content/wilds/types.ts";
import { Random } from "../math/random.ts";
import { chooseForFoes } from "./encounter.ts";
import type { WildsFight } from "./state.ts";

/** Undefined if it takes a search, which the fight then waits for. */
function nextPlan(content: WildsContent, fight: WildsFight): AiPlan | undefined {
  const { record, encounter, state, random, played } = fight;
  const plans = (record.plans ??= []);
  if (played.plans === plans.length) {
    if (needsAiSearch(encounter.ai) && state.phase === "acting")
      fight.search ??= createAiSearch(state, 1, random);
    else plans.push({ choices: chooseForFoes(content, encounter, state, random), random: random.position });
  }
  return plans[played.plans];
}

/**
 * Plays a battle as far as its record goes: to its end, to a question for the player, or to a search that has yet to
 * be made. The foes always choose first. Returns whether the record fits the battle.
 */
export function advanceFight(content: WildsContent, fight: WildsFight): boolean {
  const { record, state, played } = fight;
  for (;;) {
    if (isWaitingForSide(state, 1)) {
      const plan = nextPlan(content, fight);
      if (!plan) return true;
      played.plans++;
      fight.random = Random.at(plan.random);
      if ("refusal" in submitChoices(state, 1, plan.choices)) return false;
    } else {
      const choices = record.choices[played.choices];
      if (!choices) return true;
      played.choices++;
      if ("refusal" in submitChoices(state, 0, choices)) return false;
    }
  }
}

/** How many of the player's answers wait for a search. More than one only in a record that has no plans. */
export const pendingAnswerCount = ({ record, played }: WildsFight): number =>
  record.choices.length - played.choices;

export const isWaitingForPlayer = (fight: WildsFight): boolean =>
  pendingAnswerCount(fight) === 0 && isWaitingForSide(fight.state, 0);
