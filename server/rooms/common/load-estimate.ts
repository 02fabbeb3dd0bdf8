import type { RoomType } from "../../../shared/protocol/lobby.ts";
import type { RoomDemand } from "../../cluster/load.ts";

/** `atRest` is the share of its cost that a room has while no match is on. */
interface Costs {
  room: number;
  player: number;
  atRest: number;
}

/** In raiders. They need only be roughly right: they stand in for a cost until it has been measured. */
const COSTS: Record<RoomType, Costs> = {
  raid: { room: 1.2, player: 0.7, atRest: 0.6 },
  descent: { room: 1.4, player: 0.7, atRest: 0.6 },
  wilds: { room: 0.1, player: 0.9, atRest: 1 },
  brawl: { room: 0.2, player: 0.2, atRest: 0.5 },
  duel: { room: 0.1, player: 0.15, atRest: 0.5 },
  hall: { room: 0.1, player: 0, atRest: 1 },
  /** Each will be half of a duel. */
  queue: { room: 0, player: 0.2, atRest: 0.2 },
};
const SPECTATOR = 0.2;

export interface Headcount {
  players: number;
  spectators: number;
}

/** `counted` includes those who are on their way, or may come back. */
export function estimateDemand(
  type: string,
  connected: Headcount,
  counted: Headcount,
  isMatchOn: boolean,
): RoomDemand {
  const { room, player, atRest } = COSTS[type as keyof typeof COSTS];
  const play = ({ players }: Headcount) => room + player * players;
  return {
    now: play(connected) * (isMatchOn ? 1 : atRest) + SPECTATOR * connected.spectators,
    soon: play(counted) * (counted.players > 0 ? 1 : atRest) + SPECTATOR * counted.spectators,
  };
}
