import { distance, FULL_TURN, HALF_TURN } from "../../math/geometry.ts";
import { metres } from "../../math/units.ts";
import type { EnemyPose } from "../../raid/pose-history.ts";
import { followingHero } from "../../raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../view/raid-frame.ts";

/** Frames or positions further apart than these are not interpolated. */
const MAX_GAP = { ticks: 8, stride: metres(6) };

const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
/** For what fills up, and then starts again. */
const lerpRising = (from: number, to: number, share: number): number => lerp(from, Math.max(from, to), share);

function interpolatePose(from: EnemyPose, to: EnemyPose, share: number): EnemyPose {
  if (distance(from, to) > MAX_GAP.stride) return { x: from.x, y: from.y, facing: from.facing };
  const turn = ((to.facing - from.facing + 2 * FULL_TURN + HALF_TURN) % FULL_TURN) - HALF_TURN;
  const facing = (from.facing + turn * share + FULL_TURN) % FULL_TURN;
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), facing };
}

function interpolateHero(from: HeroFrame, to: HeroFrame, share: number): HeroFrame {
  const isChained = from.combo > 0 && to.combo > 0 && to.combo !== from.combo;
  return {
    ...from,
    ...interpolatePose(from, to, share),
    swingProgress: lerpRising(
      from.swingProgress,
      isChained ? 1 : from.combo > 0 ? to.swingProgress : 0,
      share,
    ),
    dashCharge: lerpRising(from.dashCharge, to.dashCharge, share),
    reviveProgress: lerp(from.reviveProgress, to.reviveProgress, share),
  };
}

/** What moves is interpolated. All else is as in the earlier frame. */
export function interpolateFrames(from: RaidFrame, to: RaidFrame, share: number): RaidFrame {
  if (to.tick <= from.tick || to.tick - from.tick > MAX_GAP.ticks) return { ...from };
  const tick = lerp(from.tick, to.tick, share);
  const heroes = from.heroes.map((hero) =>
    interpolateHero(hero, to.heroes.find(({ seat }) => seat === hero.seat) ?? hero, share),
  );
  return {
    ...from,
    tick,
    fightTicks: lerpRising(from.fightTicks, to.fightTicks, share),
    readyProgress: from.readyProgress && lerpRising(from.readyProgress, to.readyProgress ?? 1, share),
    boss: { ...from.boss, ...interpolatePose(from.boss, to.boss, share) },
    heroes,
    telegraphs: from.telegraphs.map((telegraph) =>
      followingHero(
        telegraph,
        heroes.find(({ seat }) => seat === telegraph.seat),
      ),
    ),
    creatures: from.creatures.map((creature) => {
      const next = to.creatures.find(({ id }) => id === creature.id) ?? creature;
      const altitude = lerp(creature.altitude, next.altitude, share);
      return { ...creature, ...interpolatePose(creature, next, share), altitude };
    }),
  };
}
