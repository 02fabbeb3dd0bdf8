import type { RaidEncounter } from "../content/bosses/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { ClassKit } from "../content/hero-attack-and-dash.ts";
import type { Outfit, Race, WeaponGlow } from "../content/looks.ts";
import { idleWarningSeconds, isAway, isIdle, isLongAway } from "../raid/absence.ts";
import { furyPercent } from "../raid/boons/modifiers.ts";
import type { RaidBody } from "../raid/raid-body.ts";
import { departedHeroes, type RaidRecap } from "../raid/recap.ts";
import type { NoRecordReason } from "../raid/record-eligibility.ts";
import {
  isBot,
  raidParty,
  tauntingHero,
  type RaidCreature,
  type RaidHero,
  type RaidState,
} from "../raid/state.ts";
import type { HeroTally } from "../raid/tally.ts";
import type { Telegraph } from "../raid/telegraph.ts";
import { frostPercent } from "../weather/frost.ts";
import type { WeatherKind } from "../weather/rules.ts";
import type { AudienceChoice } from "./audience-choice.ts";
import type {
  CreatureFrame,
  RaidStage,
  Rune,
  ScoreboardRow,
  BossFrame,
  HeroBoonsShown,
} from "./raid-frame.ts";
import type { RunView } from "./run-view.ts";

export interface HeroSnapshot extends RaidBody, HeroTally, Required<Outfit>, HeroBoonsShown {
  seat: number;
  kit: ClassKit;
  name: string;
  colour: number;
  race: Race;
  glow: WeaponGlow;
  health: number;
  maxHealth: number;
  mendable: number;
  taunting: boolean;
  away: boolean;
  absent: boolean;
  idle: boolean;
  idleIn: number;
  shielded: boolean;
  reviveTicks: number;
  frost: number;
}

export type CreatureSnapshot = Omit<CreatureFrame, "altitude" | "radius">;

/**
 * All that is public about a raid on one tick, in whole numbers. Nothing in it changes later. The synced schema has
 * this shape, apart from what `raid-state.ts` says.
 */
export interface RaidSnapshot {
  encounter: RaidEncounter;
  tick: number;
  round: number;
  stage: RaidStage;
  stageTick: number;
  difficulty: DifficultyName;
  waitsForParty: boolean;
  phase: number;
  gauge: number;
  breaks: number;
  recap: RaidRecap | null;
  audienceChoice: AudienceChoice | null;
  run: RunView | null;
  readyTicks: number;
  /** How long the fight lasted, once it is over. */
  finalTicks: number;
  unchangedParty: boolean;
  noRecord: NoRecordReason | "";
  noRecordSeat: number;
  againTick: number;
  weather: WeatherKind;
  /** When the weather that the machine called ends, or 0 if it has not been used. */
  machineTick: number;
  boss: Omit<BossFrame, "id" | "radius">;
  heroes: HeroSnapshot[];
  departed: ScoreboardRow[];
  runes: Rune[];
  fires: Rune[];
  creatures: CreatureSnapshot[];
  telegraphs: Telegraph[];
}

const heroSnapshot = (hero: RaidHero, state: RaidState): HeroSnapshot => ({
  seat: hero.seat,
  kit: hero.kit,
  name: hero.fighter.getName(),
  colour: hero.colour,
  race: hero.look.race,
  glow: hero.look.glow,
  helm: hero.look.helm ?? "",
  cloak: hero.look.cloak ?? "",
  pose: hero.look.pose ?? "",
  title: hero.look.title ?? "",
  x: hero.x,
  y: hero.y,
  heading: hero.heading,
  pace: hero.pace,
  classIndex: hero.classIndex,
  dashWait: hero.dashWait,
  evasion: hero.evasion,
  dashHeld: hero.dashHeld,
  combo: hero.combo,
  swingTick: hero.swingTick,
  weather: hero.weather,
  nextWeather: hero.nextWeather,
  weatherWait: hero.weatherWait,
  sweat: hero.sweat,
  pushId: hero.pushId,
  pushWait: hero.pushWait,
  pushTicks: hero.pushTicks,
  pushHeading: hero.pushHeading,
  health: hero.fighter.getHealth(),
  maxHealth: hero.fighter.getMaxHealth(),
  mendable: hero.mendable,
  taunting: hero === tauntingHero(state),
  away: isAway(hero),
  absent: isLongAway(hero),
  idle: isIdle(hero),
  idleIn: idleWarningSeconds(hero),
  shielded: state.tick < hero.shieldedUntil,
  reviveTicks: hero.reviveTicks,
  frost: frostPercent(hero.chill),
  firings: hero.boonState.firings,
  warded: hero.boonState.hasShield,
  furious: furyPercent(state, hero) > 0,
  // The tally is spelt out, here and in `heroFrame`: a spread would copy it field by field on every patch.
  damage: hero.damage,
  blocked: hero.blocked,
  dodges: hero.dodges,
  perfects: hero.perfects,
  played: hero.played,
  revives: hero.revives,
  lastPassed: hero.lastPassed,
  hurtBy: hero.hurtBy,
  gold: hero.gold,
  openedChest: hero.openedChest,
  wantsAgain: hero.wantsAgain,
});

const isBurning = ({ burns }: RaidState, id: number): boolean => burns.some(({ enemy }) => enemy === id);

const bossSnapshot = (
  { id, x, y, facing, fighter, action }: RaidState["boss"],
  state: RaidState,
): RaidSnapshot["boss"] => ({
  burning: isBurning(state, id),
  x,
  y,
  facing,
  health: fighter.getHealth(),
  maxHealth: fighter.getMaxHealth(),
  action,
});

const creatureSnapshot = (
  { id, species, x, y, facing, fighter, action, wounds }: RaidCreature,
  state: RaidState,
): CreatureSnapshot => ({
  burning: isBurning(state, id),
  id,
  species,
  x,
  y,
  facing,
  health: fighter.getHealth(),
  maxHealth: fighter.getMaxHealth(),
  flying: fighter.flying,
  action,
  wounds,
});

/** People by seat, then bots. A replay keeps this order, and is verified byte for byte. */
function inSeatOrder<Item extends { seat: number }>(items: Item[]): Item[] {
  const rank = (item: Item) => (isBot(item) ? Number.MAX_SAFE_INTEGER : item.seat);
  return items.length < 2 ? items : [...items].sort((a, b) => rank(a) - rank(b));
}

const scoreOf = ({ seat, fighter, colour, damage, dodges, revives }: RaidHero): ScoreboardRow => ({
  seat,
  name: fighter.getName(),
  colour,
  damage,
  dodges,
  revives,
});

export function snapshotOfRaid(state: RaidState): RaidSnapshot {
  return {
    encounter: state.setup.encounter,
    tick: state.tick,
    round: state.setup.round ?? 0,
    stage: state.stage,
    stageTick: state.stageTick,
    difficulty: state.difficulty,
    waitsForParty: state.setup.waitsForParty,
    phase: state.phase,
    gauge: Math.floor(state.gauge),
    breaks: state.breaks,
    recap: state.recap,
    audienceChoice: state.audienceChoice,
    run: null,
    readyTicks: state.readyTicks,
    finalTicks: state.stage === "fighting" ? 0 : state.fightTicks,
    unchangedParty: state.unchangedParty,
    noRecord: state.noRecord?.reason ?? "",
    noRecordSeat: state.noRecord?.seat ?? 0,
    againTick: state.againTick,
    weather: state.weather,
    machineTick: state.called?.endTick ?? 0,
    boss: bossSnapshot(state.boss, state),
    heroes: raidParty(state).map((hero) => heroSnapshot(hero, state)),
    departed: state.recap ? inSeatOrder(departedHeroes(state)).map(scoreOf) : [],
    runes: inSeatOrder(state.runes),
    fires: state.fires.map(({ seat, x, y, startTick }) => ({ seat, x, y, startTick })),
    creatures: state.creatures.map((creature) => creatureSnapshot(creature, state)),
    telegraphs: state.hazards.map(({ telegraph }) => telegraph),
  };
}
