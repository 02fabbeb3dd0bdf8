import { Refusal } from "../refusal.ts";
import type { Beat } from "./peers.ts";

/** A room opened here needs no round trip, which is worth a little imbalance. */
const HOME_ADVANTAGE_ROOMS = 2;

/** The process that gets the next room: the one with the fewest. */
export function placeRoom(own: Beat, peers: Beat[]): Beat {
  const open = [own, ...peers].filter(({ state }) => state === "open");
  const load = (process: Beat) => process.rooms - (process === own ? HOME_ADVANTAGE_ROOMS : 0);
  const [chosen] = open.filter(({ rooms, maxRooms }) => rooms < maxRooms).sort((a, b) => load(a) - load(b));
  if (!chosen) throw new Refusal(open.length > 0 ? "busy" : "restarting");
  return chosen;
}
