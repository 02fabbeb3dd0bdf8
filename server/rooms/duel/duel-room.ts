import { randomInt } from "node:crypto";
import type { AiLevel } from "../../../shared/battle/ai/index.ts";
import type { DuelFormatName, TeamChoice } from "../../../shared/duel/formats.ts";
import { DUEL_POLICIES, type DuelKind } from "../../../shared/duel/policy.ts";
import { applyBotPlan, enforceDeadlines } from "../../../shared/duel/round.ts";
import * as table from "../../../shared/duel/seating.ts";
import { awaitsMatchedPlayers, createDuel, type Duel } from "../../../shared/duel/state.ts";
import type { PartyView } from "../../../shared/party/view.ts";
import { copyDuelToSchema, DuelRoomSchema, HEARTBEAT_MS } from "../../../shared/protocol/duel-schema.ts";
import { withTickTiming } from "../../ops/counters.ts";
import { BotDriver, type BotServices } from "../common/bot-driver.ts";
import type { RoomMetadata } from "../common/listing.ts";
import { ReplayPublisher, type ReplayServices } from "../common/replay-publisher.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats, type SeatedPlayer } from "../common/seats.ts";
import type { AdmissionResult, JoinTicket } from "../common/ticket.ts";
import { AbandonedSeats } from "./abandoned-seats.ts";
import { duelListingOf, liveDuelSummary, wantsChallenger } from "./duel-listing.ts";
import { routeDuelMessages } from "./duel-messages.ts";
import { DuelProfiles } from "./duel-profiles.ts";
import { DuelRoundSaver } from "./duel-round-saver.ts";
import { DuelReporter } from "./party-report.ts";

/** Deadlines are kept to within this. */
const STEP_MS = 250;

/** Set by the program that starts the server. No client can reach this. */
export interface DuelOptions {
  /** Fixes the seed of every room. */
  seed?: number;
}

/** Set by matchmaking. */
export interface DuelRoomSettings {
  kind: DuelKind;
  format: DuelFormatName;
  teams?: TeamChoice;
  bot?: AiLevel;
  botName?: string;
  /** The only guests who may sit down. */
  invited?: JoinTicket[];
}

const freshSeed = () => randomInt(2 ** 31);

/** Feeds seats, messages and the time to a duel's rules, and their state to the clients. It holds no rule itself. */
export class DuelRoom extends SeatedRoom<DuelRoomSchema> {
  override state = new DuelRoomSchema();
  protected readonly seats = new Seats(2);

  duel!: Duel;

  private invited: string[] | undefined;
  private readonly profiles = new DuelProfiles();
  private readonly abandonedSeats = new AbandonedSeats();
  private roundSaver!: DuelRoundSaver;
  private botDriver!: BotDriver;
  private reporter: DuelReporter | undefined;

  override onCreate(
    options: RoomOptions & RoomServices & ReplayServices & BotServices & DuelOptions & DuelRoomSettings,
  ): void {
    const { kind, format, teams, bot, botName, invited, seed } = options;
    this.invited = invited?.map(({ guestId }) => guestId);
    for (const ticket of invited ?? []) this.profiles.resolve(ticket);
    const seeds = seed === undefined ? { seed: freshSeed(), freshSeed } : { seed };
    this.duel = createDuel({ policy: DUEL_POLICIES[kind], format, teams, ...seeds }, this.now);
    if (bot) table.seatBot(this.duel, bot, botName);
    if (options.party) this.reporter = new DuelReporter(this.duel);
    super.onCreate(options);
    const { seatNumbers } = this.seats;
    this.roundSaver = new DuelRoundSaver(this.duel, {
      payouts: this.payouts,
      replayPublisher: new ReplayPublisher(options.replaySaver, this.state.room, seatNumbers),
      seatNumbers,
      onRated: (guestId, rating) => this.updateRating(guestId, rating),
    });
    this.botDriver = new BotDriver(options.jobs, {
      isWild: false,
      opponent: () => invited?.[0],
      search: () => this.duel.currentRound?.search,
      applyPlan: (plan) => this.apply(() => applyBotPlan(this.duel, plan, this.now)),
      onError: (error) => this.onUncaughtException(error, "takePlan"),
    });
    routeDuelMessages(this.router, this.duel, {
      now: () => this.now,
      isLastMatch: () => this.state.room.lastMatch,
      apply: (rule) => this.apply(rule),
      sendHand: ({ sessionId = "" }, hand) => this.clients.get(sessionId)?.send("hand", hand),
    });
    this.metadata = { ...this.metadata, ...this.duelMetadata() };
    copyDuelToSchema(this.state, this.duel);
    this.setTimestep(
      withTickTiming("duel", () => this.step()),
      STEP_MS,
    );
    this.patchRate = null;
  }

  override admit(ticket: JoinTicket): AdmissionResult {
    const { stage, players } = this.duel;
    // Or a matched player could look at the opponent, and not sit down.
    if (ticket.role === "spectator")
      return awaitsMatchedPlayers(this.duel) ? { refusal: "no-such-room" } : super.admit(ticket);
    const seat = this.seats.seatNumbers.get(ticket.guestId);
    const isOutsider = stage === "battle" && !players.some((player) => player?.seat === seat);
    return isOutsider || this.invited?.includes(ticket.guestId) === false
      ? { refusal: "full" }
      : super.admit(ticket);
  }

  override onDispose(): void {
    super.onDispose();
    this.botDriver.close();
    this.roundSaver.close();
  }

  protected override onSeat({ seat }: SeatedPlayer, ticket: JoinTicket): void {
    this.apply(() => table.seatDuellist(this.duel, seat, this.profiles.resolve(ticket), this.now));
  }

  protected override onProfileChanged(seat: number, ticket: JoinTicket): void {
    this.apply(() => table.updateDuellist(this.duel, seat, this.profiles.resolve(ticket)));
  }

  protected override onDropped(seat: number): void {
    this.apply(() => table.markDisconnected(this.duel, seat, this.now));
  }

  protected override onUnseat(seat: number): void {
    this.apply(() => table.leaveDuel(this.duel, seat, this.now));
  }

  protected override liveSummary() {
    return liveDuelSummary(this.duel);
  }

  protected override gameReport() {
    return this.reporter?.report(this.now);
  }

  /** A table's rules are for those who sit at it. */
  protected override hostSeatIn({ settings }: PartyView): number {
    if (!this.hasHost()) return -1;
    const isSeated = this.seats.all.some(({ seat }) => seat === settings.host);
    return isSeated ? settings.host : (this.seats.host(this.now)?.seat ?? -1);
  }

  protected override isMatchOn(): boolean {
    // The queue has promised its pair a duel.
    return this.duel.stage === "battle" || awaitsMatchedPlayers(this.duel);
  }

  protected override hasHost(): boolean {
    return this.duel.policy.isTable;
  }

  /** Or a host could win by sending the opponent away. */
  protected override allowsRemoval(): boolean {
    return this.duel.stage !== "battle";
  }

  protected override reservedNames(): string[] {
    return this.duel.players.flatMap((player) => (player?.bot ? player.name : []));
  }

  private get now(): number {
    return Math.round(this.clock.elapsedTime);
  }

  private step(): void {
    if (this.now - this.state.clock >= HEARTBEAT_MS) this.state.clock = this.now;
    const { stage, step } = this.duel;
    enforceDeadlines(this.duel, this.now);
    // Nearly always, time has changed nothing, and writing the duel out to find that so would be most of its cost.
    if (this.duel.stage !== stage || this.duel.step !== step) this.afterChange();
    this.updatePresence();
    this.publish();
  }

  private updatePresence(): void {
    const { duel, now } = this;
    for (const player of this.abandonedSeats.find(this.seats.all, duel, now)) this.expel(player, "idle");
    for (const { seat, sessionId, activity } of duel.stage === "battle" ? [] : this.seats.all) {
      const isPresent = sessionId !== undefined && activity.isPresent(now);
      const duellist = duel.players.find((player) => player?.seat === seat && !player.gone);
      if (duellist && isPresent !== (duellist.awaySince === undefined))
        this.apply(() => table.setPresent(duel, seat, isPresent, now));
    }
  }

  /** Runs a rule, then saves and publishes what came of it. */
  private apply<Result>(rule: () => Result): Result {
    const result = rule();
    this.afterChange();
    this.publish();
    return result;
  }

  private afterChange(): void {
    this.roundSaver.update();
    this.reporter?.update(this.now);
    if (copyDuelToSchema(this.state, this.duel)) this.state.clock = this.now;
    this.botDriver.update();
  }

  private publish(): void {
    this.listing.setDuel(this.duelMetadata());
    this.broadcastPatch();
  }

  /** A rematch is fought under the new ratings. */
  private updateRating(guestId: string, rating: number): void {
    const player = this.seats.byGuest(guestId);
    if (player) this.hear(guestId, { ...this.profiles.resolve(player.ticket), rating });
  }

  private duelMetadata(): Pick<RoomMetadata, "open" | "duel"> {
    const { duel, seats } = this;
    const hasFreeSeat = seats.all.length === 1 && !seats.locked && !this.state.room.codeHidden;
    return {
      open: hasFreeSeat && wantsChallenger(duel),
      duel: duelListingOf(duel, this.invited ?? [], this.audience.connectedCount),
    };
  }
}
