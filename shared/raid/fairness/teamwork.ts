// Who answers each area, and where they agree to stand.

import { ARENA } from "../../content/arena.ts";
import {
  clampToRadius,
  distance,
  FULL_TURN,
  headingTo,
  headingVector,
  moveAlong,
  type Point,
} from "../../math/geometry.ts";
import { metres } from "../../math/units.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { isChain, markerOf } from "../mechanic.ts";
import type { RaidHero, RaidState } from "../state.ts";

/** Added to a formation's radius, since nobody stands exactly on their post. */
const SPARE_ROOM = metres(0.7);

export interface Roles {
  seats: number[];
  posts?: Map<number, Point>;
}

const middleOf = (heroes: readonly Point[]): Point => ({
  x: Math.round(heroes.reduce((sum, { x }) => sum + x, 0) / heroes.length),
  y: Math.round(heroes.reduce((sum, { y }) => sum + y, 0) / heroes.length),
});

/** Posts on a circle that keep these heroes `gap` apart. */
function ring(heroes: readonly RaidHero[], gap: number, turn: number): Map<number, Point> {
  const step = FULL_TURN / heroes.length;
  const radius = Math.min(ARENA.radius, gap / 2 / headingVector(Math.round(step / 2)).y + SPARE_ROOM);
  const middle = middleOf(heroes);
  const centre = clampToRadius(middle, ARENA.radius - radius);
  const ordered = [...heroes].sort((a, b) => headingTo(middle, a) - headingTo(middle, b));
  const first = headingTo(middle, ordered[0] ?? middle) + turn;
  return new Map(
    ordered.map(({ seat }, at) => [seat, moveAlong(centre, Math.round(first + at * step), radius)]),
  );
}

/**
 * On the first attempt, each hero works round those who planned before it. Later attempts agree on a meeting place or
 * a formation, and share the towers out in another order.
 */
export class Teamwork {
  private readonly roles = new Map<Hazard, Roles>();
  private readonly state: RaidState;
  private readonly attempt: number;

  constructor(state: RaidState, attempt: number) {
    this.state = state;
    this.attempt = attempt;
  }

  /** Gives out the areas that want heroes in them. The one that is farthest from the party chooses first. */
  assign(hazards: readonly Hazard[]): void {
    const { heroes } = this.state;
    const gap = ({ telegraph }: Hazard) => Math.min(...heroes.map((hero) => distance(hero, telegraph)));
    const open = hazards.filter((hazard) => hazard.telegraph.needs > 0 && !this.roles.has(hazard));
    open.sort((a, b) => gap(b) - gap(a));
    open.push(...open.splice(0, this.attempt % Math.max(1, open.length)));
    for (const hazard of open) {
      const { telegraph } = hazard;
      const duties = ({ seat }: RaidHero) =>
        hazards.filter(
          (other) =>
            other.telegraph.needs > 0 &&
            (this.roles.get(other)?.seats.includes(seat) ??
              (other.telegraph.follows && other.telegraph.seat === seat)),
        ).length;
      const isCarrier = ({ seat }: RaidHero) => Number(!!telegraph.follows && seat === telegraph.seat);
      const chosen = [...heroes]
        .sort(
          (a, b) =>
            isCarrier(b) - isCarrier(a) ||
            duties(a) - duties(b) ||
            distance(a, telegraph) - distance(b, telegraph),
        )
        .slice(0, telegraph.needs);
      this.roles.set(hazard, this.agree(hazard, chosen));
    }
  }

  rolesIn(hazard: Hazard): Roles {
    const { seat, linked } = hazard.telegraph;
    const isInvolved = (hero: RaidHero) =>
      !isChain(hazard.cast.mechanic) || hero.seat === seat || hero.seat === linked;
    const roles = this.roles.get(hazard) ?? this.agree(hazard, this.state.heroes.filter(isInvolved));
    this.roles.set(hazard, roles);
    return roles;
  }

  private agree({ telegraph, cast }: Hazard, heroes: readonly RaidHero[]): Roles {
    const seats = heroes.map(({ seat }) => seat);
    if (this.attempt % 2 === 0 || telegraph.follows !== "place" || heroes.length < 2) return { seats };
    const marker = markerOf(cast.mechanic);
    if (marker === "spread" || marker === "break-chain") {
      const posts = ring(heroes, telegraph.reach, (this.attempt - 1) * 8);
      return { seats, posts };
    }
    const isMeeting =
      marker === "gather" || marker === "keep-chain" || marker === "enter" || marker === "tower";
    return isMeeting ? { seats, posts: new Map([[telegraph.seat, middleOf(heroes)]]) } : { seats };
  }
}
