import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { runAiSearch } from "../../shared/battle/ai/search.ts";
import { battleViewFor } from "../../shared/battle/view.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { Random } from "../../shared/math/random.ts";
import { metres } from "../../shared/math/units.ts";
import { MAX_STICK_TILT } from "../../shared/raid/hero-movement.ts";
import {
  allTargetStatuses,
  applyFoePlan,
  chooseInFight,
  enterWilds,
  startFightByThrow,
  stepWilds,
} from "../../shared/wilds/index.ts";
import { loadContentFiles } from "./content.ts";

/** Open ground, where the target under test stands. */
export const TARGET_POSITION = { x: 20, y: -10 };

export const timeAndSky = (now = 0, weather = "cloudy", hour = 12) => ({
  now,
  sky: { climate: "polar", season: "winter", weather, hour },
});

export const foeEntry = (species, level = 1, more = {}) => ({ species, level, ...more });

/** Content in which the target "t" is alone in the valley, with the encounter "e". A `party` makes it a trainer's. */
export function contentWithEncounter({ party, ...encounter }, target = {}, more = {}) {
  const { content, said } = loadContentFiles({
    ...more,
    trainers: party ? { zoe: { names: "Zoé", party } } : {},
    encounters: { e: party ? { trainer: "zoe", ...encounter } : encounter },
    targets: { t: { at: TARGET_POSITION, encounter: "e", ...target } },
  });
  if (!content) throw new Error(said.join("\n"));
  return { ...content, targets: { t: content.targets.t }, said };
}

export function placePlayer(wilds, { x, y }) {
  wilds.progress.at = { x: metres(x), y: metres(y) };
  Object.assign(wilds.body, wilds.progress.at);
}

/** A new player, unless given a progress, 2 m from the target. */
export function enterTestWilds(
  content,
  { lvl = 5, xp = 0, seed = 1, progress, look = DEFAULT_LOOK, at = timeAndSky() } = {},
) {
  const wilds = enterWilds({ content, hero: { name: "Ayla", look, lvl, xp }, progress, seed }, at);
  if (!progress) placePlayer(wilds, { x: TARGET_POSITION.x + 2, y: TARGET_POSITION.y });
  return wilds;
}

export const walkOneStep = (wilds, at = timeAndSky(), heading = 64) =>
  stepWilds(wilds, { heading, throttle: MAX_STICK_TILT, buttons: 0 }, at);

/** Runs the searches that a worker thread would, until none is pending. */
export function runBotSearches(wilds, at = timeAndSky()) {
  const events = [];
  while (wilds.fight?.search)
    events.push(...applyFoePlan(wilds, runAiSearch(wilds.fight.search, wilds.content.bestiary), at));
  return events;
}

/** Plays the battle under way to its end, and returns `battle_finished`. */
export function playBattleToEnd(wilds, at = timeAndSky()) {
  const { state } = wilds.fight;
  for (;;) {
    const choices = runStrategy(
      AI_STRATEGIES.normal,
      battleViewFor(state, 0),
      new Random(1),
      wilds.content.bestiary,
    );
    const [finished] = [...chooseInFight(wilds, choices, at).events, ...runBotSearches(wilds, at)];
    if (finished) return finished;
  }
}

export function fightTarget(wilds, at = timeAndSky(), target = "t") {
  startFightByThrow(wilds, "hero", target, at);
  return playBattleToEnd(wilds, at);
}

export const fleeBattle = (wilds, at = timeAndSky()) => chooseInFight(wilds, [{ slot: 0, type: "flee" }], at);
export const targetState = (wilds, now = 0, id = "t") => allTargetStatuses(wilds, now)[id].state;
export const partyHealths = ({ progress }) => progress.members.map(({ health }) => health);
