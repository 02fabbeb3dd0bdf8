// Which rooms a party needs, and who belongs in which.

import { hasLineup, isBotEntrant, PARTY_TIMING } from "./options.ts";
import { DESCENT, HALL, RAID, type DuelProgress, type Member, type Party } from "./state.ts";
import { playersOf } from "./tournament/state.ts";

export interface PartyDuel {
  key: string;
  /** Member ids. A table may have only one, and a bot's is negative. */
  players: number[];
}

export interface Place {
  key: string;
  isSeated: boolean;
}

/** Those of the current activity. */
export function duelsOf({ activity, tables, tournament }: Party): PartyDuel[] {
  if (activity === "duels") return tables;
  if (activity !== "tournament" || !tournament) return [];
  return tournament.matches.flatMap((match) =>
    match.room
      ? { key: match.room.key, players: playersOf(tournament, match).flatMap((id) => id ?? []) }
      : [],
  );
}

export function wantedRooms(party: Party): string[] {
  if (party.activity === "raid") return [RAID];
  if (party.activity === "descent") return [DESCENT];
  if (party.activity === "brawl") return [party.brawlKey];
  return [HALL, ...duelsOf(party).map(({ key }) => key)];
}

/** Without a member, the place of spectators and the TV. */
export function placeOf(party: Party, member?: Member): Place {
  const { activity, raid, brawlKey, featured } = party;
  if (hasLineup(activity))
    return {
      key: activity === "raid" ? RAID : DESCENT,
      isSeated: !!member && raid.lineup.includes(member.id),
    };
  if (activity === "brawl") return { key: brawlKey, isSeated: false };
  const duels = duelsOf(party);
  const own = member && duels.find(({ players }) => players.includes(member.id));
  if (own) return { key: own.key, isSeated: true };
  const wanted = member ? member.watching : featured.key;
  return { key: duels.find(({ key }) => key === wanted)?.key ?? HALL, isSeated: false };
}

/** Lower for a duel that is more even, and then for one that is nearer its end. A duel against a bot comes last. */
function dullness({ players }: PartyDuel, { standing }: DuelProgress): number {
  const [first = 0, second = 0] = Object.values(standing);
  return 1000 * Number(players.some(isBotEntrant)) + 100 * Math.abs(first - second) + first + second;
}

/** Spectators stay with a duel to its end, see the hall for a moment, and are then shown the closest one. */
export function chooseFeatured(party: Party, now: number): void {
  const { featured, progress, activity } = party;
  const duels = duelsOf(party);
  const isOpen = (key: string | undefined) => duels.some((duel) => duel.key === key);
  if (featured.picked !== HALL && !isOpen(featured.picked)) delete featured.picked;
  // With one table there is nothing else to see, so they stay between its rounds too.
  const onlyTable = activity === "duels" && duels.length === 1 ? duels[0]?.key : undefined;
  const fixed = featured.picked ?? onlyTable;
  if (fixed) return void (featured.key = fixed === HALL ? undefined : fixed);

  const battles = duels.flatMap((duel) => {
    const shown = progress[duel.key];
    return shown?.stage === "battle" ? { key: duel.key, dullness: dullness(duel, shown) } : [];
  });
  if (battles.some(({ key }) => key === featured.key)) featured.noneUntil = now + 2 * PARTY_TIMING.resultMs;
  else if (now >= featured.noneUntil) featured.key = battles.sort((a, b) => a.dullness - b.dullness)[0]?.key;
  else if (!isOpen(featured.key) || now >= featured.noneUntil - PARTY_TIMING.resultMs) delete featured.key;
}
