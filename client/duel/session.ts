import { batch, signal } from "@preact/signals";
import { SIDES, type Side } from "../../shared/battle/fighter.ts";
import { castOf } from "../../shared/duel/snapshot.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";
import { BattleShow } from "../battle/battle-show.ts";
import { DuelFeed, type DuelView } from "../net/duel-feed.ts";
import type { Stay } from "../room/stay.ts";

/** A player's time ran out when the log was this long. The log itself does not tell. */
export interface Timeout {
  side: Side;
  logLength: number;
}

const sessions = new WeakMap<Stay, DuelSession>();

/** A stay's duel, as the interface sees it. The last view stays while the link is down. */
export class DuelSession {
  readonly view = signal<DuelView | undefined>(undefined);
  /** The playback of this round's battle. */
  readonly show = signal<BattleShow | undefined>(undefined);
  readonly timeouts = signal<Timeout[]>([]);
  /** Counts the sockets: a choice sent on an earlier one may have been lost with it. */
  readonly sockets = signal(0);

  private feed: DuelFeed | undefined;

  /** The same one each time: a duel's screen is put away while its replay is watched. */
  static of(stay: Stay): DuelSession {
    const session = sessions.get(stay) ?? new DuelSession(stay);
    sessions.set(stay, session);
    return session;
  }

  private constructor(readonly stay: Stay) {
    stay.follow<DuelRoomSchema>("duel", (socket) => {
      if (!socket) return;
      this.feed = new DuelFeed(socket.room, socket.grant.seat, (view) => batch(() => this.take(view)));
      this.take(this.feed.view);
      this.show.peek()?.catchUp();
      this.sockets.value++;
    });
  }

  /** Whole seconds until a time on the room's clock. */
  secondsUntil(time: number): number {
    return Math.max(0, Math.ceil((time - (this.feed?.now() ?? time)) / 1000));
  }

  private take(view: DuelView): void {
    const before = this.view.peek();
    const { duel, battle, log } = view;
    const show = this.show.peek();
    this.view.value = view;
    if (!battle || !show || before?.duel.round !== duel.round) {
      this.show.value = battle && new BattleShow(castOf(duel, battle), log);
      this.timeouts.value = [];
      return;
    }
    show.follow(log);
    const missed = ({ duel: { players } }: DuelView, side: Side) => players[side]?.missed ?? 0;
    for (const side of SIDES) {
      if (missed(view, side) > missed(before, side) && log.length > before.log.length)
        this.timeouts.value = [...this.timeouts.peek(), { side, logLength: before.log.length }];
    }
  }
}
