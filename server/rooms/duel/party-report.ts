import { canFight, otherSide, SIDES } from "../../../shared/battle/fighter.ts";
import type { Duel } from "../../../shared/duel/state.ts";
import type { DuelReport } from "../../../shared/party/results.ts";
import { playbackDurationMs } from "../../../shared/view/battle-playback.ts";

/** Tells a party how its duel stands, but only what the room's own spectators have had time to see. */
export class DuelReporter {
  private shown: DuelReport = { kind: "duel", round: 0, stage: "table", turn: 0, standing: {} };
  private latest = this.shown;
  private shownAt = 0;
  private logLength = 0;

  constructor(private readonly duel: Duel) {}

  /** Call after every change to the duel. */
  update(now: number): void {
    const { round, stage, players, currentRound, ending } = this.duel;
    const battle = currentRound?.battle;
    if (round !== this.latest.round) this.logLength = 0;
    const played = battle?.log.slice(this.logLength) ?? [];
    this.logLength += played.length;
    if (played.length > 0) {
      this.shown = this.latest;
      this.shownAt = now + playbackDurationMs(played);
    }
    const seatOf = (side: 0 | 1) => players[side]?.seat;
    const isNewEnding = ending && this.latest.result?.round !== round;
    const seats =
      ending?.winner === undefined
        ? {}
        : { winner: seatOf(ending.winner), loser: seatOf(otherSide(ending.winner)) };
    this.latest = {
      ...{ kind: "duel", round, stage, turn: battle?.turn ?? 0 },
      standing: Object.fromEntries(
        SIDES.flatMap((side) =>
          battle ? [[seatOf(side) ?? -1, battle.teams[side].party.filter(canFight).length]] : [],
        ),
      ),
      result: isNewEnding ? { round, ...seats } : this.latest.result,
    };
  }

  report(now: number): DuelReport {
    return now >= this.shownAt ? this.latest : this.shown;
  }
}
