import type { RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import { BOSS_KEY, MAP_KEYS } from "../../../shared/protocol/raid-state.ts";
import type { RaidSnapshot } from "../../../shared/view/raid-snapshot.ts";
import { SchemaWriter } from "../../library-patches/schema-writer.ts";

/** Returns the one function by which the game reaches a room's synced raid. The schema sends only what differs. */
export function createRaidWriter(target: RaidRoomSchema["raid"]): (snapshot: RaidSnapshot) => void {
  const writer = new SchemaWriter(target, { names: { boss: BOSS_KEY }, keys: MAP_KEYS });
  return (snapshot) => writer.write(snapshot);
}
