import { CALL, MAX_CREATURES } from "../../../shared/content/creatures.ts";
import { advance, ORIGIN } from "../../../shared/math/geometry.ts";
import { addCreature } from "../../../shared/raid/calls.ts";
import type { RaidState } from "../../../shared/raid/state.ts";

/** Brings the living creatures up to the most that there can be, as a party of bots would never allow. */
export function fillPack(raid: RaidState) {
  while (raid.creatures.filter(({ fighter }) => fighter.getHealth() > 0).length < MAX_CREATURES) {
    const made = raid.creaturesMade;
    addCreature(
      raid,
      CALL.order[made % CALL.order.length] ?? "werewolf",
      advance(ORIGIN, (made * 41) % 256, CALL.distance),
    );
  }
}
