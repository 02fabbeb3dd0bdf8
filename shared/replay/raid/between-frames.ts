import { distance, FULL_TURN, HALF_TURN } from "../../math/geometry.ts";
import { metres } from "../../math/units.ts";
import type { Pose } from "../../raid/history.ts";
import type { HeroFrame, RaidFrame } from "../../view/frame.ts";

/** Further apart than these, two frames are a cut and two places a jump. */
const LONGEST = { ticks: 8, stride: metres(6) };

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
/** For what fills up, and then starts again. */
const fill = (from: number, to: number, share: number): number => mix(from, Math.max(from, to), share);

function poseBetween(from: Pose, to: Pose, share: number): Pose {
  if (distance(from, to) > LONGEST.stride) return { x: from.x, y: from.y, facing: from.facing };
  const turn = ((to.facing - from.facing + 2 * FULL_TURN + HALF_TURN) % FULL_TURN) - HALF_TURN;
  const facing = (from.facing + turn * share + FULL_TURN) % FULL_TURN;
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), facing };
}

function heroBetween(from: HeroFrame, to: HeroFrame, share: number): HeroFrame {
  const isChained = from.combo > 0 && to.combo > 0 && to.combo !== from.combo;
  return {
    ...from,
    ...poseBetween(from, to, share),
    swingProgress: fill(from.swingProgress, isChained ? 1 : from.combo > 0 ? to.swingProgress : 0, share),
    dashCharge: fill(from.dashCharge, to.dashCharge, share),
    reviveProgress: mix(from.reviveProgress, to.reviveProgress, share),
  };
}

/** What moves is interpolated. All else is as in the earlier frame. */
export function frameBetween(from: RaidFrame, to: RaidFrame, share: number): RaidFrame {
  if (to.tick <= from.tick || to.tick - from.tick > LONGEST.ticks) return { ...from };
  const tick = mix(from.tick, to.tick, share);
  return {
    ...from,
    tick,
    fightTicks: fill(from.fightTicks, to.fightTicks, share),
    readyProgress: from.readyProgress && fill(from.readyProgress, to.readyProgress ?? 1, share),
    yeti: { ...from.yeti, ...poseBetween(from.yeti, to.yeti, share) },
    heroes: from.heroes.map((hero) =>
      heroBetween(hero, to.heroes.find(({ seat }) => seat === hero.seat) ?? hero, share),
    ),
    creatures: from.creatures.map((creature) => {
      const next = to.creatures.find(({ id }) => id === creature.id) ?? creature;
      const altitude = mix(creature.altitude, next.altitude, share);
      return { ...creature, ...poseBetween(creature, next, share), altitude };
    }),
  };
}
