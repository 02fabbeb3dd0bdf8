import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import { Refusal } from "../errors.ts";
import type { Heartbeat } from "./peers.ts";

/** A smaller gap between two loads may be only noise. */
const SAME_LOAD = 0.1;
/** A room opened here needs no round trip, which is worth a little imbalance. */
const LOCAL_PREFERENCE_ROOMS = 2;
/** About what a new room adds to a process's figures. */
const NEW_ROOM = { load: 0.01, raiders: 2 };
/** The last few of a process's rooms are for the pairs that the queue has matched. */
const NEWCOMERS_SHARE = 0.99;

export const acceptsNewPlayers = ({ state, headroom }: Heartbeat): boolean =>
  state === "open" && headroom > 0;

export const acceptsNewRooms = (process: Heartbeat): boolean =>
  acceptsNewPlayers(process) && process.rooms < NEWCOMERS_SHARE * process.maxRooms;

export const hasBoss = ({ bosses = [DEFAULT_BOSS] }: Heartbeat, boss: string): boolean =>
  bosses.includes(boss);

export interface RoomNeeds {
  /** Its players have been let in already, so no load turns it down. */
  isPromised?: boolean;
  boss?: string;
}

/** The process that gets the next room: of the least loaded that can run it, the one with the fewest. */
export function chooseProcess(
  own: Heartbeat,
  peers: Heartbeat[],
  { isPromised, boss = DEFAULT_BOSS }: RoomNeeds = {},
): Heartbeat {
  const equipped = [own, ...peers].filter((process) => hasBoss(process, boss));
  if (equipped.length === 0) throw new Refusal("no-such-boss");
  const open = equipped.filter(({ state }) => state === "open");
  const able = open.filter((process) =>
    isPromised ? process.rooms < process.maxRooms : acceptsNewRooms(process),
  );
  const least = Math.min(...able.map(({ load }) => load));
  const roomsOf = (process: Heartbeat) => process.rooms - (process === own ? LOCAL_PREFERENCE_ROOMS : 0);
  const [chosen] = able
    .filter(({ load }) => load <= least + SAME_LOAD)
    .sort((a, b) => roomsOf(a) - roomsOf(b));
  if (!chosen) throw new Refusal(open.length > 0 ? "busy" : "restarting");
  // Counted at once, since a burst of requests does not wait for its next heartbeat.
  chosen.rooms++;
  chosen.load += NEW_ROOM.load;
  chosen.headroom -= NEW_ROOM.raiders;
  return chosen;
}
