import { batch, signal } from "@preact/signals";
import type { Room } from "colyseus.js";
import { rosterPath } from "../../../shared/brawl/routes.ts";
import type { BrawlRoomSchema, RosterResponse } from "../../../shared/protocol/brawl.ts";
import { apiGet, failureOf, requestJson } from "../../net/api.ts";
import type { Failure } from "../../platform/problems.ts";
import { BrawlPlayback } from "./playback.ts";

const TIMEOUT_MS = 20_000;
const RETRY_MS = 3000;

export function sendRoster(origin: string, code: string, token: string, text: string): Promise<unknown> {
  const request = { method: "PUT", headers: { Authorization: `Bearer ${token}` }, body: text };
  return requestJson(`${origin}/api${rosterPath(code)}`, request, TIMEOUT_MS);
}

/** Turns a room's state and its roster into a playback, across reconnections. */
export class BrawlFeed {
  /** Undefined while there is no roster, or it is on its way. */
  readonly playback = signal<BrawlPlayback | undefined>(undefined);
  readonly hasRoster = signal(false);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly host = signal<"present" | "away" | "gone">("present");
  /** Why the roster has not loaded. The request is retried. */
  readonly failure = signal<Failure | undefined>(undefined);

  private state: BrawlRoomSchema | undefined;
  private key = "";
  private loadedRoster: RosterResponse = { roster: 0, fighters: [] };
  private round = 0;
  private nextFetchAt = 0;

  constructor(private readonly origin: string) {}

  attach(room: Room<unknown, BrawlRoomSchema>, watchKey: string): void {
    this.state = room.state;
    this.key = watchKey;
    room.onStateChange(() => this.sync());
    this.sync();
  }

  private sync(): void {
    if (!this.state) return;
    const { room, roster, round, seed, fights, playing, speed } = this.state;
    const progress = { fights, playing, speed };
    batch(() => {
      this.hasRoster.value = roster > 0;
      this.host.value = room.hostSeat < 0 ? "gone" : room.hostAway ? "away" : "present";
      this.playing.value = playing;
      this.speed.value = speed;
      if (roster === 0 || roster !== this.loadedRoster.roster) {
        this.playback.value = undefined;
      } else if (round !== this.round || !this.playback.peek()) {
        this.round = round;
        this.playback.value = new BrawlPlayback(this.loadedRoster.fighters, seed, progress);
      } else this.playback.peek()?.follow(progress);
    });
    // The room's heartbeat triggers the next retry.
    if (roster > this.loadedRoster.roster && performance.now() >= this.nextFetchAt) void this.fetchRoster();
  }

  private async fetchRoster(): Promise<void> {
    this.nextFetchAt = Infinity;
    try {
      this.loadedRoster = await apiGet<RosterResponse>(this.origin, rosterPath(this.key), TIMEOUT_MS);
      this.failure.value = undefined;
      this.nextFetchAt = 0;
      this.sync();
    } catch (error) {
      this.failure.value = failureOf(error);
      this.nextFetchAt = performance.now() + RETRY_MS;
    }
  }
}
