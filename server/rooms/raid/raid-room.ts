import { randomInt } from "node:crypto";
import { QUICK_PLAY_PARTY } from "../../../shared/content/arena.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import type { DifficultyName } from "../../../shared/content/difficulties.ts";
import type { RaidReport } from "../../../shared/party/results.ts";
import { RAID_MESSAGES } from "../../../shared/protocol/messages.ts";
import { DEFAULT_BOSS } from "../../../shared/protocol/profile.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import type { PracticeRequest } from "../../../shared/protocol/requests.ts";
import { isCommandAllowed } from "../../../shared/raid/apply-command.ts";
import type { RaidCommand } from "../../../shared/raid/commands.ts";
import { createRematch, isRematchDue } from "../../../shared/raid/stages.ts";
import { createRaid, type RaidSetup, type RaidState, type RaidTuning } from "../../../shared/raid/state.ts";
import type { InputBuffer } from "../../library-patches/input-buffer.ts";
import { recordMatchEnded } from "../../ops/counters.ts";
import type { SeatedPlayer } from "../common/seats.ts";
import type { JoinTicket } from "../common/ticket.ts";
import { ArenaRoom, type ArenaOptions } from "./arena-room.ts";
import { attemptOf } from "./party-report.ts";
import { raidResultOf } from "./raid-result.ts";
import { isSameFight, RoundPlanner } from "./round-planner.ts";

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

/** One boss at a time, round after round. */
export class RaidRoom extends ArenaRoom {
  raid!: RaidState;

  private planner!: RoundPlanner;
  /** A practice's bots come after its first player, and so take the classes that the party lacks. */
  private botsToAdd = 0;
  /** Counts the rounds begun. */
  private round = 0;
  private latestAttempt: RaidReport["result"];
  private fixedSeed: number | undefined;
  private stopFollowingFile: (() => void) | undefined;

  override onCreate(options: ArenaOptions & RaidOptions & RaidChoice): void {
    super.onCreate(options);
    const { bosses, boss = DEFAULT_BOSS, encounter, practice } = options;
    this.planner = new RoundPlanner(this.state.plan, { bosses, boss, encounter, phase: practice?.phase });
    if (!options.private) this.metadata = { ...this.metadata, boss };
    this.fixedSeed = options.seed;
    this.startRound({
      ...this.planner.nextFight(),
      fillsTo: options.private ? 0 : (options.fillsTo ?? QUICK_PLAY_PARTY),
      seed: this.nextSeed(),
      difficulty: practice?.difficulty ?? options.difficulty ?? "normal",
      waitsForParty: options.private,
      tuning: options.tuning,
    });
    this.router.fromHost("boss", RAID_MESSAGES.boss, (_host, asked) => this.changeBoss(asked.boss));
    this.router.fromHost("practice", RAID_MESSAGES.practice, (_host, asked) =>
      this.restartPractice(asked?.phase),
    );
    if (practice) {
      this.botsToAdd = practice.heroes - 1;
      this.stopFollowingFile = this.planner.followFile((latest) => {
        // An author may edit for long without playing.
        this.idleTimeout.markActive();
        if (latest !== this.raid.setup.encounter && !this.state.room.lastMatch) this.startNextRound();
      });
    }
    this.startTicking();
  }

  override onDispose(): void {
    super.onDispose();
    this.stopFollowingFile?.();
  }

  protected override onSeat(player: SeatedPlayer, ticket: JoinTicket, inputs: InputBuffer): void {
    super.onSeat(player, ticket, inputs);
    for (; this.botsToAdd > 0; this.botsToAdd--) this.pending.push({ type: "addBot" });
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

  protected isAllowed(command: RaidCommand): boolean {
    return command.type === "input" || isCommandAllowed(this.raid, command);
  }

  protected startRoundIfDue(): void {
    if (isRematchDue(this.raid)) this.startNextRound();
  }

  protected endFight(): void {
    const isRewarded = this.raid.stage === "won" && !this.planner.isPractice;
    const result = isRewarded ? raidResultOf(this.raid, this.seats.seatNumbers) : undefined;
    this.latestAttempt = attemptOf(this.raid, this.round);
    this.party?.reportSoon();
    recordMatchEnded("raid", { match: result?.id, outcome: this.raid.stage });
    this.replayPublisher.matchEnded(result && { id: result.id, saved: this.payouts.settle(result) });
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

  private nextSeed(): number {
    return this.fixedSeed ?? randomInt(2 ** 31);
  }

  private startRound(setup: RaidSetup): void {
    this.publishReplay();
    this.raid = createRaid(setup);
    this.round++;
    this.party?.reportSoon();
    this.loop.beginRound(this.raid);
  }

  /** The same party, against the planned boss. It joins on the next tick, by commands that the replay's proof holds. */
  private startNextRound(phase?: number): void {
    // A practice that is cut short is not worth a replay.
    if (this.raid.stage === "fighting") this.loop.recorder = undefined;
    const { setup, party } = createRematch(this.raid, this.nextSeed());
    const fight = this.planner.nextFight(phase);
    this.startRound({ ...setup, ...fight, attempts: isSameFight(setup, fight) ? setup.attempts : undefined });
    this.pending.unshift(...party);
  }
}
