// Says why a trial failed, in an author's terms.

import type { HeroClass } from "../../content/looks.ts";
import { distance, ORIGIN, type Point } from "../../math/geometry.ts";
import { toMetres } from "../../math/units.ts";
import { sheltersFrom } from "../ground.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { markerOf, type Marker } from "../mechanic.ts";
import { groundAt, type RaidState } from "../state.ts";
import { telegraphCovers } from "../telegraph.ts";
import { inSeconds, type Finding } from "./finding.ts";
import { ARENA_GRID, isSafeGround } from "./places.ts";
import type { Setting } from "./settings.ts";
import type { Failure, TrialResult } from "./trial.ts";

export interface FailedTrial extends TrialResult {
  failure: Failure;
  setting: Setting;
  heroClass: HeroClass;
}

/** What could not be done, and what else than more warning would help. */
const WORDS: Partial<Record<Marker, readonly [fault: string, fix: string]>> = {
  dash: ["has no dash ready for it", "leave more time since the last blow that takes a dash"],
  push: ["cannot escape it", "shorten its push, or take away its damage"],
  enter: ["cannot get into it", "make it larger, or move it onto open ground"],
  far: ["cannot get far enough from it", "make its radius smaller"],
  hide: ["cannot reach a shelter", "add obstacles, or move them"],
  still: ["cannot stand still for it", "move it away in time from what makes heroes move"],
  move: ["cannot keep moving for it", "move it away in time from what makes heroes stand still"],
  gather: ["cannot join the others in it", "make it larger, or lower its needs"],
  spread: ["cannot get clear of the others", "make it smaller, or mark fewer heroes"],
  tower: ["cannot reach its tower", "move the towers closer, onto open ground"],
  "break-chain": ["cannot get far enough from its partner", "make its radius smaller"],
  "keep-chain": ["cannot reach its partner", "make its radius larger"],
};
const AVOID = ["cannot get out of it", "make it smaller, or leave a gap between its areas"] as const;

const inMetres = ({ x, y }: Point): Point => ({
  x: Math.round(10 * toMetres(x)) / 10 + 0,
  y: Math.round(10 * toMetres(y)) / 10 + 0,
});

/** How many heroes must be in separate places as this area blasts. */
function headsWanted({ hazards }: RaidState, { telegraph }: Hazard): number {
  const areas = hazards
    .map((each) => each.telegraph)
    .filter(({ blastTick }) => blastTick === telegraph.blastTick);
  return areas
    .filter(
      (area, index) =>
        !areas
          .slice(0, index)
          .some((other) => distance(area, other) < area.reach + other.reach && other.needs),
    )
    .reduce((sum, { needs }) => sum + needs, 0);
}

/** A cause that no warning would mend. */
function deadEnd(state: RaidState, hazard: Hazard): Pick<Finding, "kind" | "problem"> | undefined {
  const { telegraph, cast } = hazard;
  const heads = telegraph.needs > 0 ? headsWanted(state, hazard) : 0;
  if (heads > state.heroes.length)
    return {
      kind: "too-few-heroes",
      problem: `It wants ${heads} heroes at once, of a party of ${state.heroes.length}. Give its count or its needs by party size, or set minHeroes.`,
    };
  if (
    cast.mechanic.lingers?.damage &&
    !ARENA_GRID.some((at) => isSafeGround(state, at) && distance(at, state.boss) >= state.boss.radius)
  )
    return {
      kind: "no-safe-ground",
      problem: "It leaves no safe ground in the arena. Make it smaller, or let earlier ground end first.",
    };
  if (cast.mechanic.judge !== "sheltered") return undefined;
  const shelters = sheltersFrom(groundAt(state, state.tick), telegraph);
  const isSheltered = (at: Point) =>
    !telegraphCovers(telegraph, at) || shelters.some((each) => telegraphCovers(each, at));
  if (ARENA_GRID.some((at) => isSheltered(at) && isSafeGround(state, at))) return undefined;
  return {
    kind: "no-shelter",
    problem:
      "There is nothing to hide behind as it blasts. Add obstacles, or a solid area that lingers until then.",
  };
}

export function explainFailure(
  { state, openings, failure, setting, heroClass }: FailedTrial,
  moreWarning?: number,
): Finding {
  const { hazard, seat, tick } = failure;
  const [fault, fix] = WORDS[markerOf(hazard.cast.mechanic)] ?? AVOID;
  const advice = moreWarning
    ? `Add ${moreWarning} s to its warning, or ${fix}.`
    : `More warning does not mend it: ${fix}.`;
  const opening = openings.at(-1);
  const { difficulty, phase, heroes, weather } = setting;
  return {
    ...(deadEnd(state, hazard) ?? {
      kind: "no-way-out",
      problem: `A ${heroClass} ${fault} in time. ${advice}`,
    }),
    mechanic: hazard.telegraph.attack,
    attack: opening?.attack,
    after: openings.at(-2)?.attack,
    ...{ difficulty, phase: phase + 1, heroClass, heroes, weather },
    hero: inMetres(opening?.heroes[seat] ?? ORIGIN),
    attacker: inMetres(opening?.attacker ?? ORIGIN),
    seconds: inSeconds(tick - (opening?.tick ?? 0)),
    moreWarning,
  };
}
