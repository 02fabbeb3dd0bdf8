import type { HeroClass } from "../content/looks.ts";
import type { Point } from "../math/geometry.ts";
import type { RaidStage, Rune } from "../view/raid-frame.ts";
import type { Sky } from "../weather/climate.ts";
import { isActive } from "./absence.ts";
import type { TargetableEnemy } from "./aim.ts";
import { dashesReady } from "./hero-movement.ts";
import { isStanding, livingCreatures, type RaidHero, type RaidState } from "./state.ts";
import type { Telegraph } from "./telegraph.ts";
import type { YetiAction } from "./yeti-action.ts";

interface Ally extends Point {
  seat: number;
  mendable: number;
}

/** What all bots can see: only what a player's screen shows. */
export interface BotArenaView {
  tick: number;
  stage: RaidStage;
  sky: Pick<Sky, "weather">;
  boss: TargetableEnemy & { action: YetiAction };
  /** The Yeti and its living creatures. */
  foes: readonly TargetableEnemy[];
  telegraphs: readonly Telegraph[];
  runes: readonly Rune[];
  standing: readonly Ally[];
  fallen: readonly Ally[];
}

export interface BotSelfView extends Ally {
  colour: number;
  heroClass: HeroClass;
  healthShare: number;
  dashesReady: number;
}

export interface BotView {
  field: BotArenaView;
  me: BotSelfView;
}

export const botArenaView = (state: RaidState): BotArenaView => ({
  tick: state.tick,
  stage: state.stage,
  sky: { weather: state.weather },
  boss: state.boss,
  foes: [state.boss, ...livingCreatures(state)],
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
  heroClass: hero.look.heroClass,
  healthShare: hero.fighter.getHealth() / hero.fighter.getMaxHealth(),
  dashesReady: dashesReady(hero),
});
