import { signal } from "@preact/signals";
import { partyRoomOf } from "../../../shared/protocol/lobby.ts";
import type { RaidRoomSchema, RaidPlan } from "../../../shared/protocol/raid-schema.ts";
import { goesDeeper, type RaidFrame, isRaidOver, type RaidStage } from "../../../shared/view/raid-frame.ts";
import { RaidFeed } from "../../net/raid-feed.ts";
import type { RoomMembership, RoomSession, RoomSocket } from "../../net/room-session.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";
import { tickAt } from "../../../shared/math/units.ts";
import {
  roomStillShows,
  saveForReload,
  staysOnRecap,
  takeAfterReload,
  type KeptRecap,
} from "./kept-recap.ts";

/** Text and bars need far fewer updates than the scene. */
const HUD_EVERY_MS = 100;
const PING_EVERY_MS = 2000;
const KEEP_SEAT_EVERY_MS = 5000;

/** What the HUD shows. */
export interface RaidView extends RoomMembership {
  frame: RaidFrame;
  /** For somebody who is still reading a recap, its `nextBoss` is that of the room's own round. */
  plan: RaidPlan;
  /** While `frame` is still an earlier round's recap: how the room's own round stands. */
  nextStage?: RaidStage;
}

export const isPractice = ({ practicePhase }: RaidPlan): boolean => practicePhase >= 0;

const planOf = ({ plan: { nextBoss, practicePhase, problems } }: RaidRoomSchema): RaidPlan => ({
  nextBoss,
  practicePhase,
  problems,
});

const sessions = new WeakMap<RoomSession, RaidSession>();

/** The frames of a room's raid. It has none if the session turns out to be in another type of room. */
export class RaidSession {
  /** Undefined until there is something to show: for a player, until their hero can move. */
  readonly view = signal<RaidView | undefined>(undefined);
  readonly pingMs = signal<number | undefined>(undefined);

  private live: (RoomSocket<RaidRoomSchema> & { feed: RaidFeed }) | undefined;
  private lastFrame: RaidFrame | undefined;
  private shownAt = -Infinity;
  private pingedAt = -Infinity;
  private heardAt = performance.now();
  private kept: KeptRecap | undefined;
  /** The round whose recap the visitor has finished with. */
  private readRound: number | undefined;
  private partyRoom: string | undefined;

  /** The same one each time: a raid's screen is put away while its replay is watched. */
  static of(roomSession: RoomSession): RaidSession {
    const session = sessions.get(roomSession) ?? new RaidSession(roomSession);
    sessions.set(roomSession, session);
    return session;
  }

  private constructor(readonly roomSession: RoomSession) {
    roomSession.follow<RaidRoomSchema>("raid", (socket) => {
      if (socket) this.forgetOtherRoom(partyRoomOf(socket.grant));
      this.live = socket && { ...socket, feed: new RaidFeed(socket.room, socket.grant.seat) };
      if (socket) this.kept ??= takeAfterReload(socket.grant);
      if (socket?.grant.seat !== undefined) socket.room.onStateChange(() => this.keepSeat());
    });
  }

  private forgetOtherRoom(partyRoom: string | undefined): void {
    if (partyRoom !== this.partyRoom)
      this.view.value = this.lastFrame = this.kept = this.readRound = undefined;
    this.partyRoom = partyRoom;
  }

  /** A player who watches a replay or stays on a recap sends no inputs, and would be marked as away. */
  private keepSeat(): void {
    const now = performance.now();
    if (document.hidden || now - this.heardAt < KEEP_SEAT_EVERY_MS) return;
    this.heardAt = now;
    this.roomSession.send("away", { away: false });
  }

  get seat(): number | undefined {
    return this.view.peek()?.grant.seat;
  }

  /** The frame to draw now. While the socket is being replaced, the last one stays. */
  frame(now: number, controls: IntentSource): RaidFrame | undefined {
    const membership = this.roomSession.membership.peek();
    if (!this.live || !membership) return this.lastFrame;
    const { room, feed, grant } = this.live;
    this.heardAt = now;
    const frame = feed.frame(now, controls);
    if (grant.seat !== undefined && !feed.own) return this.lastFrame;

    const { replayId, rewards } = membership.room;
    const isUnread = frame.recap && frame.round !== this.readRound && !goesDeeper(frame);
    this.kept = isUnread ? { frame, seat: grant.seat, replayId, rewards } : undefined;
    if (now - this.pingedAt >= PING_EVERY_MS) {
      this.pingedAt = now;
      room.ping((ms) => (this.pingMs.value = ms));
    }
    return this.show(now, { ...membership, frame, plan: planOf(room.state) });
  }

  /**
   * The same, but a recap stays when the room goes on to its next round. No input is sent meanwhile, so the hero is
   * away: neither hurt nor waited for.
   */
  frameOrRecap(now: number, controls: IntentSource): RaidFrame | undefined {
    const [kept, membership] = [this.recapStayedOn(), this.roomSession.membership.peek()];
    if (!kept || !membership || !this.live) return this.frame(now, controls);
    const { room, feed } = this.live;
    const { latest } = feed;
    if (roomStillShows(kept, latest))
      [kept.replayId, kept.rewards] = [membership.room.replayId, membership.room.rewards];
    const tick = Math.max(kept.frame.tick, tickAt(room.clock.serverNow(), room.state.epoch));
    kept.frame = { ...kept.frame, tick };
    const { frame, replayId, rewards } = kept;
    return this.show(now, {
      ...membership,
      room: { ...membership.room, replayId, rewards },
      frame,
      plan: { ...planOf(room.state), ...(this.nextStage && { nextBoss: latest.encounter.id }) },
      nextStage: this.nextStage,
    });
  }

  /** How the round stands that the visitor has not followed the room into. */
  get nextStage(): RaidStage | undefined {
    const [kept, latest] = [this.recapStayedOn(), this.live?.feed.latest];
    return kept && kept.frame.round !== latest?.round ? latest?.stage : undefined;
  }

  /** Leaves the recap: for the round that has begun, or else asks for one. */
  goAgain(): void {
    const latest = this.live?.feed.latest;
    if (!latest) return;
    this.kept = undefined;
    if (!isRaidOver(latest)) return;
    this.readRound = latest.round;
    this.roomSession.send("again");
  }

  /** For a practice's host, at any time. */
  restartPractice(): void {
    this.roomSession.send("practice");
    this.roomSession.send("start");
  }

  /** Its share is paid at the victory, so a chest that the room has forgotten can open here. */
  openChest(): void {
    const kept = this.recapStayedOn();
    if (!kept) return void this.roomSession.send("openChest");
    const heroes = kept.frame.heroes.map((hero) =>
      hero.seat === kept.seat ? { ...hero, openedChest: true } : hero,
    );
    kept.frame = { ...kept.frame, heroes };
  }

  readonly saveForReload = (): void => {
    const grant = this.roomSession.membership.peek()?.grant;
    if (this.kept && grant) saveForReload(this.kept, grant);
  };

  private recapStayedOn(): KeptRecap | undefined {
    const { kept, live, roomSession } = this;
    if (!kept || !live || kept.seat !== live.grant.seat) return undefined;
    const { latest } = live.feed;
    const { plan, room } = live.room.state;
    // A practice begins again at its host's word, or when they save its file.
    if (isPractice(plan) && room.hostSeat === kept.seat) return undefined;
    // A room that is closing lets its countdown run out.
    const isLastRound = latest.round === kept.frame.round && roomSession.membership.peek()?.room.lastMatch;
    return !isLastRound && staysOnRecap(kept, latest) ? kept : undefined;
  }

  private show(now: number, view: RaidView): RaidFrame {
    if (now - this.shownAt >= HUD_EVERY_MS) {
      this.shownAt = now;
      this.view.value = view;
    }
    return (this.lastFrame = view.frame);
  }
}
