import type { LocalisedText } from "../../shared/content/bestiary/types.ts";
import type { DifficultyName } from "../../shared/content/difficulties.ts";
import type { DuelFormatName } from "../../shared/duel/formats.ts";
import { entrantBotName, isBotEntrant, type Activity } from "../../shared/party/options.ts";
import { actingHost, attendingMembers } from "../../shared/party/members.ts";
import { memberWithId, type Party } from "../../shared/party/state.ts";
import { podiumOf } from "../../shared/party/tournament/ranking.ts";
import type { ListedBoss } from "../../shared/protocol/bosses.ts";
import type { LiveDuel, LiveRaid } from "../../shared/protocol/live.ts";
import type { RaidSummary, Replay } from "../../shared/replay/types.ts";
import { TICK_MS } from "../../shared/math/units.ts";

export type BossArt = Pick<ListedBoss, "species" | "look">;

export interface PartySubject {
  kind: "party";
  activity: Activity;
  boss: string;
  difficulty: DifficultyName;
  host: string | undefined;
  members: string[];
  /** Once its tournament is over, the names on each step. */
  podium: string[][];
}

interface PastRaid extends RaidSummary {
  kind: "past-raid";
  bossNames: LocalisedText;
  art: BossArt;
  bossPercent: number;
  heroes: string[];
  /** Only for a Descent, whose `fightMs` is that of all its floors. */
  depth?: number;
}

interface PastDuel {
  kind: "past-duel";
  format: DuelFormatName;
  players: string[];
  /** A place in `players`. */
  winner: number | undefined;
}

/** What a link leads to. It has no code, since a preview of a watch link must not. */
export type Subject = LiveRaid | LiveDuel | PartySubject | PastRaid | PastDuel;

export function subjectOfParty(party: Party, now: number): PartySubject {
  const { activity, raid, tournament } = party;
  function nameOf(id: number): string {
    const member = memberWithId(party, id);
    return isBotEntrant(id) ? entrantBotName(id) : member?.status === "member" ? member.name : "?";
  }
  return {
    ...{ kind: "party", activity, boss: raid.boss, difficulty: raid.difficulty },
    host: actingHost(party, now)?.name,
    members: attendingMembers(party).map(({ name }) => name),
    podium: activity === "tournament" && tournament ? podiumOf(tournament).map((ids) => ids.map(nameOf)) : [],
  };
}

export function subjectOfReplay(replay: Replay): Subject {
  if (replay.kind === "duel") {
    const players = replay.players.map(({ name }) => name);
    return { kind: "past-duel", format: replay.duel.format, players, winner: replay.result.winner };
  }
  const { boss, heroes, departed } = replay.frameAt(replay.durationMs);
  const { names, look } = replay.encounter;
  return {
    ...{
      kind: "past-raid",
      ...replay.result,
      bossNames: names,
      art: { species: replay.encounter.boss.species, look },
    },
    ...(replay.run && {
      depth: replay.run.depth,
      fightMs: replay.result.fightMs + replay.run.earlierTicks * TICK_MS,
    }),
    bossPercent: Math.ceil((100 * boss.health) / boss.maxHealth),
    heroes: [...heroes, ...departed].map(({ name }) => name),
  };
}
