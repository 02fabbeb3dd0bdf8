import { FALLBACK_MOVE } from "../../battle/choices.ts";
import type { Side } from "../../battle/fighter.ts";
import type { PartyEntry } from "../../battle/party-entry.ts";
import { battleViewFor, type BattleView } from "../../battle/view.ts";
import { BESTIARY } from "../../content/bestiary/index.ts";
import { snapshotOfDuel } from "../../duel/snapshot.ts";
import type { Duel, DuelEnding, DuelRound } from "../../duel/state.ts";
import type { SeatNames } from "../file/envelope.ts";
import type { ContentExcerpt, ReplayDraft } from "../types.ts";
import type { DuelInputLog } from "./schemas.ts";

const pickEntries = <Entry>(table: Record<string, Entry>, ids: readonly (string | undefined)[]) =>
  Object.fromEntries(Object.entries(table).filter(([id]) => ids.includes(id)));

/** Chosen by what was shown alone. It has all that each species could learn, so it hints at nobody's moves. */
export function contentExcerptFor({ teams }: BattleView): ContentExcerpt {
  const fighters = teams.flatMap(({ party }) => party);
  const species = pickEntries(
    BESTIARY.species,
    fighters.map((fighter) => fighter.species),
  );
  const learnable = Object.values(species).flatMap(({ learnset }) => learnset.map(({ move }) => move));
  return {
    species,
    moves: pickEntries(BESTIARY.moves, [
      FALLBACK_MOVE.id,
      ...learnable,
      ...fighters.flatMap(({ moves }) => moves),
    ]),
    natures: pickEntries(
      BESTIARY.natures,
      fighters.map(({ nature }) => nature),
    ),
  };
}

/** No more than playing the battle again needs: no move that was never chosen, and no choice that was never played. */
function inputLogOf({ opening, choices, calls, battle }: DuelRound, ending: DuelEnding): DuelInputLog {
  const played = battle.teams.some((team) => team.choices) ? choices.slice(0, -1) : choices;
  function partyOf(side: Side): PartyEntry[] {
    return opening.parties[side].map((entry, member) => {
      const moves = played
        .filter((answer) => answer.side === side)
        .flatMap(({ choices: made, slots }) => made.filter(({ slot }) => slots[slot] === member))
        .flatMap((choice) => (choice.type === "move" ? [choice.move] : []));
      const fighter = battle.teams[side].party[member];
      return {
        ...entry,
        moves: fighter?.moves
          .map(({ id }) => id)
          .filter((id) => moves.includes(id))
          .sort(),
        nature: (fighter?.hasFought && entry.nature) || undefined,
      };
    });
  }
  return {
    opening: { ...opening, parties: [partyOf(0), partyOf(1)] },
    answers: played.map(({ side, choices: made }) => ({ side, choices: made })),
    calls,
    concession: battle.outcome ? undefined : ending,
  };
}

/** Records one round as its spectators see it. */
export class DuelRecorder {
  private readonly views: { logLength: number; view: BattleView }[] = [];

  constructor(readonly currentRound: DuelRound) {}

  /** Each time that the duel is shown. */
  recordShown(): void {
    const { battle } = this.currentRound;
    if (this.views.at(-1)?.logLength !== battle.log.length)
      this.views.push({ logLength: battle.log.length, view: battleViewFor(battle, undefined) });
  }

  finish(duel: Duel, ending: DuelEnding): ReplayDraft {
    this.recordShown();
    const { currentRound, views } = this;
    const names: SeatNames = {};
    const { kind, format, rated, round, step, timeouts, players: seated } = snapshotOfDuel(duel);
    const players = seated.map((player) => {
      if (!player) return player;
      const { seat, name, look, rating, bot } = player;
      if (!bot) names[seat] = name;
      return { seat, name: bot ? name : "?", look, rating, bot };
    });
    return {
      names,
      head: {
        kind: "duel",
        duel: { kind, format, rated, round, step, players, timeouts, ending },
        log: currentRound.battle.log,
        views,
        content: contentExcerptFor(battleViewFor(currentRound.battle, undefined)),
        proof: inputLogOf(currentRound, ending),
      },
      tracks: {},
    };
  }
}
