// Files from before a boss was data hold no encounter. They are all of the default boss, whose attacks keep their ids.

import { DEFAULT_ENCOUNTER } from "../../content/bosses/index.ts";
import { metres, secondsToTicks } from "../../math/units.ts";
import { findMechanic } from "../../raid/mechanic.ts";
import type { BossFrame, RaidFrame } from "../../view/raid-frame.ts";

export const ENCOUNTER_OF_EARLY_FILES = DEFAULT_ENCOUNTER;

function fillInEnemy(enemy: BossFrame, radius: number): void {
  const { action } = enemy;
  const travel = findMechanic(ENCOUNTER_OF_EARLY_FILES, action.kind)?.travel;
  enemy.radius = metres(radius);
  if (travel === undefined) return;
  enemy.action = {
    ...action,
    departTick: action.strikeTick - secondsToTicks(travel),
    arrivalTick: action.settleTick,
  };
}

/** Gives such a file's frame the fields that it did not record. */
export function fillInEarlyFrame({ boss, creatures, encounter }: RaidFrame): void {
  fillInEnemy(boss, encounter.boss.radius);
  for (const creature of creatures)
    fillInEnemy(creature, encounter.creatures?.[creature.species]?.radius ?? 0);
}
