// What the areas that the party has noticed ask of one hero.

import type { Mechanic } from "../../content/bosses/types.ts";
import { distance, moveAlong, type Point } from "../../math/geometry.ts";
import { metres, percentOf, secondsToTicks } from "../../math/units.ts";
import { goalWithin } from "../bots/teamwork.ts";
import { sheltersFrom } from "../ground.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { isAtFault } from "../hazards/judge.ts";
import { FAR_ENOUGH_PERCENT, PULSE_TICKS } from "../hazards/step.ts";
import { isCarried, isChain, isThreat, markerOf } from "../mechanic.ts";
import { groundAt, type RaidHero, type RaidState, type TrailPoint } from "../state.ts";
import { followingHero, telegraphCovers, type Telegraph } from "../telegraph.ts";
import { REACTION_TICKS } from "./finding.ts";
import type { Teamwork } from "./teamwork.ts";

/** How near a hero comes to its place in a formation. */
const POST_REACH = metres(1);

export interface Demand {
  hazard: Hazard;
  /** It holds over these ticks. Without them, it is judged once, as the blast arrives. */
  span?: readonly [from: number, until: number];
  isBroken: (hero: TrailPoint) => boolean;
  /** Places that are worth heading for. */
  goals?: Point[];
}

/** Where an ally will be at a tick, if it has made its plan. */
export type Forecast = (seat: number, tick: number) => Point | undefined;

/** Its author meant it to have no escape. */
export const isUnavoidable = (mechanic: Mechanic): boolean =>
  markerOf(mechanic) === "brace" || (markerOf(mechanic) === "push" && !!mechanic.pierces && !mechanic.shape);

/** Its blast can be answered, and it costs something not to. */
export const wantsAnswer = (mechanic: Mechanic): boolean =>
  isThreat(mechanic) && !isUnavoidable(mechanic) && !!(mechanic.damage ?? mechanic.onFail);

export const noticeTick = ({ telegraph, cast: { mechanic } }: Hazard): number =>
  telegraph.startTick + (isCarried(mechanic) ? 0 : secondsToTicks(mechanic.follows ?? 0)) + REACTION_TICKS;

/** A player cannot time the pulses, so lingering ground is kept off from the first of them. */
function keepOff(hazard: Hazard): Demand {
  const { telegraph } = hazard;
  return {
    hazard,
    span: [telegraph.blastTick + PULSE_TICKS, telegraph.lingerTick],
    isBroken: (at) => !at.evading && telegraphCovers(telegraph, at),
  };
}

function answerAlone(state: RaidState, hazard: Hazard, area: Telegraph, hero: RaidHero): Demand {
  const { mechanic } = hazard.cast;
  if (mechanic.judge === "distance") {
    const reach = percentOf(area.reach, 100 - FAR_ENOUGH_PERCENT);
    return { hazard, isBroken: (at) => telegraphCovers(area, at) && distance(area, at) <= reach };
  }
  if (mechanic.judge === "sheltered") {
    const shelters = sheltersFrom(groundAt(state, state.tick), area);
    return {
      hazard,
      isBroken: (at) => telegraphCovers(area, at) && !shelters.some((each) => telegraphCovers(each, at)),
      goals: shelters.map((each) => moveAlong(each, each.heading, each.inner + metres(2))),
    };
  }
  const isWanted = mechanic.judge === "outside" || area.needs > 0;
  return {
    hazard,
    isBroken: (at) => isAtFault(state, mechanic, area, at),
    goals: isWanted ? [goalWithin(area, hero), area] : [],
  };
}

/** A carrier keeps its area on, or off, the allies who have made their plans. The others will go by its own. */
function carry(state: RaidState, hazard: Hazard, allies: readonly Point[]): Demand {
  const { telegraph, cast } = hazard;
  const isJudged = cast.mechanic.judge !== "others" && !isChain(cast.mechanic);
  return {
    hazard,
    isBroken(at) {
      const area = followingHero(telegraph, at);
      const fails = (place: Point) => isAtFault(state, cast.mechanic, area, place);
      return (isJudged && fails(at)) || allies.some(fails);
    },
    goals: [...allies],
  };
}

/** `answers` are the areas whose blasts are still to be answered, and `ground` those that linger. */
export function demandsOn(
  state: RaidState,
  hero: RaidHero,
  { answers, ground }: { answers: readonly Hazard[]; ground: readonly Hazard[] },
  teamwork: Teamwork,
  forecast: Forecast,
): Demand[] {
  const demands = ground.map(keepOff);
  for (const hazard of answers) {
    const { telegraph, judged } = hazard;
    const { seats, posts } = teamwork.rolesIn(hazard);
    if (judged.includes(hero.seat) || !seats.includes(hero.seat)) continue;
    const post = posts?.get(hero.seat);
    if (post) demands.push({ hazard, isBroken: (at) => distance(at, post) > POST_REACH, goals: [post] });
    if (!telegraph.follows) demands.push(answerAlone(state, hazard, telegraph, hero));
    else if (telegraph.seat === hero.seat) {
      const allies = seats.flatMap((seat) => forecast(seat, telegraph.blastTick) ?? []);
      demands.push(carry(state, hazard, allies));
    } else {
      const carrier = forecast(telegraph.seat, telegraph.blastTick);
      if (carrier) demands.push(answerAlone(state, hazard, followingHero(telegraph, carrier), hero));
    }
  }
  return demands;
}
