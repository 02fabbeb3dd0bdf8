import { isRated, type Duel } from "../../../shared/duel/state.ts";
import type { LiveDuel, LiveRaid } from "../../../shared/protocol/live.ts";
import type { ListedDuel } from "../../../shared/protocol/lobby.ts";

/** What matchmaking can read of a room without calling it. */
export interface RoomMetadata {
  watchKey: string;
  private: boolean;
  /** Its game would welcome a stranger just now. */
  open: boolean;
  /** Who has a seat, connected or not. */
  guestIds: string[];
  /** Though open, it has no seat for a stranger, or its process no room. */
  full?: boolean;
  /** Who was let in first. */
  opener?: { guestId: string; addressId: string };
  /** The queue's whole listing: how many wait in it. */
  queued?: number;
  duel?: DuelListing;
  /** The guest whose valley it is. */
  owner?: string;
  /** Only for a public room with something to watch. */
  live?: (LiveRaid | LiveDuel) & { spectators: number };
}

export interface DuelListing extends ListedDuel {
  /** The guests whom the queue sent here, until their rated duel is over. */
  matched: string[];
}

const stillThere = ({ players }: Duel) =>
  players.flatMap((player) => (player && !player.gone ? [player] : []));

/** An open table at which one player sits, present. */
export function wantsChallenger(duel: Duel): boolean {
  const [host, other] = stillThere(duel);
  return duel.kind === "open" && host !== undefined && host.awaySince === undefined && !other;
}

export const duelListingOf = (duel: Duel, invited: string[], spectators: number): DuelListing => ({
  format: duel.format,
  ranked: isRated(duel),
  players: stillThere(duel).map(({ name, rating }) => ({ name, rating })),
  turn: duel.stage === "battle" ? (duel.bout?.battle.turn ?? 0) : 0,
  spectators,
  matched: isRated(duel) && duel.stage !== "over" ? invited : [],
});
