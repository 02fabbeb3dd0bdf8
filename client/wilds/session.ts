import { batch, signal } from "@preact/signals";
import type { Room } from "colyseus.js";
import type { BattleEvent } from "../../shared/battle/events.ts";
import type { Content } from "../../shared/content/wilds/types.ts";
import { SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import type { ServerMessages } from "../../shared/protocol/messages.ts";

import type { Journey, ShownBattle, WildsRoomSchema } from "../../shared/protocol/wilds-schema.ts";
import type { HeroBody } from "../../shared/raid/hero-body.ts";
import { lendContent } from "../../shared/replay/lend-content.ts";
import { visitor } from "../app/guest.ts";
import { sound } from "../app/sound.ts";
import { BattleShow } from "../battle/battle-show.ts";
import { texts } from "../i18n/index.ts";
import { failureOf, type Failure } from "../net/api.ts";
import { fetchContent } from "../net/content.ts";
import type { IntentSource } from "../net/raid-feed.ts";
import { RoomLink } from "../net/room-link.ts";
import { toast } from "../ui/toast.tsx";
import { WildsFeed } from "./feed.ts";

type WildsRoom = Room<unknown, WildsRoomSchema>;

export interface Battle extends ShownBattle {
  log: BattleEvent[];
  show: BattleShow;
}

/** The room is gone, as after a restart or a long sleep. A new one takes up what was saved. */
const ROOM_GONE: readonly Failure[] = ["shutdown", "room-lost", "no-such-room", "seat-expired"];
/** What a server answers while it is going down or coming up. */
const NOT_BACK_YET: readonly Failure[] = ["unreachable", "restarting", "rooms-down", "storage-down"];
const RETRY_MS = 1000;

/** A visit to the valley, as the interface sees it, over as many sockets and rooms as it takes. */
export class WildsSession {
  /** Undefined while it loads, which it does again if the server comes back with another. */
  readonly content = signal<Content | undefined>(undefined);
  readonly journey = signal<Journey | undefined>(undefined);
  readonly battle = signal<Battle | undefined>(undefined);
  readonly frost = signal(0);
  readonly reconnecting = signal(false);
  /** The server is full, and the link is asking again. */
  readonly isWaiting = signal(false);
  readonly failure = signal<Failure | undefined>(undefined);
  /** Counts new sockets and refusals. After either, an answer that was sent may not have been taken. */
  readonly doubts = signal(0);
  /** The latest of each. */
  readonly happened = signal<ServerMessages["happened"] | undefined>(undefined);
  readonly declined = signal<ServerMessages["declined"] | undefined>(undefined);

  link = this.connect();

  private room: WildsRoom | undefined;
  private feed: WildsFeed | undefined;
  private body: HeroBody | undefined;
  private loan: { tag: string; giveBack: () => void } | undefined;
  private read = { journey: "", battle: "" };
  private clock = { ms: 0, seenAt: 0 };
  private retry: { until: number; timer: ReturnType<typeof setTimeout> } | undefined;

  /** The server's date. It goes by how long ago that last came, so the phone's own is no matter. */
  now(): number {
    return this.clock.ms + performance.now() - this.clock.seenAt;
  }

  /** The hero to draw. While the link is down, the last one stays. */
  step(controls: IntentSource): HeroBody | undefined {
    return (this.body = this.feed?.frame(performance.now(), controls) ?? this.body);
  }

  close(): void {
    clearTimeout(this.retry?.timer);
    this.detach();
    this.link.leave();
    this.loan?.giveBack();
  }

  private connect(): RoomLink<WildsRoomSchema> {
    const guest = visitor();
    return new RoomLink<WildsRoomSchema>({
      origin: location.origin,
      destination: { kind: "wilds" },
      identity: guest.identity,
      onRoom: (room) => this.attach(room),
      onReconnecting: () => this.detach(),
      onBusy: () => (this.isWaiting.value = true),
      onEnd: (failure) => {
        guest.onEnd(failure);
        this.detach();
        this.recoverFrom(failure);
      },
    });
  }

  private recoverFrom(failure: Failure): void {
    const until = this.retry?.until ?? performance.now() + SEAT_GRACE_MS;
    const mayPass =
      ROOM_GONE.includes(failure) || (this.retry !== undefined && NOT_BACK_YET.includes(failure));
    if (!mayPass || performance.now() > until) this.failure.value = failure;
    else this.retry = { until, timer: setTimeout(() => (this.link = this.connect()), RETRY_MS) };
  }

  private detach(): void {
    this.room = this.feed = undefined;
    this.reconnecting.value = true;
  }

  private attach(room: WildsRoom): void {
    this.room = room;
    this.retry = undefined;
    this.isWaiting.value = false;
    room.onMessage("happened", (message: ServerMessages["happened"]) => (this.happened.value = message));
    room.onMessage("declined", (message: ServerMessages["declined"]) => (this.declined.value = message));
    room.onMessage("refused", ({ reason }: ServerMessages["refused"]) => {
      this.doubts.value++;
      toast(texts.peek().refusals[reason]);
      sound.cue("refused");
    });
    const content = this.content.peek();
    if (content && room.state.contentTag === this.loan?.tag) this.follow(room, content);
    else void this.loadContent(room);
  }

  private async loadContent(room: WildsRoom): Promise<void> {
    this.content.value = undefined;
    try {
      const content = await fetchContent();
      if (room !== this.room) return;
      this.loan?.giveBack();
      this.loan = { tag: room.state.contentTag, giveBack: lendContent({ content: content.bestiary }) };
      this.follow(room, content);
    } catch (error) {
      if (room !== this.room) return;
      this.link.leave();
      this.failure.value = failureOf(error);
    }
  }

  private follow(room: WildsRoom, content: Content): void {
    this.feed = new WildsFeed(room, content.valley);
    room.onStateChange(() => batch(() => this.take(room.state)));
    batch(() => {
      this.take(room.state);
      this.content.value = content;
      this.reconnecting.value = false;
      this.doubts.value++;
    });
  }

  private take({ now, frost, journey, battle, log }: WildsRoomSchema): void {
    if (now !== this.clock.ms) this.clock = { ms: now, seenAt: performance.now() };
    this.frost.value = frost;
    if (journey !== this.read.journey) this.journey.value = JSON.parse(journey) as Journey;
    if (battle !== this.read.battle) {
      const events = Array.from(log, (event) => JSON.parse(event) as BattleEvent);
      this.battle.value = battle ? this.withShow(JSON.parse(battle) as ShownBattle, events) : undefined;
    }
    this.read = { journey, battle };
  }

  /** A battle that is found under way is not acted out again. */
  private withShow(battle: ShownBattle, log: BattleEvent[]): Battle {
    const before = this.battle.peek();
    const show =
      before?.id === battle.id ? before.show : new BattleShow(battle.cast, battle.step > 0 ? log : []);
    show.follow(log);
    return { ...battle, log, show };
  }
}
