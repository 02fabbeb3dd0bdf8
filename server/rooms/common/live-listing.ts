import { canFight } from "../../../shared/battle/fighter.ts";
import { isRated, type Duel } from "../../../shared/duel/state.ts";
import type { LiveDuel, LiveRaid } from "../../../shared/protocol/live.ts";
import { isAway } from "../../../shared/raid/absence.ts";
import { humanHeroes, type RaidState } from "../../../shared/raid/state.ts";

/** Nothing, while nobody is there to be watched. */
export function liveRaidSummary(raid: RaidState): LiveRaid | undefined {
  const { difficulty, stage, phase, yeti } = raid;
  const players = humanHeroes(raid)
    .filter((hero) => !isAway(hero))
    .map(({ fighter, look }) => ({
      name: fighter.getName(),
      heroClass: look.heroClass,
      fallen: fighter.getHealth() === 0,
    }));
  const yetiPercent = Math.ceil((100 * yeti.fighter.getHealth()) / yeti.fighter.getMaxHealth());
  return players.length > 0 ? { kind: "raid", difficulty, stage, phase, yetiPercent, players } : undefined;
}

/** Nothing, unless a battle is being fought. */
export function liveDuelSummary(duel: Duel): LiveDuel | undefined {
  const { bout, format, stage } = duel;
  if (stage !== "battle" || !bout) return undefined;
  const players = bout.fighters.map(({ name, look, rating }, side) => {
    const party = bout.battle.teams[side]?.party ?? [];
    return {
      name,
      heroClass: look.heroClass,
      rating,
      standing: party.filter(canFight).length,
      party: party.length,
    };
  });
  return { kind: "duel", format, ranked: isRated(duel), turn: bout.battle.turn, players };
}
