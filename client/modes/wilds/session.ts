import { batch, computed, signal } from "@preact/signals";
import type { Room } from "colyseus.js";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import type { ServerMessages } from "../../../shared/protocol/messages.ts";
import type {
  WildsBattleSnapshot,
  WildsPlayerState,
  WildsRoomSchema,
} from "../../../shared/protocol/wilds-schema.ts";
import type { HeroBody } from "../../../shared/raid/hero-movement.ts";
import { failureOf } from "../../net/api.ts";
import { fetchContent } from "../../net/content.ts";
import type { RetryPolicy, RoomSession } from "../../net/room-session.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";
import type { Destination } from "../../platform/destination.ts";
import type { Failure } from "../../platform/problems.ts";
import { LiveBattlePlayback } from "../../widgets/battle/battle-playback.ts";
import { WildsFeed } from "./feed.ts";

type WildsRoom = Room<unknown, WildsRoomSchema>;

export interface WildsBattle extends WildsBattleSnapshot {
  log: BattleEvent[];
  playback: LiveBattlePlayback;
}

/** The room is gone, as after a restart or a long sleep. A new one takes up what was saved. */
const ROOM_GONE: readonly Failure[] = ["shutdown", "room-lost", "no-such-room", "seat-expired"];
/** What a server answers while it is going down or coming up. */
const NOT_BACK_YET: readonly Failure[] = ["unreachable", "restarting", "rooms-down", "storage-down"];

export const WILDS_DESTINATION: Destination = { kind: "wilds" };

export const WILDS_RETRY_POLICY: RetryPolicy = {
  delayMs: 1000,
  destinationAfter(failure, _last, failingMs) {
    const mayPass =
      ROOM_GONE.includes(failure) || (failingMs !== undefined && NOT_BACK_YET.includes(failure));
    return mayPass && (failingMs ?? 0) <= SEAT_GRACE_MS ? WILDS_DESTINATION : undefined;
  },
};

/** A visit to the valley, as the interface sees it. */
export class WildsSession {
  /** Undefined while it loads, which it does again if the server comes back with another. */
  readonly content = signal<WildsContent | undefined>(undefined);
  readonly journey = signal<WildsPlayerState | undefined>(undefined);
  readonly battle = signal<WildsBattle | undefined>(undefined);
  readonly frost = signal(0);
  /** Until there is a socket again, and the content to go with it. */
  readonly reconnecting = signal(false);
  readonly failure = computed(() => this.contentFailure.value ?? this.roomSession.end.value);
  /** Counts new sockets and refusals. After either, an answer that was sent may not have been taken. */
  readonly answerResets = computed(() => this.sockets.value + this.roomSession.refusals.value.count);
  /** The latest of each. */
  readonly happened = signal<ServerMessages["happened"] | undefined>(undefined);
  readonly declined = signal<ServerMessages["declined"] | undefined>(undefined);

  private readonly contentFailure = signal<Failure | undefined>(undefined);
  private readonly sockets = signal(0);
  private room: WildsRoom | undefined;
  private feed: WildsFeed | undefined;
  private body: HeroBody | undefined;
  private contentTag: string | undefined;
  private lastJson = { journey: "", battle: "" };
  private clock = { ms: 0, seenAt: 0 };

  constructor(readonly roomSession: RoomSession) {
    roomSession.follow<WildsRoomSchema>("wilds", (socket) =>
      socket ? this.attach(socket.room) : this.detach(),
    );
  }

  /** The server's time, extrapolated from the last patch, so that the phone's clock does not matter. */
  now(): number {
    return this.clock.ms + performance.now() - this.clock.seenAt;
  }

  /** The hero to draw. While there is no socket, the last one stays. */
  step(controls: IntentSource): HeroBody | undefined {
    return (this.body = this.feed?.frame(performance.now(), controls) ?? this.body);
  }

  close(): void {
    this.detach();
  }

  private detach(): void {
    this.room = this.feed = undefined;
    this.reconnecting.value = true;
  }

  private attach(room: WildsRoom): void {
    this.room = room;
    room.onMessage("happened", (message: ServerMessages["happened"]) => (this.happened.value = message));
    room.onMessage("declined", (message: ServerMessages["declined"]) => (this.declined.value = message));
    const content = this.content.peek();
    if (content && room.state.contentTag === this.contentTag) this.follow(room, content);
    else void this.loadContent(room);
  }

  private async loadContent(room: WildsRoom): Promise<void> {
    this.content.value = undefined;
    try {
      const content = await fetchContent();
      if (room !== this.room) return;
      this.contentTag = room.state.contentTag;
      // A battle that is under way is built again, on the new bestiary.
      this.battle.value = undefined;
      this.lastJson.battle = "";
      this.follow(room, content);
    } catch (error) {
      if (room !== this.room) return;
      this.roomSession.leave();
      this.contentFailure.value = failureOf(error);
    }
  }

  private follow(room: WildsRoom, content: WildsContent): void {
    this.feed = new WildsFeed(room, content.valley);
    room.onStateChange(() => batch(() => this.applyState(room.state, content.bestiary)));
    batch(() => {
      this.applyState(room.state, content.bestiary);
      this.content.value = content;
      this.reconnecting.value = false;
      this.sockets.value++;
    });
  }

  private applyState({ now, frost, journey, battle, log }: WildsRoomSchema, bestiary: Bestiary): void {
    if (now !== this.clock.ms) this.clock = { ms: now, seenAt: performance.now() };
    this.frost.value = frost;
    if (journey !== this.lastJson.journey) this.journey.value = JSON.parse(journey) as WildsPlayerState;
    if (battle !== this.lastJson.battle) {
      const events = Array.from(log, (event) => JSON.parse(event) as BattleEvent);
      this.battle.value = battle
        ? this.withPlayback(JSON.parse(battle) as WildsBattleSnapshot, bestiary, events)
        : undefined;
    }
    this.lastJson = { journey, battle };
  }

  /** A battle that is already under way is not played back from its start. */
  private withPlayback(battle: WildsBattleSnapshot, bestiary: Bestiary, log: BattleEvent[]): WildsBattle {
    const before = this.battle.peek();
    const playback =
      before?.id === battle.id
        ? before.playback
        : new LiveBattlePlayback(battle.cast, bestiary, battle.step > 0 ? log : []);
    playback.follow(log);
    return { ...battle, log, playback };
  }
}
