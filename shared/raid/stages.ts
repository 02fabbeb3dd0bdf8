import { ARENA } from "../content/arena.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { YETI_STATS } from "../content/yeti.ts";
import { distance } from "../math/geometry.ts";
import { scaleByWeatherTurnout } from "../weather/effects.ts";
import { countIdleTick, isActive, isLongAway, isPresent, partyWaitsFor } from "./absence.ts";
import type { PartyCommand } from "./commands.ts";
import { removeCreature } from "./creatures.ts";
import { enemyHealth } from "./enemy-stats.ts";
import { resolveHazardHits } from "./hazard-hits.ts";
import { isInReadyCircle } from "./ready-circle.ts";
import { stepRecordEligibility } from "./record-eligibility.ts";
import { reviveHero, stepRevives } from "./revives.ts";
import {
  activeHeroCount,
  enterStage,
  hasTakenPart,
  humanHeroes,
  isBot,
  livingCreatures,
  raidParty,
  type RaidSetup,
  type RaidState,
} from "./state.ts";
import { creatureHealth } from "./summons.ts";
import { startStationaryYetiAction, wakeBoss } from "./yeti.ts";

/** The enemies' health follows the number of active heroes, and keeps its percentage. */
export function scaleEnemyHealth(state: RaidState): void {
  const heroes = activeHeroCount(state);
  state.boss.fighter.rescaleHealth(
    heroes * enemyHealth(YETI_STATS.health, state.difficulty, state.setup.tuning),
  );
  for (const { fighter, species } of state.creatures)
    fighter.rescaleHealth(creatureHealth(state, species, heroes));
}

export function stepSleepingStage(state: RaidState): void {
  const people = humanHeroes(state).filter(partyWaitsFor);
  if (state.setup.waitsForParty) {
    const late = people.filter((hero) => !isInReadyCircle(hero));
    const isAnyReady = late.length < people.length;
    if (isAnyReady) late.forEach(countIdleTick);
    state.readyTicks = isAnyReady && late.length === 0 ? state.readyTicks + 1 : 0;
    if (state.readyTicks >= ARENA.readyCircle.ticks) wakeBoss(state);
  } else if (people.some((hero) => distance(hero, state.boss) <= ARENA.wakeRadius)) {
    wakeBoss(state);
  }
}

export function stepFightingStage(state: RaidState): void {
  state.fightTicks++;
  if (!state.boss.fighter.isAlive()) return win(state);
  resolveHazardHits(state);
  stepRevives(state);
  stepRecordEligibility(state);
  if (isWipedOut(state)) end(state, "lost");
}

/** Idle heroes decide nothing, unless they are all there is. A raid with nobody present is not lost. */
function isWipedOut(state: RaidState): boolean {
  if (state.heroes.some((hero) => isActive(hero) && hero.fighter.isAlive())) return false;
  const counted = state.heroes.filter(state.heroes.some(isActive) ? isActive : isPresent);
  if (counted.length === 0 || counted.some((hero) => hero.fighter.isAlive())) return false;
  // The last one standing may only be reloading.
  return !state.heroes.some((hero) => hero.fighter.isAlive() && partyWaitsFor(hero));
}

function end(state: RaidState, stage: "won" | "lost"): void {
  enterStage(state, stage);
  startStationaryYetiAction(state, stage === "won" ? "dead" : "gloat");
  for (const creature of livingCreatures(state)) removeCreature(state, creature, "vanish");
  state.hazards = [];
}

function win(state: RaidState): void {
  end(state, "won");
  const gold = scaleByWeatherTurnout(DIFFICULTIES[state.difficulty].gold, state.weather);
  for (const hero of state.heroes) {
    if (hasTakenPart(hero) && !isBot(hero)) hero.gold = gold;
    if (!hero.fighter.isAlive()) reviveHero(hero);
  }
}

export const isRematchDue = (state: RaidState): boolean =>
  state.againTick > 0 &&
  (state.tick >= state.againTick ||
    humanHeroes(state).every((hero) => hero.wantsAgain || !partyWaitsFor(hero)));

/** The next round, and the commands that seat the same party in it. */
export function createRematch(state: RaidState, seed: number): { setup: RaidSetup; party: PartyCommand[] } {
  const { setup, difficulty, tick } = state;
  return {
    setup: { ...setup, seed, difficulty, tick, round: (setup.round ?? 0) + 1 },
    party: raidParty(state).map((hero) => ({
      type: "join",
      seat: hero.seat,
      name: hero.fighter.getName(),
      look: hero.nextLook,
      away: isLongAway(hero),
    })),
  };
}
