import { searches, searchFor, type Plan } from "../battle/ai/search.ts";
import { choose, isAsked } from "../battle/engine.ts";
import type { Content } from "../content/wilds/types.ts";
import { Random } from "../math/random.ts";
import { foesChoices } from "./encounter.ts";
import type { Fight } from "./state.ts";

/** Undefined if it takes a search, which the fight then waits for. */
function nextPlan(content: Content, fight: Fight): Plan | undefined {
  const { record, encounter, state, random, played } = fight;
  const plans = (record.plans ??= []);
  if (played.plans === plans.length) {
    if (searches(encounter.ai) && state.phase === "acting") fight.search ??= searchFor(state, 1, random);
    else plans.push({ choices: foesChoices(content, encounter, state, random), random: random.position });
  }
  return plans[played.plans];
}

/**
 * Plays a battle as far as its record goes: to its end, to a question for the player, or to a search that has yet to
 * be made. The foes always choose first. Says whether the record fits the battle.
 */
export function playOn(content: Content, fight: Fight): boolean {
  const { record, state, played } = fight;
  for (;;) {
    if (isAsked(state, 1)) {
      const plan = nextPlan(content, fight);
      if (!plan) return true;
      played.plans++;
      fight.random = Random.at(plan.random);
      if ("refusal" in choose(state, 1, plan.choices)) return false;
    } else {
      const choices = record.choices[played.choices];
      if (!choices) return true;
      played.choices++;
      if ("refusal" in choose(state, 0, choices)) return false;
    }
  }
}

/** How many of the player's answers wait for a search. More than one only in a record that has no plans. */
export const answersWaiting = ({ record, played }: Fight): number => record.choices.length - played.choices;

export const asksPlayer = (fight: Fight): boolean => answersWaiting(fight) === 0 && isAsked(fight.state, 0);
