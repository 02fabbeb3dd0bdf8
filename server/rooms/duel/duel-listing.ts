import { canFight } from "../../../shared/battle/fighter.ts";
import { isOpenTable } from "../../../shared/duel/policy.ts";
import { isRated, type Duel } from "../../../shared/duel/state.ts";
import type { LiveDuel } from "../../../shared/protocol/live.ts";
import type { DuelListing } from "../common/listing.ts";

const remainingPlayers = ({ players }: Duel) =>
  players.flatMap((player) => (player && !player.gone ? [player] : []));

/** An open table at which one player sits, present. */
export function wantsChallenger(duel: Duel): boolean {
  const [host, other] = remainingPlayers(duel);
  return isOpenTable(duel.policy) && host !== undefined && host.awaySince === undefined && !other;
}

export const duelListingOf = (duel: Duel, invited: string[], spectators: number): DuelListing => ({
  format: duel.format,
  ranked: isRated(duel),
  players: remainingPlayers(duel).map(({ name, rating }) => ({ name, rating })),
  turn: duel.stage === "battle" ? (duel.currentRound?.battle.turn ?? 0) : 0,
  spectators,
  matched: isRated(duel) && duel.stage !== "over" ? invited : [],
});

/** Nothing, unless a battle is being fought. */
export function liveDuelSummary(duel: Duel): LiveDuel | undefined {
  const { currentRound, format, stage } = duel;
  if (stage !== "battle" || !currentRound) return undefined;
  const players = currentRound.fighters.map(({ name, look, rating }, side) => {
    const party = currentRound.battle.teams[side]?.party ?? [];
    return {
      name,
      heroClass: look.heroClass,
      rating,
      standing: party.filter(canFight).length,
      party: party.length,
    };
  });
  return { kind: "duel", format, ranked: isRated(duel), turn: currentRound.battle.turn, players };
}
