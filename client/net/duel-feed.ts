import type { Room } from "colyseus.js";
import type { BattleEvent } from "../../shared/battle/events.ts";
import type { Side } from "../../shared/battle/fighter.ts";
import type { SlotChoice } from "../../shared/battle/state.ts";
import type { BattleView } from "../../shared/battle/view.ts";
import { withPrivateView, type DuelSnapshot, type PrivateDuelView } from "../../shared/duel/snapshot.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";

export interface DuelView {
  duel: DuelSnapshot;
  /** Undefined for a spectator. */
  side: Side | undefined;
  /** Undefined when there is no battle. Its `side` is set once the player's hand has come, and then it has their moves. */
  battle: BattleView | undefined;
  log: readonly BattleEvent[];
  /** What the server holds as this player's choice for the current step. */
  pending: readonly SlotChoice[] | undefined;
}

/** Turns one socket's synced state, and the player's secret hand, into a view. */
export class DuelFeed {
  view: DuelView;

  private hand: PrivateDuelView | undefined;
  private askedInRound = 0;
  private read = "";
  private clock = { ms: NaN, seenAt: 0 };

  /** `onChange` is called with each new view, and not when only the clock has changed. */
  constructor(
    private readonly room: Room<unknown, DuelRoomSchema>,
    private readonly seat: number | undefined,
    private readonly onChange: (view: DuelView) => void = () => undefined,
  ) {
    room.onMessage("hand", (hand: PrivateDuelView) => {
      this.hand = hand;
      this.onChange((this.view = this.viewNow()));
    });
    room.onStateChange(() => {
      this.setClock();
      if (room.state.duel !== this.read) this.onChange((this.view = this.viewNow()));
    });
    this.setClock();
    this.view = this.viewNow();
  }

  /** The time on the room's clock. It counts from the last patch, so the phone's own clock does not matter. */
  now(): number {
    return this.clock.ms + performance.now() - this.clock.seenAt;
  }

  private setClock(): void {
    const { clock } = this.room.state;
    if (clock !== this.clock.ms) this.clock = { ms: clock, seenAt: performance.now() };
  }

  private viewNow(): DuelView {
    const { state } = this.room;
    const duel = JSON.parse((this.read = state.duel)) as DuelSnapshot;
    const index = duel.players.findIndex((player) => player !== null && player.seat === this.seat);
    const side = index < 0 ? undefined : (index as Side);
    const log = Array.from(state.log, (event) => JSON.parse(event) as BattleEvent);
    const battle = state.view ? (JSON.parse(state.view) as BattleView) : undefined;
    const hand = this.hand?.round === duel.round ? this.hand : undefined;
    if (!battle || side === undefined) return { duel, side, battle, log, pending: undefined };

    if (!hand && this.askedInRound !== duel.round) {
      this.askedInRound = duel.round;
      this.room.send("hand");
    }
    const pending = hand?.pending?.step === duel.step ? hand.pending.choices : undefined;
    return { duel, side, battle: hand ? withPrivateView(battle, side, hand) : battle, log, pending };
  }
}
