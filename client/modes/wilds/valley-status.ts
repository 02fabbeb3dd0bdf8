import { WILDS_RULES } from "../../../shared/content/wilds/rules.ts";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { distance, nearestTo, type Point } from "../../../shared/math/geometry.ts";
import type { WildsPlayerState } from "../../../shared/protocol/wilds-schema.ts";
import type { WorldSky } from "../../../shared/weather/world-clock.ts";
import { allTargetStatuses, type TargetStatus } from "../../../shared/wilds/targets.ts";
import { isHerbGrown } from "../../../shared/wilds/walk.ts";
import { namedPlaceIdAt } from "../../../shared/wilds/walker-collision.ts";
import { playerSky } from "../../../shared/wilds/weather.ts";
import { nextGoal } from "./campaign.ts";

/** The valley's current state for the player, derived from the journey and the time by the server's own rules. */
export interface ValleyStatus {
  now: number;
  at: Point;
  sky: WorldSky;
  place: string | undefined;
  standings: Record<string, TargetStatus>;
  grownHerbs: string[];
  goal: string | undefined;
  /** The targets that a throw would reach. */
  inRange: string[];
  /** The nearest of them, and one that can be fought if there is any. */
  nearest: string | undefined;
}

export const isTargetPresent = (standing: TargetStatus | undefined): boolean =>
  standing?.state === "waiting" || standing?.state === "locked";

export function valleyStatusOf(
  content: WildsContent,
  { world, progress }: WildsPlayerState,
  at: Point,
  now: number,
): ValleyStatus {
  const standings = allTargetStatuses({ content, progress }, now);
  const near = Object.entries(content.targets)
    .filter(
      ([id, target]) => isTargetPresent(standings[id]) && distance(at, target) <= WILDS_RULES.throwRange,
    )
    .map(([id, { x, y }]) => ({ id, x, y }));
  const ready = near.filter(({ id }) => standings[id]?.state === "waiting");
  return {
    ...{ now, at, standings },
    sky: playerSky(world, progress, now),
    place: namedPlaceIdAt(content.valley, at),
    grownHerbs: Object.keys(content.valley.herbs).filter((herb) => isHerbGrown(progress, herb, now)),
    goal: nextGoal(content, standings),
    inRange: near.map(({ id }) => id),
    nearest: (nearestTo(at, ready) ?? nearestTo(at, near))?.id,
  };
}
