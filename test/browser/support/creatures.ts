import { MAX_CREATURES, SUMMON_RULES } from "../../../shared/content/yeti-summons.ts";
import { moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import type { RaidState } from "../../../shared/raid/state.ts";
import { addCreature } from "../../../shared/raid/summons.ts";

/** Brings the living creatures up to the most that there can be, as a party of bots would never allow. */
export function spawnMaxCreatures(raid: RaidState) {
  while (raid.creatures.filter(({ fighter }) => fighter.getHealth() > 0).length < MAX_CREATURES) {
    const made = raid.creaturesMade;
    addCreature(
      raid,
      SUMMON_RULES.order[made % SUMMON_RULES.order.length] ?? "werewolf",
      moveAlong(ORIGIN, (made * 41) % 256, SUMMON_RULES.distance),
    );
  }
}
