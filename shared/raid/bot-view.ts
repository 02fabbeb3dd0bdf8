import type { HeroClass } from "../content/looks.ts";
import type { Point } from "../math/geometry.ts";
import type { RaidStage, Rune } from "../view/frame.ts";
import type { Sky } from "../weather/climate.ts";
import { isActive } from "./absence.ts";
import type { Foe } from "./aim.ts";
import { dashesReady } from "./hero-body.ts";
import { isStanding, livingCreatures, type RaidHero, type RaidState } from "./state.ts";
import type { Telegraph } from "./telegraph.ts";
import type { YetiAction } from "./yeti-action.ts";

interface Ally extends Point {
  seat: number;
  mendable: number;
}

/** What all bots go by: nothing that a player's screen does not show. */
export interface Field {
  tick: number;
  stage: RaidStage;
  sky: Pick<Sky, "weather">;
  yeti: Foe & { action: YetiAction };
  /** The Yeti and its living creatures. */
  foes: readonly Foe[];
  telegraphs: readonly Telegraph[];
  runes: readonly Rune[];
  standing: readonly Ally[];
  fallen: readonly Ally[];
}

export interface Self extends Ally {
  colour: number;
  heroClass: HeroClass;
  healthShare: number;
  dashesReady: number;
}

export interface BotView {
  field: Field;
  me: Self;
}

export const fieldOf = (state: RaidState): Field => ({
  tick: state.tick,
  stage: state.stage,
  sky: { weather: state.weather },
  yeti: state.yeti,
  foes: [state.yeti, ...livingCreatures(state)],
  telegraphs: state.hazards.map((hazard) => hazard.telegraph),
  runes: state.runes,
  standing: state.heroes.filter(isStanding),
  fallen: state.heroes.filter((hero) => !hero.fighter.isAlive() && isActive(hero)),
});

export const selfOf = (hero: RaidHero): Self => ({
  x: hero.x,
  y: hero.y,
  seat: hero.seat,
  mendable: hero.mendable,
  colour: hero.colour,
  heroClass: hero.look.heroClass,
  healthShare: hero.fighter.getHealth() / hero.fighter.getMaxHealth(),
  dashesReady: dashesReady(hero),
});

export const botViewOf = (state: RaidState, hero: RaidHero): BotView => ({
  field: fieldOf(state),
  me: selfOf(hero),
});
