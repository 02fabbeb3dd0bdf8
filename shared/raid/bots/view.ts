import type { ClassKit } from "../../content/hero-attack-and-dash.ts";
import type { Point } from "../../math/geometry.ts";
import type { RaidStage, Rune } from "../../view/raid-frame.ts";
import type { Sky } from "../../weather/climate.ts";
import { isActive } from "../absence.ts";
import type { TargetableEnemy } from "../aim.ts";
import type { EnemyAction } from "../enemy-action.ts";
import type { Ground } from "../ground.ts";
import { dashesReady } from "../hero-movement.ts";
import { isStanding, livingCreatures, type RaidHero, type RaidState } from "../state.ts";
import { stanceAt } from "../stance.ts";

export interface Ally extends Point {
  seat: number;
  mendable: number;
}

/** What all bots can see: only what a player's screen shows. */
export interface BotArenaView extends Ground {
  stage: RaidStage;
  sky: Pick<Sky, "weather">;
  boss: TargetableEnemy & { action: EnemyAction };
  /** What can be struck. */
  foes: readonly TargetableEnemy[];
  runes: readonly Rune[];
  standing: readonly Ally[];
  fallen: readonly Ally[];
}

export interface BotSelfView extends Ally {
  colour: number;
  kit: ClassKit;
  healthShare: number;
  dashesReady: number;
}

export interface BotView {
  field: BotArenaView;
  me: BotSelfView;
}

/** Somewhere to stand, give or take `tolerance`. */
export interface GoalPosition extends Point {
  tolerance: number;
}

export const goalAt = ({ x, y }: Point, tolerance: number): GoalPosition => ({ x, y, tolerance });

export const botArenaView = (state: RaidState): BotArenaView => ({
  encounter: state.setup.encounter,
  tick: state.tick,
  stage: state.stage,
  sky: { weather: state.weather },
  boss: state.boss,
  foes:
    stanceAt(state.setup.encounter, state.boss.action, state.tick) === "below"
      ? livingCreatures(state)
      : [state.boss, ...livingCreatures(state)],
  telegraphs: state.hazards.map((hazard) => hazard.telegraph),
  runes: state.runes,
  standing: state.heroes.filter(isStanding),
  fallen: state.heroes.filter((hero) => !hero.fighter.isAlive() && isActive(hero)),
});

export const botSelfView = (hero: RaidHero): BotSelfView => ({
  x: hero.x,
  y: hero.y,
  seat: hero.seat,
  mendable: hero.mendable,
  colour: hero.colour,
  kit: hero.kit,
  healthShare: hero.fighter.getHealth() / hero.fighter.getMaxHealth(),
  dashesReady: dashesReady(hero, hero.kit),
});
