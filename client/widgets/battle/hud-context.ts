import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleState } from "../../../shared/battle/state.ts";
import { battleFromView, type BattleView } from "../../../shared/battle/view.ts";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import { Random } from "../../../shared/math/random.ts";
import { fighterName } from "./fighter-lookup.ts";
import type { BattleViewer } from "./narration.ts";

/** What the viewer knows of a battle. Every part of its HUD reads this. */
export interface BattleHudContext extends BattleViewer {
  view: BattleView;
  bestiary: Bestiary;
  /** The view as a battle, to try choices on. */
  state: BattleState;
  /** The side on the left, in blue: the viewer's own, or the first for a spectator. */
  leftSide: Side;
  nameOf: (id: number) => string;
  /** The CSS class that gives a side its colour. */
  sideClass: (side: Side) => "near" | "far";
}

export function createHudContext(
  view: BattleView,
  bestiary: Bestiary,
  viewer: BattleViewer,
): BattleHudContext {
  const leftSide = viewer.side ?? 0;
  return {
    ...viewer,
    view,
    bestiary,
    leftSide,
    state: battleFromView(view, new Random(0), bestiary),
    nameOf: (id) => fighterName(view, id, bestiary, viewer.language),
    sideClass: (side) => (side === leftSide ? "near" : "far"),
  };
}

export const HudContext = createContext<BattleHudContext | undefined>(undefined);
export const useHudContext = (): BattleHudContext => useContext(HudContext) as BattleHudContext;
