import { BOSS_RULES, MAX_CREATURES } from "../../../shared/content/enemy-rules.ts";
import { moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { livingCreatures, type RaidState } from "../../../shared/raid/state.ts";
import { addCreature } from "../../../shared/raid/summons.ts";

const PACK = ["griffin", "werewolf", "griffin", "assassin"] as const;

/** Brings the living creatures up to the most that there can be, as a party of bots would never allow. */
export function spawnMaxCreatures(raid: RaidState) {
  for (let living = livingCreatures(raid).length; living < MAX_CREATURES; living++) {
    const made = raid.creaturesMade;
    const at = moveAlong(ORIGIN, (made * 41) % 256, BOSS_RULES.summonDistance);
    addCreature(raid, PACK[made % PACK.length] ?? "werewolf", at, 5);
  }
}
