import { AI_LEVELS, decide } from "../../shared/battle/ai/index.ts";
import { planOf } from "../../shared/battle/ai/search.ts";
import { viewOf } from "../../shared/battle/view.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { Random } from "../../shared/math/random.ts";
import { metres } from "../../shared/math/units.ts";
import { FULL_THROTTLE } from "../../shared/raid/hero-body.ts";
import {
  chooseInFight,
  enterWilds,
  standingsOf,
  takePlan,
  throwLead,
  walk,
} from "../../shared/wilds/index.ts";
import { load } from "./content.ts";

/** Open ground, where the target under test stands. */
export const SPOT = { x: 20, y: -10 };

export const moment = (now = 0, weather = "cloudy", hour = 12) => ({
  now,
  sky: { climate: "polar", season: "winter", weather, hour },
});

export const foe = (species, level = 1, more = {}) => ({ species, level, ...more });

/** Content in which the target "t" is alone in the valley, with the encounter "e". A `party` makes it a trainer's. */
export function contentWith({ party, ...encounter }, target = {}, more = {}) {
  const { content, said } = load({
    ...more,
    trainers: party ? { zoe: { names: "Zoé", party } } : {},
    encounters: { e: party ? { trainer: "zoe", ...encounter } : encounter },
    targets: { t: { at: SPOT, encounter: "e", ...target } },
  });
  if (!content) throw new Error(said.join("\n"));
  return { ...content, targets: { t: content.targets.t }, said };
}

export function place(wilds, { x, y }) {
  wilds.progress.at = { x: metres(x), y: metres(y) };
  Object.assign(wilds.body, wilds.progress.at);
}

/** A new player, unless given a progress, 2 m from the target. */
export function visit(
  content,
  { lvl = 5, xp = 0, seed = 1, progress, look = DEFAULT_LOOK, at = moment() } = {},
) {
  const wilds = enterWilds({ content, hero: { name: "Ayla", look, lvl, xp }, progress, seed }, at);
  if (!progress) place(wilds, { x: SPOT.x + 2, y: SPOT.y });
  return wilds;
}

export const step = (wilds, at = moment(), heading = 64) =>
  walk(wilds, { heading, throttle: FULL_THROTTLE, buttons: 0 }, at);

/** Does a worker thread's part, until the battle waits for no search. */
export function makeSearches(wilds, at = moment()) {
  const events = [];
  while (wilds.fight?.search)
    events.push(...takePlan(wilds, planOf(wilds.fight.search, wilds.content.bestiary), at));
  return events;
}

/** Plays the battle under way to its end, and returns `battle_finished`. */
export function playOut(wilds, at = moment()) {
  const { state } = wilds.fight;
  for (;;) {
    const choices = decide(AI_LEVELS.normal, viewOf(state, 0), new Random(1), wilds.content.bestiary);
    const [finished] = [...chooseInFight(wilds, choices, at).events, ...makeSearches(wilds, at)];
    if (finished) return finished;
  }
}

export function battle(wilds, at = moment(), target = "t") {
  throwLead(wilds, "hero", target, at);
  return playOut(wilds, at);
}

export const flee = (wilds, at = moment()) => chooseInFight(wilds, [{ slot: 0, type: "flee" }], at);
export const stateOf = (wilds, now = 0, id = "t") => standingsOf(wilds, now)[id].state;
export const healths = ({ progress }) => progress.members.map(({ health }) => health);
