import { Refusal } from "../refusal.ts";
import type { Beat } from "./peers.ts";

/** A room opened here needs no round trip, and a smaller gap in load may be only noise. */
const HOME_ADVANTAGE = 0.1;
/** About what a new room adds to a process's figures. */
const NEW_ROOM = { load: 0.01, raiders: 2 };
/** The last few of a process's rooms are for the pairs that the queue has matched. */
const NEWCOMERS_SHARE = 0.99;

export const takesStrangers = ({ state, headroom }: Beat): boolean => state === "open" && headroom > 0;

export const opensRooms = (process: Beat): boolean =>
  takesStrangers(process) && process.rooms < NEWCOMERS_SHARE * process.maxRooms;

/** The process that gets the next room: the least loaded. One that was promised is opened however high that load is. */
export function placeRoom(own: Beat, peers: Beat[], isPromised = false): Beat {
  const open = [own, ...peers].filter(({ state }) => state === "open");
  const loadOf = (process: Beat) => process.load - (process === own ? HOME_ADVANTAGE : 0);
  const [chosen] = open
    .filter((process) => (isPromised ? process.rooms < process.maxRooms : opensRooms(process)))
    .sort((a, b) => loadOf(a) - loadOf(b));
  if (!chosen) throw new Refusal(open.length > 0 ? "busy" : "restarting");
  // Its next beat will say so, but a rush does not wait for that.
  chosen.rooms++;
  chosen.load += NEW_ROOM.load;
  chosen.headroom -= NEW_ROOM.raiders;
  return chosen;
}
