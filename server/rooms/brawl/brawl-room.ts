import { randomInt } from "node:crypto";
import { MAX_SIMULATION_SEED } from "../../../shared/battle/battle-simulation.ts";
import { Brawl } from "../../../shared/brawl/brawl.ts";
import type { BrawlFighter } from "../../../shared/brawl/fighter.ts";
import { fightDurationMs } from "../../../shared/brawl/playback.ts";
import { BRAWL_MESSAGES, BrawlRoomSchema, type RosterResponse } from "../../../shared/protocol/brawl.ts";
import { HEARTBEAT_MS } from "../../../shared/protocol/duel-schema.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { withTickTiming } from "../../ops/counters.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats } from "../common/seats.ts";
import type { AdmissionResult, JoinTicket } from "../common/ticket.ts";

/** At most one patch goes out for each step, whatever the speed. */
const STEP_MS = 100;
/** After a stall, the brawl goes on from where it was. */
const LONGEST_STEP_MS = 500;

/** A party's brawl starts by itself, once everybody has had time to arrive. */
const PARTY_START_MS = 4000;

/** Skipping to the end takes a few steps, so that no other room waits for it. The rooms that skip share this. */
const SKIPPED_PER_STEP = 10_000;
const skipping = new Set<BrawlRoom>();

/** Set by the program that starts the server. No client can reach this. */
export interface BrawlOptions {
  /** Fixes the seed of every first round. The next rounds count up from it. */
  seed?: number;
}

/** Paces a brawl's fights. Its one seat is its host's, and everyone else watches. In a party, the host has no seat either. */
export class BrawlRoom extends SeatedRoom<BrawlRoomSchema> {
  override state = new BrawlRoomSchema();
  protected readonly seats = new Seats(1);

  brawl: Brawl | undefined;

  private fighters: BrawlFighter[] = [];
  /** Written once, however many read it. */
  private rosterAnswerJson = JSON.stringify({ roster: 0, fighters: [] } satisfies RosterResponse);
  private firstSeed: number | undefined;
  /** Until the next fight begins, at a speed of 1. */
  private waitMs = 0;

  override onCreate(
    options: RoomOptions & RoomServices & BrawlOptions & { fighters?: BrawlFighter[] },
  ): void {
    super.onCreate(options);
    this.firstSeed = options.seed;
    this.routeMessages();
    if (options.fighters) {
      this.takeRoster(options.fighters);
      this.state.playing = true;
      this.waitMs = PARTY_START_MS;
    }
    this.setTimestep(
      withTickTiming("brawl", (deltaMs) => this.step(deltaMs)),
      STEP_MS,
    );
    this.patchRate = null;
  }

  override onDispose(): void {
    super.onDispose();
    skipping.delete(this);
  }

  /** The seat stays with whoever opened the room, however long they are away. */
  override admit(ticket: JoinTicket): AdmissionResult {
    const { seatNumbers } = this.seats;
    const isOutsider = ticket.role === "player" && seatNumbers.size > 0 && !seatNumbers.has(ticket.guestId);
    return isOutsider ? { refusal: "full" } : super.admit(ticket);
  }

  /** These three are called by the roster's routes, perhaps from another process. */
  isHostedBy(guestId: string): boolean {
    return this.seats.byGuest(guestId) !== undefined;
  }

  rosterJson(): string {
    return this.rosterAnswerJson;
  }

  takeRoster(fighters: BrawlFighter[]): number {
    this.idleTimeout.markActive();
    this.fighters = fighters;
    this.rosterAnswerJson = JSON.stringify({
      roster: ++this.state.roster,
      fighters,
    } satisfies RosterResponse);
    this.restart();
    return this.state.roster;
  }

  protected override isMatchOn(): boolean {
    return this.state.playing && this.brawl?.next !== undefined;
  }

  private routeMessages(): void {
    const { router, state } = this;
    router.fromHost("play", BRAWL_MESSAGES.play, (_host, { playing }) =>
      this.withBrawl(() => (state.playing = playing)),
    );
    router.fromHost("step", BRAWL_MESSAGES.step, () =>
      this.withBrawl((brawl) => {
        state.playing = false;
        this.waitMs = 0;
        this.beginFight(brawl);
      }),
    );
    router.fromHost("speed", BRAWL_MESSAGES.speed, (_host, { speed }) => void (state.speed = speed));
    router.fromHost("skip", BRAWL_MESSAGES.skip, () => this.withBrawl(() => skipping.add(this)));
    router.fromHost("restart", BRAWL_MESSAGES.restart, () => this.withBrawl(() => this.restart()));
  }

  private withBrawl(act: (brawl: Brawl) => unknown): MessageRefusal | undefined {
    if (!this.brawl) return "not-now";
    act(this.brawl);
    return undefined;
  }

  private restart(): void {
    const { state, firstSeed } = this;
    state.seed = firstSeed === undefined ? randomInt(MAX_SIMULATION_SEED) : firstSeed + state.round;
    state.round++;
    state.fights = 0;
    state.playing = false;
    this.waitMs = 0;
    skipping.delete(this);
    this.brawl = new Brawl(this.fighters, state.seed);
  }

  private beginFight(brawl: Brawl): void {
    this.idleTimeout.markActive();
    brawl.fightUntil(brawl.fought + 1, (fight) => (this.waitMs += fightDurationMs(fight)));
  }

  private step(deltaMs: number): void {
    const { state, brawl } = this;
    const now = Math.round(this.clock.elapsedTime);
    if (now - state.clock >= HEARTBEAT_MS) state.clock = now;
    if (brawl) {
      if (skipping.has(this)) brawl.fightUntil(brawl.fought + Math.ceil(SKIPPED_PER_STEP / skipping.size));
      if (!brawl.next) skipping.delete(this);
      this.waitMs -= Math.min(deltaMs, LONGEST_STEP_MS) * state.speed;
      while (state.playing && brawl.next && this.waitMs <= 0) this.beginFight(brawl);
      this.waitMs = Math.max(0, this.waitMs);
      state.fights = brawl.fought;
    }
    this.broadcastPatch();
  }
}
