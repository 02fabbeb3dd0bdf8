import { ARENA } from "../content/arena.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { distance } from "../math/geometry.ts";
import { scaleByWeatherTurnout } from "../weather/effects.ts";
import { countIdleTick, isActive, isLongAway, isPresent, partyWaitsFor } from "./absence.ts";
import { stepGift } from "./audience.ts";
import { startBossAction, wakeBoss } from "./boss.ts";
import type { PartyCommand } from "./commands.ts";
import { removeCreature } from "./creatures.ts";
import { enemyHealth, enemyStrength } from "./enemy-stats.ts";
import { stepHazards } from "./hazards/step.ts";
import { isInReadyCircle } from "./ready-circle.ts";
import { attemptsAfter, recapOf } from "./recap.ts";
import { stepRecordEligibility } from "./record-eligibility.ts";
import { reviveHero, stepRevives } from "./revives.ts";
import {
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

/** The enemies follow the number of active heroes. Their health keeps its percentage. */
export function scaleEnemies(state: RaidState): void {
  const heroes = Math.max(
    1,
    state.heroes.reduce((count, hero) => count + (isActive(hero) ? 1 : 0), 0),
  );
  if (heroes === state.scaledTo) return;
  state.scaledTo = heroes;
  const { boss, creatures, setup } = state;
  boss.fighter.rescaleHealth(enemyHealth(state, setup.encounter.boss.health));
  for (const creature of creatures) creature.fighter.rescaleHealth(creatureHealth(state, creature));
  for (const { fighter } of [boss, ...creatures]) fighter.setStrength(enemyStrength(state));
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
  stepHazards(state);
  stepRevives(state);
  stepGift(state);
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
  startBossAction(state, stage === "won" ? "dead" : "gloat");
  for (const creature of livingCreatures(state)) removeCreature(state, creature, "vanish");
  state.hazards = [];
  state.fires = [];
  state.burns = [];
  state.recap = recapOf(state);
}

function win(state: RaidState): void {
  end(state, "won");
  const gold = scaleByWeatherTurnout(DIFFICULTIES[state.difficulty].gold, state.weather);
  for (const hero of state.heroes) {
    if (hasTakenPart(hero) && !isBot(hero) && !state.setup.practice) hero.gold = gold;
    if (!hero.fighter.isAlive()) reviveHero(hero);
  }
}

export const isRematchDue = (state: RaidState): boolean =>
  state.againTick > 0 &&
  (state.tick >= state.againTick ||
    humanHeroes(state).every((hero) => hero.wantsAgain || !partyWaitsFor(hero)));

/** The next round, and the commands that seat the same party in it. */
export function createRematch(state: RaidState, seed: number): { setup: RaidSetup; party: PartyCommand[] } {
  const { setup, difficulty, tick, botsDismissedBy, recap } = state;
  const attempts = { ...setup.attempts, ...(recap && { [difficulty]: attemptsAfter(recap) }) };
  return {
    setup: { ...setup, seed, difficulty, tick, botsDismissedBy, attempts, round: (setup.round ?? 0) + 1 },
    party: raidParty(state).map((hero) => ({
      type: "join",
      seat: hero.seat,
      name: hero.fighter.getName(),
      look: hero.nextLook,
      // Somebody who has not asked may still be reading the recap. Their first input makes them count.
      away: isLongAway(hero) || (recap !== null && !hero.wantsAgain && !isBot(hero)),
    })),
  };
}
