import { searches, searchFor } from "../battle/ai/search.ts";
import { choose, isAsked } from "../battle/engine.ts";
import type { Content } from "../content/wilds/types.ts";
import { Random } from "../math/random.ts";
import { chooseForFoes } from "./encounter.ts";
import type { Fight } from "./state.ts";

/**
 * Plays a battle as far as its record goes: to its end, to a question for the player, or to a search that has yet to
 * be made. The foes always choose first. Says whether the record fits the battle.
 */
export function playOn(content: Content, fight: Fight): boolean {
  const { record, encounter, state, played } = fight;
  for (;;) {
    if (!isAsked(state, 1)) {
      const choices = record.choices[played.choices];
      if (!choices) return true;
      played.choices++;
      if ("refusal" in choose(state, 0, choices)) return false;
    } else if (searches(encounter.ai) && state.phase === "acting") {
      const plan = record.plans?.[played.plans];
      fight.search = plan ? undefined : (fight.search ?? searchFor(state, 1, fight.random));
      if (!plan) return true;
      played.plans++;
      fight.random = Random.at(plan.random);
      if ("refusal" in choose(state, 1, plan.choices)) return false;
    } else chooseForFoes(content, encounter, state, fight.random);
  }
}

/** How many of the player's answers wait for a search. More than one only in a record that has no plans. */
export const answersWaiting = ({ record, played }: Fight): number => record.choices.length - played.choices;

export const asksPlayer = (fight: Fight): boolean => answersWaiting(fight) === 0 && isAsked(fight.state, 0);
