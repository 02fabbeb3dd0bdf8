import { Hero } from "../combat/hero.ts";
import { MAX_HEROES, spawnPoint } from "../content/arena.ts";
import { DIFFICULTIES, type DifficultyName } from "../content/difficulties.ts";
import { CLASS_KITS } from "../content/hero-attack-and-dash.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import { DEFAULT_LOOK, HERO_CLASSES, RACES, type HeroLook } from "../content/looks.ts";
import { BOT_NAMES } from "../content/name-generator.ts";
import { FULL_TURN, QUARTER_TURN } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { createBodyWeather } from "../weather/body-weather.ts";
import { isLongAway, LONG_AWAY_TICKS, resetIdleness } from "./absence.ts";
import { createHeroBoonState } from "./boons/state.ts";
import { createBossFighter } from "./enemy-stats.ts";
import { baseSpeedPercent, NEUTRAL_INPUT } from "./hero-movement.ts";
import { createPoseHistory } from "./pose-history.ts";
import { NO_PUSH } from "./push.ts";
import { disqualifyRecord } from "./record-eligibility.ts";
import { heroInSeat, humanHeroes, isBot, raidParty, type RaidHero, type RaidState } from "./state.ts";
import { EMPTY_TALLY } from "./tally.ts";

function createHeroFighter(name: string, { race, heroClass }: HeroLook, difficulty: DifficultyName): Hero {
  const lvl = DIFFICULTIES[difficulty].level;
  const health = percentOf(HERO_STATS.healthPerLevel * lvl, CLASS_KITS[heroClass].healthPercent);
  return new Hero({ name, health, strength: HERO_STATS.strength, lvl, race, heroClass });
}

/** All of a hero that follows from its look. */
const fieldsFromLook = (state: RaidState, name: string, look: HeroLook) => ({
  look,
  kit: CLASS_KITS[look.heroClass],
  fighter: createHeroFighter(name, look, state.difficulty),
  classIndex: HERO_CLASSES.indexOf(look.heroClass),
  pace: baseSpeedPercent(look),
});

const AT_REST = { dashWait: 0, evasion: 0, combo: 0, swingTick: 0 };

/** Nine numbers in a row give every pair of class and race, and three in a row every class and every race. */
export function nthHeroLook(index: number): HeroLook {
  const heroClass = HERO_CLASSES[index % HERO_CLASSES.length] ?? DEFAULT_LOOK.heroClass;
  const race = RACES[(index + Math.floor(index / HERO_CLASSES.length)) % RACES.length] ?? DEFAULT_LOOK.race;
  return { ...DEFAULT_LOOK, heroClass, race };
}

function freeColour(state: RaidState, wanted: number): number {
  const taken = raidParty(state).map((hero) => hero.colour);
  let colour = wanted;
  while (taken.includes(colour)) colour = (colour + 1) % MAX_HEROES;
  return colour;
}

function createHero(state: RaidState, seat: number, name: string, look: HeroLook): RaidHero {
  const colour = freeColour(state, 0);
  const spawn = spawnPoint(colour);
  const hero: RaidHero = {
    seat,
    colour,
    ...fieldsFromLook(state, name, look),
    nextLook: look,
    mendable: 0,
    ...spawn,
    heading: FULL_TURN - QUARTER_TURN,
    ...AT_REST,
    ...NO_PUSH,
    ...createBodyWeather(state.weather),
    dashHeld: 0,
    gone: false,
    inFight: false,
    silentTicks: 0,
    owedSteps: 0,
    missedTicks: 0,
    ticksToIdle: 0,
    seenTick: state.tick,
    renderLag: 0,
    history: createPoseHistory(spawn),
    trail: [],
    intent: NEUTRAL_INPUT,
    dashTick: 0,
    dashSeenTick: 0,
    // Dropping in on a blast that was never shown must not hurt.
    shieldedUntil: state.stage === "fighting" ? state.tick + HERO_STATS.revive.shieldTicks : 0,
    exemptUntil: 0,
    lastHitTick: 0,
    lastPulseTick: 0,
    reviveTicks: 0,
    chill: 0,
    timesRevived: 0,
    effortTicks: 0,
    cancelDue: 0,
    taken: 0,
    healing: 0,
    falls: [],
    boonState: createHeroBoonState(),
    ...EMPTY_TALLY,
  };
  resetIdleness(state, hero);
  return hero;
}

export const isPartyFull = (state: RaidState): boolean => raidParty(state).length >= MAX_HEROES;

/** By its seat alone, since a replay's proof holds no names. */
const botName = (seat: number): string => BOT_NAMES[-seat - 1] ?? "?";

/** Seats a newcomer, or hands back the hero of somebody who returns. A bot is removed to make room if needed. */
export function joinRaid(state: RaidState, seat: number, name: string, look?: HeroLook, away = false): void {
  const known = heroInSeat(state, seat);
  known?.fighter.setName(name);
  if (known && look) setHeroLook(state, known, look);
  if (known && !known.gone) return;
  if (isPartyFull(state)) removeBot(state);
  if (isPartyFull(state)) return;
  if (known) {
    known.colour = freeColour(state, known.colour);
    known.gone = false;
  } else {
    const hero = createHero(state, seat, isBot({ seat }) ? botName(seat) : name, look ?? DEFAULT_LOOK);
    if (away) hero.silentTicks = LONG_AWAY_TICKS;
    state.heroes.push(hero);
  }
}

/** A change in mid-fight would be a fresh hero for free, so it waits for the next round. */
export function setHeroLook(state: RaidState, hero: RaidHero, look: HeroLook): void {
  hero.nextLook = look;
  if (state.stage !== "sleeping") return;
  // One class's countdowns mean nothing to another.
  if (look.heroClass !== hero.look.heroClass) Object.assign(hero, AT_REST);
  Object.assign(hero, fieldsFromLook(state, hero.fighter.getName(), look));
}

export function leaveRaid(state: RaidState, hero: RaidHero): void {
  if (state.stage === "fighting" && hero.inFight)
    disqualifyRecord(state, isLongAway(hero) ? "away" : "left", hero);
  hero.gone = true;
}

/** It takes a class that the party lacks, if there is one. */
export function addBot(state: RaidState): void {
  const seat = Math.min(0, ...state.heroes.map((hero) => hero.seat)) - 1;
  const look = nthHeroLook(-seat);
  const lacking = HERO_CLASSES.find((name) => raidParty(state).every((hero) => hero.look.heroClass !== name));
  joinRaid(state, seat, botName(seat), { ...look, heroClass: lacking ?? look.heroClass });
}

export function removeBot(state: RaidState): void {
  const last = state.heroes.findLastIndex(isBot);
  if (last >= 0) state.heroes.splice(last, 1);
}

/** Bots join only while the boss sleeps, and give way to people at any time until the fight is over. */
export function fillPartyWithBots(state: RaidState): void {
  const { fillsTo } = state.setup;
  if (!fillsTo || state.recap) return;
  const people = humanHeroes(state).filter((hero) => !isLongAway(hero));
  const isUnwanted =
    people.some(({ seat }) => seat === state.botsDismissedBy) ||
    (people.length === 0 && state.stage === "sleeping");
  const wanted = isUnwanted ? 0 : Math.max(0, fillsTo - people.length);
  let bots = state.heroes.filter(isBot).length;
  for (; bots > wanted; bots--) removeBot(state);
  if (state.stage === "sleeping") for (; bots < wanted && !isPartyFull(state); bots++) addBot(state);
}

export function setDifficulty(state: RaidState, difficulty: DifficultyName): void {
  state.difficulty = difficulty;
  state.boss.fighter = createBossFighter(state);
  for (const hero of state.heroes)
    hero.fighter = createHeroFighter(hero.fighter.getName(), hero.look, difficulty);
}
