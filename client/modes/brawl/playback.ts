import { batch, signal } from "@preact/signals";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import { Brawl, type BrawlFight } from "../../../shared/brawl/brawl.ts";
import type { BrawlFighter } from "../../../shared/brawl/fighter.ts";
import { BASE_PLAYBACK_RATE, brawlLineup, fightToBattleLog } from "../../../shared/brawl/playback.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import type { BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";

/** Faster than this, the ring shows a fight here and there, while the log and the standings get them all. */
const MAX_ANIMATED_SPEED = 4;

/** What the room says of its brawl. */
export interface BrawlProgress {
  /** How many have begun. */
  fights: number;
  playing: boolean;
  speed: number;
}

/** The fight in the ring. Nothing may tell who wins it until it `isDecided`. */
export interface DisplayedFight {
  fight: BrawlFight;
  isDecided: boolean;
}

/** One viewer's copy of a brawl. It counts a fight only as its blow lands, and never runs ahead of the room. */
export class BrawlPlayback {
  readonly brawl: Brawl;
  readonly log: BrawlFight[] = [];
  /** The log's length. Whatever reads `log` or `brawl` follows this. */
  readonly told = signal(0);
  readonly staged = signal<DisplayedFight | undefined>(undefined);
  /** The last loser has fallen. */
  readonly isOver = signal(false);

  private act:
    { fight: BrawlFight; script: BattleEvent[]; playback: BattlePlayback; sought: boolean } | undefined;

  /** What has begun already is not acted out. */
  constructor(
    readonly fighters: readonly BrawlFighter[],
    readonly seed: number,
    private progress: BrawlProgress,
  ) {
    this.brawl = new Brawl(fighters, seed);
    this.count(progress.fights);
    this.showLatest();
  }

  follow(progress: BrawlProgress): void {
    const gained = progress.fights - this.progress.fights;
    this.progress = progress;
    if (gained <= 0) return;
    batch(() => {
      const isActed = gained === 1 && !this.isRushing;
      this.count(progress.fights - Number(isActed));
      if (isActed && this.brawl.next) this.stage(this.brawl.next);
      else if (!this.isRushing || this.brawl.winner) this.showLatest();
    });
  }

  /** Call once an animation frame. Undefined before the first fight. */
  next(deltaMs: number): BattlePlaybackState | undefined {
    const isStale = (this.act?.fight.number ?? 0) < this.log.length;
    const isActing = this.staged.peek()?.isDecided === false || this.act?.playback.frame.beat !== undefined;
    if (isStale && !isActing) this.showLatest(this.isRushing);
    const { act } = this;
    if (!act) return undefined;

    const pace = Math.min(this.progress.speed, MAX_ANIMATED_SPEED);
    const { sought } = act;
    act.sought = false;
    // A cut gets a frame to itself, since the scene neither shows nor sounds the beats of one.
    const beats = sought ? [] : act.playback.advance(act.script, deltaMs * pace * BASE_PLAYBACK_RATE);
    if (beats.some(({ event }) => event.type === "hit" && event.damage > 0)) this.decide();
    const { frame } = act.playback;
    this.isOver.value = frame.outcome !== undefined;
    return { frame, beats, pace, sought };
  }

  private get isRushing(): boolean {
    return this.progress.playing && this.progress.speed > MAX_ANIMATED_SPEED;
  }

  private count(fights: number): void {
    this.brawl.fightUntil(fights, (fight) => this.log.push(fight));
    this.told.value = this.log.length;
  }

  private stage(fight: BrawlFight): void {
    this.act = {
      fight,
      script: fightToBattleLog(fight),
      playback: new BattlePlayback(brawlLineup(fight), BESTIARY),
      sought: true,
    };
    this.staged.value = { fight, isDecided: false };
  }

  /** The last fight that was counted: from its start, or else as it ended. */
  private showLatest(isActed = false): void {
    const latest = this.log.at(-1);
    if (!latest) return;
    this.stage(latest);
    if (isActed) return;
    this.act?.playback.advance(this.act.script, Infinity);
    this.decide();
  }

  private decide(): void {
    if (!this.act) return;
    const { fight, script } = this.act;
    batch(() => {
      this.count(fight.number);
      this.staged.value = { fight, isDecided: true };
    });
    if (this.brawl.winner)
      script.push({ type: "end", outcome: fight.winner === fight.attacker ? "PLAYER_WON" : "PLAYER_LOST" });
  }
}
