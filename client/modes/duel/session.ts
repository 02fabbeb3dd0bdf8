import { batch, computed, effect, signal } from "@preact/signals";
import { partyRoomOf } from "../../../shared/protocol/lobby.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { duelLineup } from "../../../shared/duel/snapshot.ts";
import type { DuelRoomSchema } from "../../../shared/protocol/duel-schema.ts";
import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import { DuelFeed, type DuelView } from "../../net/duel-feed.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { LiveBattlePlayback } from "../../widgets/battle/battle-playback.ts";

/** A result stays up this long, whatever others do next in its room. */
export const RESULT_SHOWN_AT_LEAST_MS = 5000;

const sessions = new WeakMap<RoomSession, DuelSession>();

const isSameBattle = (before: DuelView, view: DuelView): boolean =>
  !!before.battle && !!view.battle && before.duel.round === view.duel.round;

/** A player leaves a result by asking for a rematch, or for the table once alone. A spectator, by taking a seat. */
const isViewersOwnAction = (before: DuelView, { side, duel }: DuelView): boolean =>
  side !== undefined && (before.side === undefined || duel.stage !== "table" || duel.players.includes(null));

/** A room's duel, as the UI sees it. The last view stays while the connection is down. */
export class DuelSession {
  readonly view = signal<DuelView | undefined>(undefined);
  /** The playback of this round's battle. */
  readonly playback = signal<LiveBattlePlayback | undefined>(undefined);
  /** The battle has ended, and its last turn has been played back. Until then, nothing may reveal the result. */
  readonly isOver = computed(() => !!this.view.value?.duel.ending && !this.playback.value?.isPlaying);
  /** By seat, for the battle that is shown. The room forgets them when it moves on. */
  readonly rewards = signal<RoomInfo["rewards"]>({});
  /** Counts the sockets: a choice sent on an earlier one may have been lost with it. */
  readonly sockets = signal(0);

  private feed: DuelFeed | undefined;
  private partyRoom: string | undefined;
  /** The room's latest view, while an earlier battle's result is still to be seen. */
  private deferredView: DuelView | undefined;
  private resultSeenIn: LiveBattlePlayback | undefined;

  /** One for each room session, since a duel's screen unmounts while its replay is watched. */
  static of(roomSession: RoomSession): DuelSession {
    const session = sessions.get(roomSession) ?? new DuelSession(roomSession);
    sessions.set(roomSession, session);
    return session;
  }

  private constructor(readonly roomSession: RoomSession) {
    roomSession.follow<DuelRoomSchema>("duel", (socket) => {
      if (!socket) return;
      const partyRoom = partyRoomOf(socket.grant);
      if (partyRoom !== this.partyRoom) this.view.value = this.playback.value = this.deferredView = undefined;
      this.partyRoom = partyRoom;
      this.feed = new DuelFeed(socket.room, socket.grant.seat, (view) => batch(() => this.applyView(view)));
      this.applyView(this.feed.view);
      this.playback.peek()?.catchUp();
      this.sockets.value++;
    });
    roomSession.membership.subscribe((membership) => {
      const { rewards = {} } = membership?.room ?? {};
      if (!this.deferredView && Object.keys(rewards).length > 0) this.rewards.value = rewards;
    });
    effect(() => {
      const playback = this.playback.value;
      const timer = this.isOver.value
        ? setTimeout(() => this.dismissResult(playback), RESULT_SHOWN_AT_LEAST_MS)
        : undefined;
      return () => clearTimeout(timer);
    });
  }

  /** Whole seconds until a time on the room's clock. */
  secondsUntil(time: number): number {
    return Math.max(0, Math.ceil((time - (this.feed?.now() ?? 0)) / 1000));
  }

  private dismissResult(playback: LiveBattlePlayback | undefined): void {
    this.resultSeenIn = playback;
    batch(() => this.deferredView && this.applyView(this.deferredView));
  }

  private applyView(view: DuelView): void {
    const before = this.view.peek();
    const { duel, battle, log, side } = view;
    const playback = this.playback.peek();
    if (playback && before && isSameBattle(before, view)) {
      this.view.value = view;
      return side === undefined ? playback.keepUp(log) : playback.follow(log);
    }
    const isResultUnseen = playback && before?.duel.ending && playback !== this.resultSeenIn;
    this.deferredView = isResultUnseen && !isViewersOwnAction(before, view) ? view : undefined;
    if (this.deferredView) return;
    this.view.value = view;
    this.playback.value = battle && new LiveBattlePlayback(duelLineup(duel, battle), BESTIARY, log);
    this.rewards.value = (duel.ending && this.roomSession.membership.peek()?.room.rewards) ?? {};
  }
}
