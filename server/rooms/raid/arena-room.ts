import { Encoder } from "@colyseus/schema";
import { MAX_HEROES } from "../../../shared/content/arena.ts";
import { BOT_NAMES } from "../../../shared/content/name-generator.ts";
import type { RunCommand } from "../../../shared/descent/state.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import { RAID_MESSAGES } from "../../../shared/protocol/messages.ts";
import { InputSchema, RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import { BOSS_KEY } from "../../../shared/protocol/raid-state.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import type { RaidCommand } from "../../../shared/raid/commands.ts";
import { type RaidState } from "../../../shared/raid/state.ts";
import type { RaidRecorder } from "../../../shared/replay/raid/recorder.ts";
import type { ReplayDraft } from "../../../shared/replay/types.ts";
import { weathersForMachineLevel } from "../../../shared/weather/machine.ts";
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
import { ArenaLoop } from "./arena-loop.ts";
import { AudienceVotes } from "./audience-votes.ts";
import { liveRaidSummary } from "./raid-listing.ts";
import { SeatInputs } from "./seat-inputs.ts";
import { VotesOut } from "./votes-out.ts";

// The encounter and eight kits outgrow the default. The encoder would warn, and encode twice, at each join.
Encoder.BUFFER_SIZE = 48 * 1024;

export type ArenaOptions = RoomOptions & RoomServices & ReplayServices & { bosses: BossCatalogue };

/**
 * Turns a room's seats and messages into commands for its loop. A subclass says which round comes next, and what a
 * finished one earns.
 */
export abstract class ArenaRoom<Own extends RunCommand = never> extends SeatedRoom<
  RaidRoomSchema,
  InputSchema
> {
  override state = new RaidRoomSchema();
  override inputs = this.defineInput(InputSchema, { tickRate: TICKS_PER_SECOND, bufferMaxSize: 0 });
  protected readonly seats = new Seats(MAX_HEROES, "inputs");

  abstract readonly raid: RaidState;

  protected loop!: ArenaLoop;
  protected replayPublisher!: ReplayPublisher;
  protected readonly pending: (RaidCommand | Own)[] = [];
  private readonly newRounds = new TokenBucket(SOCKET_RATE_LIMITS.newRounds);
  private audienceVotes!: AudienceVotes;
  private votesOut: VotesOut | undefined;
  private readonly seatInputs = new SeatInputs(this.idleTimeout);
  private stopTicking: (() => void) | undefined;

  protected abstract isAllowed(command: RaidCommand | Own): boolean;
  /** Before each tick outside a fight. */
  protected abstract startRoundIfDue(): void;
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
    this.loop = new ArenaLoop(this.state, {
      clock: this.clock,
      pending: this.pending,
      inputs: this.seatInputs,
      votes: this.audienceVotes,
      startRoundIfDue: () => {
        if (!this.state.room.lastMatch) this.startRoundIfDue();
      },
      endFight: () => this.endFight(),
      publishReplay: () => this.publishReplay(),
      // A stranger should inherit neither a finished fight nor an abandoned one.
      relist: (isFoughtByPeople) =>
        this.listing.setOpen((isFoughtByPeople || this.isGathering()) && this.takesStrangers()),
    });
  }

  /** Call once the first round is there. */
  protected startTicking(): void {
    const { loop } = this;
    requestInputStamps(this, this.state.raid[BOSS_KEY]);
    this.stopTicking = stepEveryTick(
      this,
      "raid",
      (dueAt) => loop.step(dueAt),
      () => loop.show(),
      createPatchSender(this),
    );
    loop.start(this.clock.elapsedTime + tickScheduler.msToNextTick);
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
    const { recorder } = this.loop;
    this.loop.recorder = undefined;
    if (recorder) void this.replayPublisher.publish(this.finishReplay(recorder));
  }

  private isGathering(): boolean {
    if (this.raid.stage !== "sleeping") return false;
    return this.isEmpty || this.seats.present(this.clock.elapsedTime).length > 0;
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
}
