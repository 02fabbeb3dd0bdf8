import { randomInt } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import type { DescentContent } from "../../../shared/content/descent/types.ts";
import { DEFAULT_LOOK } from "../../../shared/content/looks.ts";
import { readRunChoice } from "../../../shared/descent/choice.ts";
import { seedOfDay } from "../../../shared/descent/daily.ts";
import { RUN_RULES } from "../../../shared/descent/rules.ts";
import {
  beginRun,
  createRun,
  nextProgress,
  withInstalledBosses,
  withIdsIn,
  type Run,
  type RunCommand,
  type RunProgress,
} from "../../../shared/descent/state.ts";
import { isRunCommandAllowed, rejoinCommands } from "../../../shared/descent/step.ts";
import type { DescentReport } from "../../../shared/party/results.ts";
import { DAILY_RUN, type RunCheckpoint, type RunChoice } from "../../../shared/protocol/descent.ts";
import { DESCENT_MESSAGES, RAID_MESSAGES } from "../../../shared/protocol/messages.ts";
import type { MessageRefusal } from "../../../shared/protocol/refusals.ts";
import { createRematch, isRematchDue } from "../../../shared/raid/stages.ts";
import { isBot, type RaidState } from "../../../shared/raid/state.ts";
import { REPLAY_ID_LENGTH } from "../../../shared/replay/limits.ts";
import type { RaidRecorder } from "../../../shared/replay/raid/recorder.ts";
import type { ReplayDraft } from "../../../shared/replay/types.ts";
import { cluster } from "../../cluster/cluster.ts";
import { recordMatchEnded } from "../../ops/counters.ts";
import type { CutRun } from "../../store/runs.ts";
import { randomCode } from "../../util/secrets.ts";
import { ArenaRoom, type ArenaOptions } from "./arena-room.ts";
import { floorResultOf } from "./raid-result.ts";
import type { RaidOptions } from "./raid-room.ts";
import { dayAt } from "../../util/day.ts";

type DescentOptions = ArenaOptions &
  Pick<RaidOptions, "tuning" | "seed"> &
  Partial<CutRun> & { descent: DescentContent; choice?: RunChoice };

/** Runs of the Descent, one after another. Each floor is paid, stored and recorded as it ends. */
export class DescentRoom extends ArenaRoom<RunCommand> {
  run!: Run;

  private options!: DescentOptions;
  private choice = DAILY_RUN;
  private runId = "";
  /** Counts the runs begun. */
  private round = 0;
  private checkpoint: RunCheckpoint | undefined;
  private latestResult: DescentReport["result"];
  private hasWonHere = false;

  get raid(): RaidState {
    return this.run.raid;
  }

  override onCreate(options: DescentOptions): void {
    super.onCreate(options);
    this.options = options;
    this.choice = options.choice ?? DAILY_RUN;
    if (options.checkpoint) this.resume(options.checkpoint, options.seats);
    else this.startRun({ round: 0, tick: 0 });
    const { router } = this;
    router.fromHost("descent", DESCENT_MESSAGES.descent, (_host, asked) => this.choose(asked));
    router.fromPlayers("way", DESCENT_MESSAGES.way, ({ seat }, { way }) =>
      this.queueCommand({ type: "way", seat, way }),
    );
    router.fromPlayers("pick", DESCENT_MESSAGES.pick, ({ seat }, { boon }) =>
      this.queueCommand({ type: "pick", seat, boon }),
    );
    for (const type of ["boss", "practice"] as const)
      router.fromHost<unknown>(type, RAID_MESSAGES[type], () => "not-now");
    this.startTicking();
  }

  /** A fight that its heroes walk out of is lost. One that the server cuts short is fought again. */
  override onDispose(): void {
    const isStopping = cluster.isDraining || matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
    if (this.raid.stage === "fighting" && !isStopping) this.endFight();
    else if (this.raid.stage === "fighting") this.loop.recorder = undefined;
    super.onDispose();
  }

  /** The seats of a run that was taken up again are waited for. */
  override awaits(guestId: string): boolean {
    return super.awaits(guestId) || guestId in (this.options.seats ?? {});
  }

  protected override liveSummary() {
    const summary = super.liveSummary();
    return summary && { ...summary, depth: this.run.setup.progress.depth };
  }

  protected override gameReport(): DescentReport {
    const { round, choice, checkpoint, latestResult: result } = this;
    return { kind: "descent", round, choice, checkpoint, result };
  }

  /** Quick play is for those who want a whole run. */
  protected override takesStrangers(): boolean {
    return this.run.setup.progress.depth === 0;
  }

  protected override letsAudiencePlay(): boolean {
    return super.letsAudiencePlay() && !this.run.setup.progress.day;
  }

  protected override finishReplay(recorder: RaidRecorder): ReplayDraft | undefined {
    const draft = recorder.finish();
    return draft && { ...draft, floor: { runId: this.runId, depth: this.run.setup.progress.depth } };
  }

  protected isAllowed(command: RunCommand): boolean {
    return isRunCommandAllowed(this.run, command);
  }

  protected startRoundIfDue(): void {
    const { raid, stage, setup } = this.run;
    const { day } = setup.progress;
    if (stage === "gathering" && day && day !== dayAt(Date.now())) this.gatherAgain();
    if (!isRematchDue(raid)) return;
    const progress = nextProgress(this.run);
    const party = progress ? rejoinCommands(raid) : createRematch(raid, 0).party;
    if (progress) this.startFloor(progress, this.nextCounts());
    else this.startRun(this.nextCounts());
    this.pending.unshift(...party);
  }

  protected endFight(): void {
    const { run, runId: id, round } = this;
    const progress = nextProgress(run);
    const checkpoint = (this.checkpoint = progress && { id, progress, tick: run.raid.tick });
    const resumable = checkpoint && !this.party ? { code: this.roomId, checkpoint } : undefined;
    const result = floorResultOf(run, { id, resumable }, this.seats.seatNumbers);
    const { fighters = [], depth = 0 } = run.reached ?? {};
    if (run.reached && !progress)
      this.latestResult = { round, depth, seats: fighters.filter((seat) => !isBot({ seat })) };
    this.hasWonHere ||= result.run.isWon;
    this.party?.reportSoon();
    recordMatchEnded("raid", { match: result.id, outcome: run.raid.stage === "won" ? "won" : "lost" });
    this.replayPublisher.matchEnded({ id: result.id, saved: this.payouts.settle(result) });
  }

  private choose(asked: Partial<RunChoice>): MessageRefusal | undefined {
    const choice = readRunChoice(asked, this.options.descent.handicaps);
    if (!choice) return "bad-message";
    const isGathering = this.run.stage === "gathering";
    const isOver = this.run.reached && !nextProgress(this.run);
    const hasWon = this.hasWonHere || this.seats.all.some(({ ticket }) => ticket.hasWonRun);
    const refusal =
      (isGathering || isOver) && (hasWon || choice.handicaps.length === 0)
        ? this.newRoundRefusal()
        : "not-now";
    if (refusal) return refusal;
    this.choice = choice;
    if (isGathering) this.gatherAgain();
    return undefined;
  }

  /** A floor uses two rounds: its vote has one of its own. */
  private nextCounts(): { round: number; tick: number } {
    return { round: (this.raid.setup.round ?? 0) + 1, tick: this.raid.tick };
  }

  private gatherAgain(): void {
    const party = rejoinCommands(this.raid);
    this.startRun(this.nextCounts());
    this.pending.unshift(...party);
  }

  private startRun(counts: { round: number; tick: number }): void {
    this.publishReplay();
    const { choice, options } = this;
    const day = choice.daily ? dayAt(Date.now()) : undefined;
    const seed = day ? seedOfDay(day) : (options.seed ?? randomInt(2 ** 31));
    this.runId = randomCode(REPLAY_ID_LENGTH);
    this.round++;
    this.startFloor(beginRun(seed, options.bosses.all(), { day, handicaps: choice.handicaps }), counts);
  }

  private resume(checkpoint: RunCheckpoint, seats: CutRun["seats"] = {}): void {
    const { id, progress, tick } = (this.checkpoint = checkpoint);
    this.runId = id;
    this.round++;
    for (const [guestId, seat] of Object.entries(seats)) this.seats.keepNumber(seat, guestId);
    for (const [key, { race, heroClass }] of Object.entries(progress.heroes)) {
      const seat = Number(key);
      if (isBot({ seat }))
        this.pending.push({ type: "join", seat, name: "", look: { ...DEFAULT_LOOK, race, heroClass } });
      else this.seats.keepNumber(seat);
    }
    // Past the end of the last floor's recording, so that its replay's ticks only go up.
    this.startFloor(progress, { round: 2 * progress.depth, tick: tick + RUN_RULES.restTicks });
  }

  private startFloor(reached: RunProgress, counts: { round: number; tick: number }): void {
    this.publishReplay();
    const { bosses, descent, tuning } = this.options;
    const progress = withInstalledBosses(reached, bosses.all());
    const encounters = withIdsIn(bosses.all(), progress.bosses.slice(progress.depth));
    this.run = createRun({ ...descent, ...counts, encounters, progress, tuning });
    this.loop.beginRound(this.run);
    this.party?.reportSoon();
  }
}
