import type { ClassKit } from "../../content/hero-attack-and-dash.ts";
import { raidOfGame, type Run, type RunCommand } from "../../descent/state.ts";
import { secondsToTicks, TICK_MS } from "../../math/units.ts";
import { PATCH_MS, TICKS_PER_PATCH } from "../../protocol/limits.ts";
import { BOSS_KEY } from "../../protocol/raid-state.ts";
import { isBot, type RaidState } from "../../raid/state.ts";
import { CHEST_DROP_TICKS, isRaidOver, type RaidFrame } from "../../view/raid-frame.ts";
import type { RaidSnapshot } from "../../view/raid-snapshot.ts";
import { snapshotOfGame, viewOfRun } from "../../view/run-view.ts";
import { snapshotToFrame } from "../../view/snapshot-to-frame.ts";
import type { SeatNames } from "../file/envelope.ts";
import { TrackWriter } from "../file/track-writer.ts";
import { RECORDING_LIMITS } from "../limits.ts";
import { floorFactsOf } from "../run/facts.ts";
import type { RaidMarker, RaidSummary, RecordedFrame, RecordedHero, ReplayDraft } from "../types.ts";
import { InputLogWriter } from "./input-log-writer.ts";

/** How much is shown before the boss wakes, and after the fight. */
const PROLOGUE_FRAMES = secondsToTicks(3) / TICKS_PER_PATCH;
const EPILOGUE_TICKS = CHEST_DROP_TICKS + secondsToTicks(1.5);

/** Records one round as it is played: the frames that it shows, and the commands that prove them. */
export class RaidRecorder {
  private readonly shown = new TrackWriter();
  /** Given up if the round outgrows it. */
  private proof: InputLogWriter | undefined = new InputLogWriter();
  private readonly prologue: RaidSnapshot[] = [];
  private last: RecordedFrame | undefined;
  private readonly heroKits: ClassKit[] = [];
  private readonly markers: RaidMarker[] = [];
  private readonly names: SeatNames = {};

  /** A raid, or a floor of a Descent. */
  constructor(private readonly game: RaidState | Run) {}

  private get raid(): RaidState {
    return raidOfGame(this.game);
  }

  get hasProof(): boolean {
    return this.proof !== undefined;
  }

  /** All that a replay shows has happened. */
  get isComplete(): boolean {
    return isRaidOver(this.raid) && this.raid.tick >= this.raid.stageTick + EPILOGUE_TICKS;
  }

  /** After each step, with what it was given. */
  recordCommands(commands: readonly RunCommand[]): void {
    this.proof?.add(commands);
    if (this.proof?.isFull || this.raid.heroes.length > RECORDING_LIMITS.heroes) this.proof = undefined;
  }

  /** With each snapshot that goes out. */
  recordShown(snapshot: RaidSnapshot): void {
    if (snapshot.stage === "sleeping") {
      if (this.prologue.push(snapshot) > PROLOGUE_FRAMES) this.prologue.shift();
      return;
    }
    if (!this.last) for (const earlier of this.prologue.splice(0)) this.show(earlier);
    // A fight that is too long loses its last minutes, and never its end.
    const isFull = this.shown.isFull || this.shown.rows >= RECORDING_LIMITS.ticks / TICKS_PER_PATCH;
    const isDeserted = snapshot.heroes.every(({ away }) => away);
    if (isRaidOver(snapshot) || !(isFull || isDeserted)) this.show(snapshot);
  }

  /** Undefined if the boss never woke. */
  finish(): ReplayDraft | undefined {
    const { raid, game } = this;
    const run = "raid" in game ? game : undefined;
    if (raid.stage === "sleeping") return undefined;
    for (const snapshot of this.prologue.splice(0)) this.show(snapshot);
    if (this.last?.tick !== raid.tick) this.show(snapshotOfGame(game));
    const result: RaidSummary = {
      outcome: raid.stage === "fighting" ? "abandoned" : raid.stage,
      difficulty: raid.difficulty,
      fightMs: Math.round(raid.fightTicks * TICK_MS),
    };
    const { markers, names, heroKits } = this;
    const { encounter, ...setup } = raid.setup;
    return {
      names,
      head: {
        kind: "raid",
        result,
        frameMs: PATCH_MS,
        markers,
        content: { encounter, heroKits },
        recap: raid.recap,
        run: run && floorFactsOf(viewOfRun(run)),
        proof: this.proof && { setup: run?.setup ?? setup },
      },
      tracks: { shown: this.shown.finish(), proof: this.proof?.finish() },
    };
  }

  private show(snapshot: RaidSnapshot): void {
    const frame = this.toRow(snapshotToFrame(snapshot));
    for (const hero of frame.heroes) this.takeName(hero);
    for (const score of frame.departed) this.takeName(score);
    this.mark(frame);
    this.shown.add(frame);
    this.last = frame;
  }

  private takeName(person: { seat: number; name: string }): void {
    if (isBot(person)) return;
    this.names[person.seat] = person.name;
    person.name = "?";
  }

  /** It takes over the frame, since copying it would double the cost of recording. What never changes is in the head. */
  private toRow(frame: RaidFrame): RecordedFrame {
    const { heroKits } = this;
    const heroes = frame.heroes.map((hero): RecordedHero => {
      if (!heroKits.includes(hero.kit)) heroKits.push(hero.kit);
      return Object.assign(hero, { kit: heroKits.indexOf(hero.kit) });
    });
    return Object.assign(frame, {
      encounter: undefined,
      recap: undefined,
      run: undefined,
      boss: undefined,
      [BOSS_KEY]: frame.boss,
      heroes,
    });
  }

  private mark(frame: RecordedFrame): void {
    const { last, markers } = this;
    const ms = Math.round(this.shown.rows * PATCH_MS);
    if (frame.stage === "fighting" && last?.stage !== "fighting") markers.push({ ms, kind: "start" });
    if (!last) return;
    if (frame.phase > last.phase) markers.push({ ms, kind: "phase", phase: frame.phase });
    for (const { seat, health } of frame.heroes) {
      const fell = health === 0 && last.heroes.some((before) => before.seat === seat && before.health > 0);
      if (fell && markers.length < RECORDING_LIMITS.markers) markers.push({ ms, kind: "death", seat });
    }
    if (isRaidOver(frame) && !isRaidOver(last)) markers.push({ ms, kind: "end" });
  }
}
