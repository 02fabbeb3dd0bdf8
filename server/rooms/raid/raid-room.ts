import { randomInt } from "node:crypto";
import { Encoder } from "@colyseus/schema";
import { MAX_HEROES, QUICK_PLAY_PARTY } from "../../../shared/content/arena.ts";
import type { DifficultyName } from "../../../shared/content/difficulties.ts";
import { BOT_NAMES } from "../../../shared/content/name-generator.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { RaidReport } from "../../../shared/party/results.ts";
import { TICKS_PER_PATCH, SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import { RAID_MESSAGES } from "../../../shared/protocol/messages.ts";
import { DEFAULT_BOSS } from "../../../shared/protocol/profile.ts";
import { copyRaidToSchema, InputSchema, RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import type { PracticeRequest } from "../../../shared/protocol/requests.ts";
import { isActive } from "../../../shared/raid/absence.ts";
import { isCommandAllowed } from "../../../shared/raid/apply-command.ts";
import type { PartyCommand, RaidCommand } from "../../../shared/raid/commands.ts";
import { isActiveInput } from "../../../shared/raid/hero-movement.ts";
import { createRematch, isRematchDue } from "../../../shared/raid/stages.ts";
import {
  createRaid,
  humanHeroes,
  type RaidSetup,
  type RaidState,
  type RaidTuning,
} from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { RaidRecorder } from "../../../shared/replay/raid/recorder.ts";
import { snapshotOfRaid, type RaidSnapshot } from "../../../shared/view/raid-snapshot.ts";
import { weathersForMachineLevel } from "../../../shared/weather/machine.ts";
import type { BossCatalogue } from "../../content/boss-catalogue.ts";
import { requestInputStamps } from "../../library-patches/input-stamps.ts";
import { recordMatchEnded } from "../../ops/counters.ts";
import { TokenBucket } from "../../util/token-bucket.ts";
import { InputQueue } from "../common/input-queue.ts";
import { ReplayPublisher, type ReplayServices } from "../common/replay-publisher.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats } from "../common/seats.ts";
import { tickScheduler } from "../common/tick-scheduler.ts";
import type { JoinTicket } from "../common/ticket.ts";
import { stepEveryTick } from "../common/ticking.ts";
import { AudienceVotes } from "./audience-votes.ts";
import { attemptOf } from "./party-report.ts";
import { liveRaidSummary } from "./raid-listing.ts";
import { raidResultOf } from "./raid-result.ts";
import { isSameFight, RoundPlanner } from "./round-planner.ts";
import { TickEpoch } from "./tick-epoch.ts";
import { VotesOut } from "./votes-out.ts";
import { isRaidOver } from "../../../shared/view/raid-frame.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { BOSS_KEY } from "../../../shared/protocol/raid-state.ts";

// The encounter and eight kits outgrow the default. The encoder would warn, and encode twice, at each join.
Encoder.BUFFER_SIZE = 32 * 1024;

/** Set by the program that starts the server. No client can reach these. */
export interface RaidOptions {
  /** Takes the place of the default boss. */
  encounter?: RaidEncounter;
  /** Bots fill an open raid up to this many heroes. */
  fillsTo?: number;
  tuning?: RaidTuning;
  /** Fixes the seed of every fight. */
  seed?: number;
}

/** What a seat request chose. */
export interface RaidChoice {
  /** A process of an earlier release sends none. */
  boss?: string;
  difficulty?: DifficultyName;
  practice?: Pick<PracticeRequest, "phase" | "difficulty" | "heroes">;
}

type RaidServices = RoomServices & ReplayServices & { bosses: BossCatalogue };

/** Feeds seats and inputs to the raid's rules, and their state to the clients. It holds no rule itself. */
export class RaidRoom extends SeatedRoom<RaidRoomSchema, InputSchema> {
  override state = new RaidRoomSchema();
  override inputs = this.defineInput(InputSchema, { bufferMaxSize: 64, tickRate: TICKS_PER_SECOND });
  protected readonly seats = new Seats(MAX_HEROES, "inputs");

  raid!: RaidState;

  /** Undefined once the round has been handed over. */
  private recorder: RaidRecorder | undefined;
  private replayPublisher!: ReplayPublisher;
  private planner!: RoundPlanner;
  private readonly newRounds = new TokenBucket(SOCKET_RATE_LIMITS.newRounds);
  /** A practice's bots come after its first player, and so take the classes that the party lacks. */
  private botsToAdd = 0;
  private audienceVotes!: AudienceVotes;
  private votesOut: VotesOut | undefined;
  /** Counts the rounds begun. */
  private round = 0;
  private latestAttempt: RaidReport["result"];
  private fixedSeed: number | undefined;
  private pending: RaidCommand[] = [];
  /** What this tick was given, and what it shows if a patch is due. */
  private commands: RaidCommand[] = [];
  private snapshot: RaidSnapshot | undefined;
  private readonly inputQueues = new Map<number, InputQueue>();
  private readonly epoch = new TickEpoch();
  private stopTicking: (() => void) | undefined;
  private stopFollowingFile: (() => void) | undefined;

  override onCreate(options: RoomOptions & RaidServices & RaidOptions & RaidChoice): void {
    super.onCreate(options);
    const { bosses, boss = DEFAULT_BOSS, encounter, practice } = options;
    this.planner = new RoundPlanner(this.state.plan, { bosses, boss, encounter, phase: practice?.phase });
    if (!options.private) this.metadata = { ...this.metadata, boss };
    this.replayPublisher = new ReplayPublisher(options.replaySaver, this.state.room, this.seats.seatNumbers);
    this.fixedSeed = options.seed;
    this.startRound({
      ...this.planner.nextFight(),
      fillsTo: options.private ? 0 : (options.fillsTo ?? QUICK_PLAY_PARTY),
      seed: this.nextSeed(),
      difficulty: practice?.difficulty ?? options.difficulty ?? "normal",
      waitsForParty: options.private,
      tuning: options.tuning,
    });
    this.routeMessages();
    if (practice) {
      this.botsToAdd = practice.heroes - 1;
      this.stopFollowingFile = this.planner.followFile((latest) => {
        // An author may edit for long without playing.
        this.idleTimeout.markActive();
        if (latest !== this.raid.setup.encounter && !this.state.room.lastMatch) this.startNextRound();
      });
    }

    requestInputStamps(this, this.state.raid[BOSS_KEY]);
    this.stopTicking = stepEveryTick(this, "raid", [
      (dueAt) => this.step(dueAt),
      () => this.show(),
      () => this.patch(),
      () => this.record(),
    ]);
    this.epoch.align(1, this.clock.elapsedTime + tickScheduler.msToNextTick);
    this.writeState();
    // Or the first player would get the whole encounter twice: in the state, and in the first patch.
    this.broadcastPatch();
  }

  override onDispose(): void {
    super.onDispose();
    this.stopTicking?.();
    this.stopFollowingFile?.();
    this.publishReplay();
  }

  protected override onSeat(seat: number, { name, look }: JoinTicket): void {
    this.inputQueues.set(seat, new InputQueue(seat));
    this.pending.push({ type: "join", seat, name, look });
    for (; this.botsToAdd > 0; this.botsToAdd--) this.pending.push({ type: "addBot" });
  }

  protected override onProfileChanged(seat: number, { name, look }: JoinTicket): void {
    this.pending.push({ type: "rename", seat, name });
    if (look) this.pending.push({ type: "look", seat, look });
  }

  protected override onUnseat(seat: number): void {
    this.inputQueues.delete(seat);
    this.votesOut?.forget(seat);
    this.pending.push({ type: "leave", seat });
  }

  protected override liveSummary() {
    return liveRaidSummary(this.raid);
  }

  protected override gameReport(): RaidReport {
    const { difficulty, setup } = this.raid;
    return {
      kind: "raid",
      round: this.round,
      boss: setup.encounter.id,
      difficulty,
      result: this.latestAttempt,
    };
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

  /** Not a TV, nor a raider's second tab, nor a stranger while the host approves who comes in. */
  private mayVote({ guestId, party }: JoinTicket): boolean {
    if (!party || party.isScreen || this.seats.byGuest(guestId)) return false;
    return party.member !== undefined || !this.party?.view.settings.needsApproval;
  }

  private routeMessages(): void {
    const { state, seats, router, audience } = this;
    this.audienceVotes = new AudienceVotes(state, router, {
      mayVote: (ticket) => this.mayVote(ticket),
      hasVoters: () => audience.tickets.some((ticket) => this.mayVote(ticket)),
    });
    if (!state.room.private)
      this.votesOut = new VotesOut(state.room.votesOut, seats, router, (player) =>
        this.moderation?.remove(player),
      );
    this.router.fromHost("difficulty", RAID_MESSAGES.difficulty, (_host, { difficulty }) =>
      this.queueCommand({ type: "difficulty", difficulty }),
    );
    this.router.fromHost("boss", RAID_MESSAGES.boss, (_host, { boss }) => this.changeBoss(boss));
    this.router.fromHost("practice", RAID_MESSAGES.practice, (_host, asked) =>
      this.restartPractice(asked?.phase),
    );
    for (const type of ["addBot", "removeBot", "start"] as const) {
      this.router.fromHost(type, RAID_MESSAGES[type], () => this.queueCommand({ type }));
    }
    for (const type of ["openChest", "again", "dismissBots"] as const) {
      this.router.fromPlayers(type, RAID_MESSAGES[type], ({ seat }) => this.queueCommand({ type, seat }));
    }
    this.router.fromPlayers("callWeather", RAID_MESSAGES.callWeather, ({ ticket }, { weather }) =>
      weathersForMachineLevel(ticket.machine ?? 0).includes(weather)
        ? this.queueCommand({ type: "callWeather", weather })
        : "not-now",
    );
  }

  private queueCommand(command: PartyCommand): MessageRefusal | undefined {
    if (!isCommandAllowed(this.raid, command)) return "not-now";
    if (command.type === "again" && this.state.room.lastMatch) return "last-match";
    this.pending.push(command);
    return undefined;
  }

  private changeBoss(id: string): MessageRefusal | undefined {
    const { stage, setup } = this.raid;
    const refusal = stage === "fighting" ? "not-now" : this.newRoundRefusal();
    if (refusal) return refusal;
    if (!this.planner.chooseBoss(id, setup.encounter)) return "no-such-boss";
    if (stage === "sleeping" && this.state.plan.nextBoss) this.startNextRound();
    return undefined;
  }

  private restartPractice(phase: number | undefined): MessageRefusal | undefined {
    const refusal = this.planner.isPractice ? this.newRoundRefusal() : "not-now";
    if (refusal) return refusal;
    this.startNextRound(phase);
    return undefined;
  }

  private newRoundRefusal(): MessageRefusal | undefined {
    if (this.state.room.lastMatch) return "last-match";
    return this.newRounds.spend() ? undefined : "too-fast";
  }

  private nextSeed(): number {
    return this.fixedSeed ?? randomInt(2 ** 31);
  }

  private startRound(setup: RaidSetup): void {
    this.publishReplay();
    this.raid = createRaid(setup);
    this.round++;
    this.party?.reportSoon();
    this.recorder = new RaidRecorder(this.raid);
  }

  /** The same party, against the planned boss. It joins on the next tick, by commands that the replay's proof holds. */
  private startNextRound(phase?: number): void {
    // A practice that is cut short is not worth a replay.
    if (this.raid.stage === "fighting") this.recorder = undefined;
    const { setup, party } = createRematch(this.raid, this.nextSeed());
    const fight = this.planner.nextFight(phase);
    this.startRound({ ...setup, ...fight, attempts: isSameFight(setup, fight) ? setup.attempts : undefined });
    this.pending.unshift(...party);
  }

  private endFight(): void {
    const isRewarded = this.raid.stage === "won" && !this.planner.isPractice;
    const result = isRewarded ? raidResultOf(this.raid, this.seats.seatNumbers) : undefined;
    this.latestAttempt = attemptOf(this.raid, this.round);
    this.party?.reportSoon();
    recordMatchEnded("raid", { match: result?.id, outcome: this.raid.stage });
    this.replayPublisher.matchEnded(result && { id: result.id, saved: this.payouts.settle(result) });
  }

  private publishReplay(): void {
    const { recorder } = this;
    this.recorder = undefined;
    if (recorder) void this.replayPublisher.publish(recorder.finish());
  }

  private step(dueAt: number): void {
    this.epoch.align(this.raid.tick + 1, dueAt);
    if (isRematchDue(this.raid) && !this.state.room.lastMatch) this.startNextRound();

    const commands = (this.commands = this.pending);
    this.pending = [];
    for (const player of this.seats.all) {
      const { seat, sessionId } = player;
      const input =
        sessionId &&
        this.inputQueues.get(seat)?.take(this.inputs.get(sessionId), this.raid.tick + 1, this.epoch.ms);
      if (!input) continue;
      commands.push(input);
      if (isActiveInput(input)) this.recordAction(player);
      else player.activity.markHeard(this.clock.elapsedTime);
    }
    const voted = this.audienceVotes.step(this.raid, this.party?.view.settings.audiencePlays === true);
    if (voted) commands.push(voted);
    const wasOver = isRaidOver(this.raid);
    stepRaid(this.raid, commands);
    if (isRaidOver(this.raid) && !wasOver) this.endFight();
  }

  private show(): void {
    this.snapshot = this.raid.tick % TICKS_PER_PATCH === 0 ? this.writeState() : undefined;
  }

  private patch(): void {
    if (!this.snapshot) return;
    // A spectator's inputs move nothing. They are acknowledged, since that is how a client sets its clock.
    for (const sessionId of this.audience.sessionIds) this.inputs.get(sessionId).clear();
    this.broadcastPatch();
  }

  private record(): void {
    this.recorder?.recordCommands(this.commands);
    if (!this.snapshot) return;
    this.recorder?.recordShown(this.snapshot);
    if (this.recorder?.isComplete) this.publishReplay();
  }

  private writeState(): RaidSnapshot {
    const snapshot = snapshotOfRaid(this.raid);
    this.state.epoch = this.epoch.ms;
    copyRaidToSchema(this.state.raid, snapshot);
    // A stranger should inherit neither a finished fight nor an abandoned one.
    const { stage } = this.raid;
    const isAttended = this.isEmpty || this.seats.present(this.clock.elapsedTime).length > 0;
    this.listing.setOpen(
      (stage === "sleeping" && isAttended) || (stage === "fighting" && humanHeroes(this.raid).some(isActive)),
    );
    return snapshot;
  }
}
