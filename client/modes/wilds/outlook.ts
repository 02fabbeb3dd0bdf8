import { WILDS } from "../../../shared/content/wilds/rules.ts";
import type { Content } from "../../../shared/content/wilds/types.ts";
import { distance, nearestTo, type Point } from "../../../shared/math/geometry.ts";
import type { Journey } from "../../../shared/protocol/wilds-schema.ts";
import type { WorldSky } from "../../../shared/weather/world.ts";
import { placeAt } from "../../../shared/wilds/ground.ts";
import { skyOver } from "../../../shared/wilds/sky.ts";
import { standingsOf, type Standing } from "../../../shared/wilds/targets.ts";
import { isHerbGrown } from "../../../shared/wilds/walk.ts";
import { nextGoal } from "./campaign.ts";

/** How the valley stands for the player. It follows from the journey and the time, by the server's own rules. */
export interface Outlook {
  now: number;
  at: Point;
  sky: WorldSky;
  place: string | undefined;
  standings: Record<string, Standing>;
  grownHerbs: string[];
  goal: string | undefined;
  /** Of the targets in sight, those that a throw would reach. */
  inRange: string[];
  /** The nearest of them, and one that can be fought if there is any. */
  nearest: string | undefined;
}

export const isInSight = (standing: Standing | undefined): boolean =>
  standing?.state === "waiting" || standing?.state === "locked";

export function outlookOf(content: Content, { world, progress }: Journey, at: Point, now: number): Outlook {
  const standings = standingsOf({ content, progress }, now);
  const near = Object.entries(content.targets)
    .filter(([id, target]) => isInSight(standings[id]) && distance(at, target) <= WILDS.throwRange)
    .map(([id, { x, y }]) => ({ id, x, y }));
  const ready = near.filter(({ id }) => standings[id]?.state === "waiting");
  return {
    ...{ now, at, standings },
    sky: skyOver(world, progress, now),
    place: placeAt(content.valley, at),
    grownHerbs: Object.keys(content.valley.herbs).filter((herb) => isHerbGrown(progress, herb, now)),
    goal: nextGoal(content, standings),
    inRange: near.map(({ id }) => id),
    nearest: (nearestTo(at, ready) ?? nearestTo(at, near))?.id,
  };
}
