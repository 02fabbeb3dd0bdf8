import { BRAZIERS, PLATEAU } from "../content/arena.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { PHASES } from "../content/yeti.ts";
import { distance } from "../math/geometry.ts";
import { percentOf, seconds } from "../math/units.ts";
import { isFreezing } from "../weather/climate.ts";
import { announceWeather } from "../weather/exposure.ts";
import { FROST, isFrozen, stepChill } from "../weather/frost.ts";
import { MACHINE_RAID_TICKS, type MachineCall } from "../weather/machine.ts";
import { WEATHERS, type WeatherKind } from "../weather/table.ts";
import { isFairToAttack } from "./creatures.ts";
import { createYetiFighter, enemyStrength } from "./enemy-stats.ts";
import { openTelegraph } from "./hazards.ts";
import { collapse } from "./hero-body.ts";
import { huntable, pause } from "./pursuit.ts";
import { forfeitRecord } from "./record.ts";
import { isReviving } from "./revives.ts";
import { isStanding, type RaidHero, type RaidState } from "./state.ts";

export const RAID_WEATHER = {
  ticksBetweenBolts: seconds(6),
  /** Each second at a full frost meter takes this percent of the Yeti's base damage. */
  coldPower: 3,
} as const;

/** The machine makes a fight easier, so that fight sets no record. */
export function callWeather(state: RaidState, weather: MachineCall): void {
  state.called = { weather, endTick: state.tick + MACHINE_RAID_TICKS };
  forfeitRecord(state, "machine");
}

function weatherDue({ setup, called, tick, phase }: RaidState): WeatherKind {
  if (called && tick < called.endTick) return called.weather;
  return setup.tuning?.weather ?? (phase === PHASES.length - 1 ? "storm" : PLATEAU.weather);
}

/** Once the fight is over, the sky stays as it was. */
export function stepWeather(state: RaidState): void {
  const isFighting = state.stage === "fighting";
  if (isFighting) state.weather = weatherDue(state);
  for (const hero of state.heroes) announceWeather(hero, state.weather);
  if (!isFighting) return;
  if (WEATHERS[state.weather].lightning) stepLightning(state);
  const freezes = isFreezing({ ...PLATEAU, weather: state.weather });
  for (const hero of state.heroes) if (isStanding(hero)) stepFrost(state, hero, freezes);
}

/** A bolt waits its turn as a creature does, so that it never closes the way out of another blow. */
function stepLightning(state: RaidState): void {
  if (state.tick < state.nextBoltTick) return;
  const hero = state.random.pick(huntable(state).filter((each) => isFairToAttack(state, each)));
  if (hero) strikeAt(state, hero);
}

export function strikeAt(state: RaidState, { x, y }: RaidHero): void {
  state.nextBoltTick = state.tick + pause(state, RAID_WEATHER.ticksBetweenBolts);
  // As strong as the Yeti, but none of its blows.
  const storm = createYetiFighter(state.difficulty, state.setup.tuning);
  openTelegraph(state, { fighter: storm, power: 100 }, "lightning", { x, y });
}

const isByAFire = (hero: RaidHero): boolean =>
  BRAZIERS.some((fire) => distance(hero, fire) <= FROST.fireReach);

function stepFrost(state: RaidState, hero: RaidHero, freezes: boolean): void {
  if (isReviving(state, hero)) return;
  // Within the grace, where a hero who fights always is, a fire changes nothing that shows.
  hero.chill = stepChill(hero.chill, freezes && (hero.chill < FROST.graceTicks || !isByAFire(hero)));
  if (!isFrozen(hero.chill) || state.tick % seconds(1) !== 0) return;
  const base = enemyStrength(state.difficulty, state.setup.tuning) * DIFFICULTIES[state.difficulty].level;
  hero.fighter.hurt(percentOf(base, RAID_WEATHER.coldPower));
  if (!hero.fighter.isAlive()) collapse(hero);
}
