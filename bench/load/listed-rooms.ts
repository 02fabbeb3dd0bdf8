import { initializeRoomCache, matchMaker } from "@colyseus/core";
import { cluster } from "../../server/cluster/cluster.ts";
import type { RoomMetadata } from "../../server/rooms/common/listing.ts";
import { randomCode, sha256 } from "../../server/util/secrets.ts";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";

type Kind = (serial: number) => { name: string; seats: number; more: Partial<RoomMetadata> };

const { id: boss, names: bossNames } = DEFAULT_ENCOUNTER;

const playersOf = (count: number) =>
  Array.from({ length: count }, () => ({ name: "Bot", heroClass: "warrior" as const, fallen: false }));

/** A raid that quick play has filled, a private raid, a public duel and a valley, by turns. */
const KINDS: Kind[] = [
  (serial) => {
    const fight = {
      boss,
      bossNames,
      difficulty: "normal",
      stage: "fighting",
      phase: 1,
      yetiPercent: 50,
    } as const;
    const live = { kind: "raid" as const, ...fight, players: playersOf(MAX_HEROES), spectators: serial % 5 };
    return {
      name: ROOM_TYPES.raid,
      seats: MAX_HEROES,
      more: { private: false, open: true, full: true, live },
    };
  },
  () => ({ name: ROOM_TYPES.raid, seats: 4, more: {} }),
  (serial) => {
    const players = playersOf(2).map(({ name }) => ({ name, rating: 800 + (serial % 700) }));
    const duel = { format: "singles" as const, ranked: true, players, turn: 3, spectators: 0, matched: [] };
    return { name: ROOM_TYPES.duel, seats: 2, more: { private: false, duel } };
  },
  () => ({ name: ROOM_TYPES.wilds, seats: 1, more: {} }),
];

/** Lists rooms as this process's own, through its real driver, without running them: no process could run so many. */
export async function listFakeRooms(count: number): Promise<void> {
  for (let serial = 0; serial < count;)
    for (const kind of KINDS) {
      const { name, seats, more } = kind(serial++);
      const guestIds = Array.from({ length: seats }, (_, seat) => sha256(`${serial} ${seat}`));
      const opener = { guestId: guestIds[0] ?? "", addressId: sha256(String(serial)) };
      const watchKey = randomCode(WATCH_KEY_LENGTH);
      const metadata: RoomMetadata = { watchKey, private: true, open: false, guestIds, opener, ...more };
      const { processId, driver } = matchMaker;
      await driver.insert?.(initializeRoomCache({ name, roomId: `LISTED${serial}`, processId, metadata }));
      cluster.announce(`LISTED${serial}`);
    }
}
