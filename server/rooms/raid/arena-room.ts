import { Encoder } from "@colyseus/schema";
import { MAX_HEROES } from "../../../shared/content/arena.ts";
import { BOT_NAMES } from "../../../shared/content/name-generator.ts";
import type { RunCommand } from "../../../shared/descent/state.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { SOCKET_RATE_LIMITS, TICKS_PER_PATCH } from "../../../shared/protocol/limits.ts";
import { RAID_MESSAGES } from "../../../shared/protocol/messages.ts";
import { InputSchema, RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import { BOSS_KEY } from "../../../shared/protocol/raid-state.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { isActive } from "../../../shared/raid/absence.ts";
import type { RaidCommand } from "../../../shared/raid/commands.ts";
import { humanHeroes, type RaidState } from "../../../shared/raid/state.ts";
import type { RaidRecorder } from "../../../shared/replay/raid/recorder.ts";
import type { ReplayDraft } from "../../../shared/replay/types.ts";
import { isRaidOver } from "../../../shared/view/raid-frame.ts";
import type { RaidSnapshot } from "../../../shared/view/raid-snapshot.ts";
import { weathersForMachineLevel } from "../../../shared/weather/machine.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { BossCatalogue } from "../../content/boss-catalogue.ts";
import type { InputBuffer } from "../../library-patches/input-buffer.ts";
import { requestInputStamps } from "../../library-patches/input-stamps.ts";
import { createPatchSender } from "../../library-patches/patch-sender.ts";
import { TokenBucket } from "../../util/token-bucket.ts";
import { ReplayPublisher, type ReplayServices } from "../common/replay-publisher.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats, type SeatedPlayer } from "../common/seats.ts";
import { tickScheduler } from "../common/tick-scheduler.ts";
import type { JoinTicket } from "../common/ticket.ts";
import { stepEveryTick } from "../common/ticking.ts";
import { AudienceVotes } from "./audience-votes.ts";
import { liveRaidSummary } from "./raid-listing.ts";
import { createRaidWriter } from "./raid-writer.ts";
import { SeatInputs } from "./seat-inputs.ts";
import { TickEpoch } from "./tick-epoch.ts";
import { VotesOut } from "./votes-out.ts";

// The encounter and eight kits outgrow the default. The encoder would warn, and encode twice, at each join.
Encoder.BUFFER_SIZE = 48 * 1024;

export type ArenaOptions = RoomOptions & RoomServices & ReplayServices & { bosses: BossCatalogue };

/**
 * Feeds seats and inputs to a raid's rules, and their state to the clients and the recorder. A subclass says which
 * round comes next, and what a finished one earns.
 */
export abstract class ArenaRoom<Own extends RunCommand = never> extends SeatedRoom<
  RaidRoomSchema,
  InputSchema
> {
  override state = new RaidRoomSchema();
  override inputs = this.defineInput(InputSchema, { tickRate: TICKS_PER_SECOND, bufferMaxSize: 0 });
  protected readonly seats = new Seats(MAX_HEROES, "inputs");

  abstract readonly raid: RaidState;

  /** Undefined once the round has been handed over. */
  protected recorder: RaidRecorder | undefined;
  protected replayPublisher!: ReplayPublisher;
  protected pending: (RaidCommand | Own)[] = [];
  private readonly newRounds = new TokenBucket(SOCKET_RATE_LIMITS.newRounds);
  private audienceVotes!: AudienceVotes;
  private votesOut: VotesOut | undefined;
  private readonly seatInputs = new SeatInputs(this.idleTimeout);
  private readonly writeRaid = createRaidWriter(this.state.raid);
  private readonly epoch = new TickEpoch(this.state);
  private stopTicking: (() => void) | undefined;

  protected abstract isAllowed(command: RaidCommand | Own): boolean;
  /** Before each tick. */
  protected abstract startRoundIfDue(): void;
  protected abstract stepRules(commands: readonly (RaidCommand | Own)[]): void;
  protected abstract takeSnapshot(): RaidSnapshot;
  protected abstract endFight(): void;

  protected takesStrangers(): boolean {
    return true;
  }

  protected letsAudiencePlay(): boolean {
    return this.party?.view.settings.audiencePlays === true;
  }

  protected finishReplay(recorder: RaidRecorder): ReplayDraft | undefined {
    return recorder.finish();
  }

  override onCreate(options: ArenaOptions): void {
    super.onCreate(options);
    this.replayPublisher = new ReplayPublisher(options.replaySaver, this.state.room, this.seats.seatNumbers);
    this.routeSharedMessages();
  }

  /** Call once the first round is there. */
  protected startTicking(): void {
    requestInputStamps(this, this.state.raid[BOSS_KEY]);
    this.stopTicking = stepEveryTick(
      this,
      "raid",
      (dueAt) => this.step(dueAt),
      () => this.show(),
      createPatchSender(this),
    );
    this.epoch.align(this.raid.tick + 1, this.clock.elapsedTime + tickScheduler.msToNextTick);
    this.writeState();
    // Or the first player would get the whole encounter twice: in the state, and in the first patch.
    this.broadcastPatch();
  }

  override onDispose(): void {
    super.onDispose();
    this.stopTicking?.();
    this.publishReplay();
  }

  protected override onSeat(player: SeatedPlayer, { name, look }: JoinTicket, inputs: InputBuffer): void {
    this.seatInputs.connect(player, inputs);
    this.pending.push({ type: "join", seat: player.seat, name, look });
  }

  protected override onDropped(seat: number): void {
    this.seatInputs.disconnect(seat);
  }

  protected override onProfileChanged(seat: number, { name, look }: JoinTicket): void {
    this.pending.push({ type: "rename", seat, name });
    if (look) this.pending.push({ type: "look", seat, look });
  }

  protected override onUnseat(seat: number): void {
    this.seatInputs.disconnect(seat);
    this.votesOut?.forget(seat);
    this.pending.push({ type: "leave", seat });
  }

  protected override liveSummary() {
    return liveRaidSummary(this.raid);
  }

  protected override isMatchOn(): boolean {
    return this.raid.stage === "fighting";
  }

  /** Strangers are waiting for the seats of an open raid. */
  protected override freesSilentSeats(): boolean {
    return !this.state.room.private;
  }

  /** Bots may be added at any time, and those who have left a fight stay on its scoreboard. */
  protected override reservedNames(seat: number): string[] {
    const others = this.raid.heroes.filter((hero) => hero.inFight && hero.seat !== seat);
    return [...BOT_NAMES, ...others.map(({ fighter }) => fighter.getName())];
  }

  protected queueCommand(command: RaidCommand | Own): MessageRefusal | undefined {
    if (!this.isAllowed(command)) return "not-now";
    if (command.type === "again" && this.state.room.lastMatch) return "last-match";
    this.pending.push(command);
    return undefined;
  }

  protected newRoundRefusal(): MessageRefusal | undefined {
    if (this.state.room.lastMatch) return "last-match";
    return this.newRounds.spend() ? undefined : "too-fast";
  }

  protected publishReplay(): void {
    const { recorder } = this;
    this.recorder = undefined;
    if (recorder) void this.replayPublisher.publish(this.finishReplay(recorder));
  }

  /** Not a TV, nor a raider's second tab, nor a stranger while the host approves who comes in. */
  private mayVote({ guestId, party }: JoinTicket): boolean {
    if (!party || party.isScreen || this.seats.byGuest(guestId)) return false;
    return party.member !== undefined || !this.party?.view.settings.needsApproval;
  }

  private routeSharedMessages(): void {
    const { state, seats, router, audience } = this;
    this.audienceVotes = new AudienceVotes(state, router, {
      letsAudiencePlay: () => this.letsAudiencePlay(),
      mayVote: (ticket) => this.mayVote(ticket),
      hasVoters: () => audience.tickets.some((ticket) => this.mayVote(ticket)),
    });
    if (!state.room.private)
      this.votesOut = new VotesOut(state.room.votesOut, seats, router, (player) =>
        this.moderation?.remove(player),
      );
    router.fromHost("difficulty", RAID_MESSAGES.difficulty, (_host, { difficulty }) =>
      this.queueCommand({ type: "difficulty", difficulty }),
    );
    for (const type of ["addBot", "removeBot", "start"] as const)
      router.fromHost(type, RAID_MESSAGES[type], () => this.queueCommand({ type }));
    for (const type of ["openChest", "again", "dismissBots"] as const)
      router.fromPlayers(type, RAID_MESSAGES[type], ({ seat }) => this.queueCommand({ type, seat }));
    router.fromPlayers("callWeather", RAID_MESSAGES.callWeather, ({ ticket }, { weather }) =>
      weathersForMachineLevel(ticket.machine ?? 0).includes(weather)
        ? this.queueCommand({ type: "callWeather", weather })
        : "not-now",
    );
  }

  /** Says whether a patch is due. */
  private step(dueAt: number): boolean {
    if (!cluster.isDraining) this.startRoundIfDue();
    const { raid, epoch } = this;
    epoch.align(raid.tick + 1, dueAt);

    const commands = this.pending;
    this.pending = [];
    commands.push(...this.seatInputs.take(raid, epoch.ms, this.clock.elapsedTime));
    const voted = this.audienceVotes.step(raid);
    if (voted) commands.push(voted);
    const wasOver = isRaidOver(raid);
    this.stepRules(commands);
    this.recorder?.recordCommands(commands);
    // A Descent's step may have begun another raid.
    if (isRaidOver(this.raid) && !wasOver) this.endFight();
    return this.raid.tick % TICKS_PER_PATCH === 0;
  }

  private show(): void {
    const snapshot = this.writeState();
    this.recorder?.recordShown(snapshot);
    if (this.recorder?.isComplete) this.publishReplay();
  }

  private writeState(): RaidSnapshot {
    const snapshot = this.takeSnapshot();
    this.writeRaid(snapshot);
    this.listing.setOpen(this.isLively() && this.takesStrangers());
    return snapshot;
  }

  /** A stranger should inherit neither a finished fight nor an abandoned one. */
  private isLively(): boolean {
    const { raid } = this;
    if (raid.stage !== "sleeping") return raid.stage === "fighting" && humanHeroes(raid).some(isActive);
    return this.isEmpty || this.seats.present(this.clock.elapsedTime).length > 0;
  }
}
