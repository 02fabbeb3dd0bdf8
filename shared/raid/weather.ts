import { BRAZIER_POSITIONS } from "../content/arena.ts";
import { WEATHER_MECHANICS } from "../content/bosses/weather-mechanics.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { distance } from "../math/geometry.ts";
import { percentOf, secondsToTicks } from "../math/units.ts";
import { scheduleBodyWeather } from "../weather/body-weather.ts";
import { isFreezing } from "../weather/climate.ts";
import { FROST_RULES, isFrozen, stepChill } from "../weather/frost.ts";
import { MACHINE_RAID_TICKS, type MachineWeather } from "../weather/machine.ts";
import { WEATHER_RULES, type WeatherKind } from "../weather/rules.ts";
import { scaledPauseTicks, targetableHeroes } from "./chase.ts";
import { isFairToAttack } from "./creatures.ts";
import { createEnemyFighter, enemyStrength } from "./enemy-stats.ts";
import { startMechanic } from "./hazards/cast.ts";
import { recordWound } from "./recap.ts";
import { disqualifyRecord } from "./record-eligibility.ts";
import { isReviving } from "./revives.ts";
import { currentPhase, isStanding, type RaidHero, type RaidState } from "./state.ts";

export const TICKS_BETWEEN_BOLTS = secondsToTicks(6);

/** The machine makes a fight easier, so that fight sets no record. */
export function callRaidWeather(state: RaidState, weather: MachineWeather): void {
  state.called = { weather, endTick: state.tick + MACHINE_RAID_TICKS };
  disqualifyRecord(state, "machine");
}

function weatherDue(state: RaidState): WeatherKind {
  const { setup, called, tick } = state;
  if (called && tick < called.endTick) return called.weather;
  return setup.tuning?.weather ?? currentPhase(state).weather ?? setup.encounter.sky.weather;
}

/** Once the fight is over, the sky stays as it was. */
export function stepRaidWeather(state: RaidState): void {
  const isFighting = state.stage === "fighting";
  if (isFighting) state.weather = weatherDue(state);
  for (const hero of state.heroes) scheduleBodyWeather(hero, state.weather);
  if (!isFighting) return;
  if (WEATHER_RULES[state.weather].lightning) stepLightning(state);
  const freezes = isFreezing({ hour: state.setup.encounter.sky.hour, weather: state.weather });
  for (const hero of state.heroes) if (isStanding(hero)) stepFrost(state, hero, freezes);
}

/** A bolt waits its turn as a creature does, so that it never closes the way out of another blow. */
function stepLightning(state: RaidState): void {
  if (state.tick < state.nextBoltTick) return;
  const hero = state.random.pick(targetableHeroes(state).filter((each) => isFairToAttack(state, each)));
  if (hero) aimLightningAt(state, hero);
}

export function aimLightningAt(state: RaidState, target: RaidHero): void {
  state.nextBoltTick = state.tick + scaledPauseTicks(state, TICKS_BETWEEN_BOLTS);
  const weather = createEnemyFighter(state, 1);
  startMechanic(state, "lightning", { enemy: state.boss, target, random: state.random, weather });
}

const isByAFire = (hero: RaidHero): boolean =>
  BRAZIER_POSITIONS.some((fire) => distance(hero, fire) <= FROST_RULES.fireReach);

function stepFrost(state: RaidState, hero: RaidHero, freezes: boolean): void {
  if (isReviving(state, hero)) return;
  // Within the grace period, where a hero who fights always is, a fire changes nothing that shows.
  hero.chill = stepChill(hero.chill, freezes && (hero.chill < FROST_RULES.graceTicks || !isByAFire(hero)));
  if (!isFrozen(hero.chill) || state.tick % secondsToTicks(1) !== 0) return;
  const healthBefore = hero.fighter.getHealth();
  const base = enemyStrength(state) * DIFFICULTIES[state.difficulty].level;
  hero.fighter.hurt(percentOf(base, WEATHER_MECHANICS.cold.damage));
  recordWound(state, hero, "cold", healthBefore);
}
