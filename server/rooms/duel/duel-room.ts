import { randomInt } from "node:crypto";
import type { AiLevel } from "../../../shared/battle/ai/index.ts";
import { DEFAULT_LOOK } from "../../../shared/content/looks.ts";
import type { DuelFormatName, DuelKind } from "../../../shared/duel/formats.ts";
import { DEFAULT_TEAM } from "../../../shared/duel/presets.ts";
import { applyBotPlan, enforceDeadlines, submitDuelChoices } from "../../../shared/duel/round.ts";
import * as table from "../../../shared/duel/seating.ts";
import { privateDuelView } from "../../../shared/duel/snapshot.ts";
import {
  createDuel,
  isTable,
  sideOfSeat,
  type Duel,
  type DuelEnding,
  type DuelPlayerProfile,
} from "../../../shared/duel/state.ts";
import { callDuelWeather } from "../../../shared/duel/weather-machine.ts";
import { copyDuelToSchema, DuelRoomSchema, HEARTBEAT_MS } from "../../../shared/protocol/duel-schema.ts";
import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import { DUEL_MESSAGES } from "../../../shared/protocol/messages.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { DuelRecorder } from "../../../shared/replay/duel/recorder.ts";
import { recordMatchEnded, withTickTiming } from "../../ops/counters.ts";
import type { DuelResult } from "../../store/duels.ts";
import { isoTimestamp } from "../../store/tables.ts";
import { TokenBucket } from "../../util/token-bucket.ts";
import { BotDriver, type BotServices } from "../common/bot-driver.ts";
import { duelListingOf, wantsChallenger, type RoomMetadata } from "../common/listing.ts";
import { liveDuelSummary } from "../common/live-listing.ts";
import { ReplayPublisher, type ReplayServices } from "../common/replay-publisher.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats, type AdmissionResult, type JoinTicket, type SeatedPlayer } from "../common/seats.ts";
import { AbandonedSeats } from "./abandoned-seats.ts";
import { duelResultOf } from "./duel-result.ts";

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
  bot?: AiLevel;
  /** The only guests who may sit down. */
  invited?: JoinTicket[];
}

const freshSeed = () => randomInt(2 ** 31);

const contenderOf = ({
  name,
  look = DEFAULT_LOOK,
  team = DEFAULT_TEAM,
  rating,
  machine,
}: Pick<JoinTicket, keyof DuelPlayerProfile>): DuelPlayerProfile => ({ name, look, team, rating, machine });

/** Feeds seats, messages and the time to a duel's rules, and their state to the clients. It holds no rule itself. */
export class DuelRoom extends SeatedRoom<DuelRoomSchema> {
  override state = new DuelRoomSchema();
  protected readonly seats = new Seats(2);

  duel!: Duel;

  private invited: string[] | undefined;
  /** Each guest's profile as it was last read, for a ticket that was written while the database was slow. */
  private readonly profiles = new Map<string, DuelPlayerProfile>();
  private readonly abandonedChairs = new AbandonedSeats();
  private shown = { round: 0, isOver: false };
  private startedAt = isoTimestamp();
  /** Undefined between battles. */
  private recorder: DuelRecorder | undefined;
  private replayLink!: ReplayPublisher;
  private botLink!: BotDriver;

  override onCreate(
    options: RoomOptions & RoomServices & ReplayServices & BotServices & DuelOptions & DuelRoomSettings,
  ): void {
    const { kind, format, bot, invited, seed } = options;
    this.invited = invited?.map(({ guestId }) => guestId);
    for (const ticket of invited ?? []) this.contenderFor(ticket);
    const seeds = seed === undefined ? { seed: freshSeed(), freshSeed } : { seed };
    this.duel = createDuel({ kind, format, ...seeds }, this.now);
    if (bot) table.seatBot(this.duel, bot);
    super.onCreate(options);
    this.replayLink = new ReplayPublisher(options.archive, this.state.room, this.seats.everSeated);
    this.botLink = new BotDriver(options.errands, {
      isWild: false,
      opponent: () => invited?.[0],
      search: () => this.duel.bout?.search,
      take: (plan) => this.apply(() => applyBotPlan(this.duel, plan, this.now)),
      onFault: (error) => this.onUncaughtException(error, "takePlan"),
    });
    this.acceptDuelMessages();
    this.metadata = { ...this.metadata, ...this.listing() };
    copyDuelToSchema(this.state, this.duel);
    this.setTimestep(
      withTickTiming("duel", () => this.step()),
      STEP_MS,
    );
    this.patchRate = null;
  }

  override admit(ticket: JoinTicket): AdmissionResult {
    const { kind, stage, players } = this.duel;
    // Or a matched player could look at the opponent, and not sit down.
    if (ticket.role === "spectator")
      return kind === "ranked" && stage === "table" ? { refusal: "no-such-room" } : super.admit(ticket);
    const seat = this.seats.everSeated.get(ticket.guestId);
    const isOutsider = stage === "battle" && !players.some((player) => player?.seat === seat);
    return isOutsider || this.invited?.includes(ticket.guestId) === false
      ? { refusal: "full" }
      : super.admit(ticket);
  }

  /** Only a server that is stopping closes a room in mid-battle. */
  override onDispose(): void {
    super.onDispose();
    this.botLink.close();
    this.publishReplay({ winner: undefined, reason: "abandoned" });
  }

  protected onSeat(seat: number, ticket: JoinTicket): void {
    this.apply(() => table.seatDuellist(this.duel, seat, this.contenderFor(ticket), this.now));
  }

  protected onNews(seat: number, ticket: JoinTicket): void {
    this.apply(() => table.updateDuellist(this.duel, seat, this.contenderFor(ticket)));
  }

  protected override onDropped(seat: number): void {
    this.apply(() => table.markDisconnected(this.duel, seat, this.now));
  }

  protected onUnseat(seat: number): void {
    this.apply(() => table.leaveDuel(this.duel, seat, this.now));
  }

  protected override progress() {
    return liveDuelSummary(this.duel);
  }

  protected override isMatchOn(): boolean {
    const { kind, stage } = this.duel;
    // The queue has promised its pair a duel.
    return stage === "battle" || (stage === "table" && kind === "ranked");
  }

  protected override hasHost(): boolean {
    return isTable(this.duel);
  }

  /** Or a host could win by sending the opponent away. */
  protected override allowsRemoval(): boolean {
    return this.duel.stage !== "battle";
  }

  protected override otherNames(): string[] {
    return this.duel.players.flatMap((player) => (player?.bot ? player.name : []));
  }

  private get now(): number {
    return Math.round(this.clock.elapsedTime);
  }

  private contenderFor(ticket: JoinTicket): DuelPlayerProfile {
    if (ticket.team) this.profiles.set(ticket.guestId, contenderOf(ticket));
    return this.profiles.get(ticket.guestId) ?? contenderOf(ticket);
  }

  private acceptDuelMessages(): void {
    const { mailbox, duel } = this;
    mailbox.fromHost("format", DUEL_MESSAGES.format, (_host, { format }) =>
      this.apply(() => table.setFormat(duel, format)),
    );
    const rematches = new TokenBucket(SOCKET_RATE_LIMITS.rematches);
    mailbox.fromPlayers("ready", DUEL_MESSAGES.ready, ({ seat }, { ready }) => {
      if (this.state.room.lastMatch) return "last-match";
      const isLast = duel.players.every((player) => player?.ready === true || player?.seat === seat);
      const isRematch = ready && isLast && duel.round > 0 && duel.stage !== "battle";
      if (isRematch && !rematches.spend()) return "too-fast";
      return this.apply(() => table.setReady(duel, seat, ready, this.now));
    });
    mailbox.fromPlayers("forfeit", DUEL_MESSAGES.forfeit, ({ seat }) =>
      this.apply(() => table.forfeitDuel(duel, seat, this.now)),
    );
    mailbox.fromPlayers("callWeather", DUEL_MESSAGES.callWeather, ({ seat }, { weather }) =>
      this.apply(() => callDuelWeather(duel, seat, weather)),
    );
    mailbox.fromPages("hand", DUEL_MESSAGES.hand, (player) => this.sendHand(player));
    mailbox.fromPlayers(
      "choose",
      DUEL_MESSAGES.choose,
      (player, { step, choices }) =>
        this.apply(() => submitDuelChoices(duel, player.seat, step, choices, this.now)) ??
        this.sendHand(player),
    );
  }

  /** The only thing that one client gets and the others do not. */
  private sendHand({ seat, sessionId = "" }: SeatedPlayer): MessageRefusal | undefined {
    const side = sideOfSeat(this.duel, seat);
    const hand = side === undefined ? undefined : privateDuelView(this.duel, side);
    if (!hand) return "not-now";
    this.clients.get(sessionId)?.send("hand", hand);
    return undefined;
  }

  private step(): void {
    if (this.now - this.state.clock >= HEARTBEAT_MS) this.state.clock = this.now;
    const { stage, step } = this.duel;
    enforceDeadlines(this.duel, this.now);
    // Nearly always, time has changed nothing, and writing the duel out to find that so would be most of its cost.
    if (this.duel.stage !== stage || this.duel.step !== step) this.follow();
    this.judgeAbsence();
    this.publish();
  }

  private judgeAbsence(): void {
    const { duel, now } = this;
    for (const player of this.abandonedChairs.among(this.seats.all, duel, now)) this.expel(player, "idle");
    for (const { seat, sessionId, attendance } of duel.stage === "battle" ? [] : this.seats.all) {
      const isPresent = sessionId !== undefined && attendance.isPresent(now);
      const duellist = duel.players.find((player) => player?.seat === seat && !player.gone);
      if (duellist && isPresent !== (duellist.awaySince === undefined))
        this.apply(() => table.setPresent(duel, seat, isPresent, now));
    }
  }

  /** Runs a rule, then saves and shows whatever came of it. */
  private apply<Result>(rule: () => Result): Result {
    const result = rule();
    this.follow();
    this.publish();
    return result;
  }

  private follow(): void {
    const { round, stage, bout, ending } = this.duel;
    const isOver = stage === "over";
    if (round !== this.shown.round || isOver !== this.shown.isOver) {
      if (round !== this.shown.round) {
        this.startedAt = isoTimestamp();
        this.recorder = bout && new DuelRecorder(bout);
      }
      this.shown = { round, isOver };
      this.payout.clear();
      if (bout && ending) {
        const match = duelResultOf({ ...this.duel, bout, ending }, this.seats.everSeated, this.startedAt);
        recordMatchEnded("duel", { match: match.id, outcome: ending.reason });
        this.replayLink.matchEnded({ id: match.id, saved: this.save(match) });
        this.publishReplay(ending);
      }
    }
    this.recorder?.noteShown();
    if (copyDuelToSchema(this.state, this.duel)) this.state.clock = this.now;
    this.botLink.follow();
  }

  private publish(): void {
    const listing = this.listing();
    if (
      listing.open !== this.metadata.open ||
      JSON.stringify(listing.duel) !== JSON.stringify(this.metadata.duel)
    )
      void this.setMetadata({ ...this.metadata, ...listing });
    this.broadcastPatch();
  }

  private publishReplay(ending: DuelEnding): void {
    const { recorder } = this;
    this.recorder = undefined;
    if (recorder) void this.replayLink.publish(recorder.finish(this.duel, ending));
  }

  /** A rematch is fought under the new ratings. */
  private async save(result: DuelResult): Promise<void> {
    for (const [guestId, reward] of await this.settle(result)) {
      const player = this.seats.playerOf(guestId);
      if (player && reward !== "profile-deleted" && reward.ratingAfter > 0)
        this.hear(guestId, { ...this.contenderFor(player.ticket), rating: reward.ratingAfter });
    }
  }

  private listing(): Pick<RoomMetadata, "open" | "duel"> {
    const { duel, seats } = this;
    const hasFreeSeat = seats.all.length === 1 && !seats.locked && !this.state.room.codeHidden;
    return {
      open: hasFreeSeat && wantsChallenger(duel),
      duel: duelListingOf(duel, this.invited ?? [], seats.spectators.size),
    };
  }
}
