import type { DifficultyName } from "../content/difficulties.ts";
import type { HeroBody } from "../raid/hero-body.ts";
import { isAway, isIdle, partyOf, type RaidHero, type RaidState } from "../raid/state.ts";
import { tallyOf, type Tally } from "../raid/tally.ts";
import type { Telegraph } from "../raid/telegraph.ts";
import type { RaidStage, YetiFrame } from "./frame.ts";

export interface HeroSnapshot extends HeroBody, Tally {
  seat: number;
  name: string;
  colour: number;
  health: number;
  maxHealth: number;
  away: boolean;
  idle: boolean;
  shielded: boolean;
  reviveTicks: number;
}

/** All that is public about a raid on one tick, in whole numbers. The synced schema has this very shape. */
export interface RaidSnapshot {
  tick: number;
  round: number;
  stage: RaidStage;
  stageTick: number;
  difficulty: DifficultyName;
  waitsForParty: boolean;
  phase: number;
  readyTicks: number;
  /** How long the fight lasted, once it is over. */
  finalTicks: number;
  unchangedParty: boolean;
  againTick: number;
  yeti: YetiFrame;
  /** By seat. */
  heroes: Record<string, HeroSnapshot>;
  /** By id. */
  telegraphs: Record<string, Telegraph>;
}

const heroSnapshot = (hero: RaidHero, tick: number): HeroSnapshot => ({
  seat: hero.seat,
  name: hero.fighter.getName(),
  colour: hero.colour,
  x: hero.x,
  y: hero.y,
  heading: hero.heading,
  pace: hero.pace,
  dashWait: hero.dashWait,
  combo: hero.combo,
  swingTick: hero.swingTick,
  health: hero.fighter.getHealth(),
  maxHealth: hero.fighter.getMaxHealth(),
  away: isAway(hero),
  idle: isIdle(hero),
  shielded: tick < hero.shieldedUntil,
  reviveTicks: hero.reviveTicks,
  ...tallyOf(hero),
});

export function snapshotOf(state: RaidState): RaidSnapshot {
  const { x, y, facing, fighter, action } = state.yeti;
  return {
    tick: state.tick,
    round: state.setup.round ?? 0,
    stage: state.stage,
    stageTick: state.stageTick,
    difficulty: state.difficulty,
    waitsForParty: state.setup.waitsForParty,
    phase: state.phase,
    readyTicks: state.readyTicks,
    finalTicks: state.stage === "fighting" ? 0 : state.fightTicks,
    unchangedParty: state.unchangedParty,
    againTick: state.againTick,
    yeti: { x, y, facing, health: fighter.getHealth(), maxHealth: fighter.getMaxHealth(), action },
    heroes: Object.fromEntries(partyOf(state).map((hero) => [hero.seat, heroSnapshot(hero, state.tick)])),
    telegraphs: Object.fromEntries(state.hazards.map(({ telegraph }) => [telegraph.id, telegraph])),
  };
}
