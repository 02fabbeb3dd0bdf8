import { batch, signal } from "@preact/signals";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import { Brawl, type BrawlFight } from "../../../shared/brawl/brawl.ts";
import type { BrawlFighter } from "../../../shared/brawl/fighter.ts";
import { BASE_PLAYBACK_RATE, brawlLineup, fightToBattleLog } from "../../../shared/brawl/playback.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import type { BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { BattlePlayback } from "../../../shared/view/battle-playback.ts";

/** Above this speed only some fights are animated. The log and the standings still get them all. */
const MAX_ANIMATED_SPEED = 4;

/** The brawl's state in the room. */
export interface BrawlProgress {
  /** How many have begun. */
  fights: number;
  playing: boolean;
  speed: number;
}

/** The fight on screen. Nothing may reveal its winner until it `isDecided`. */
export interface DisplayedFight {
  fight: BrawlFight;
  isDecided: boolean;
}

/** One viewer's copy of a brawl. It counts a fight only as its blow lands, and never runs ahead of the room. */
export class BrawlPlayback {
  readonly brawl: Brawl;
  readonly log: BrawlFight[] = [];
  /** The log's length. Components that read `log` or `brawl` subscribe to this. */
  readonly fightCount = signal(0);
  readonly displayedFight = signal<DisplayedFight | undefined>(undefined);
  /** The last loser has fallen. */
  readonly isOver = signal(false);

  private animation:
    { fight: BrawlFight; script: BattleEvent[]; battle: BattlePlayback; sought: boolean } | undefined;

  /** Fights that have already begun are not animated. */
  constructor(
    readonly fighters: readonly BrawlFighter[],
    readonly seed: number,
    private progress: BrawlProgress,
  ) {
    this.brawl = new Brawl(fighters, seed);
    this.fightUpTo(progress.fights);
    this.showLatest();
  }

  follow(progress: BrawlProgress): void {
    const gained = progress.fights - this.progress.fights;
    this.progress = progress;
    if (gained <= 0) return;
    batch(() => {
      const isAnimated = gained === 1 && !this.isTooFastToAnimate;
      this.fightUpTo(progress.fights - Number(isAnimated));
      if (isAnimated && this.brawl.next) this.display(this.brawl.next);
      else if (!this.isTooFastToAnimate || this.brawl.winner) this.showLatest();
    });
  }

  /** Call once an animation frame. Undefined before the first fight. */
  next(deltaMs: number): BattlePlaybackState | undefined {
    const isStale = (this.animation?.fight.number ?? 0) < this.log.length;
    const isAnimating =
      this.displayedFight.peek()?.isDecided === false || this.animation?.battle.frame.beat !== undefined;
    if (isStale && !isAnimating) this.showLatest(this.isTooFastToAnimate);
    const { animation } = this;
    if (!animation) return undefined;

    const pace = Math.min(this.progress.speed, MAX_ANIMATED_SPEED);
    const { sought } = animation;
    animation.sought = false;
    // A cut gets a frame to itself, since the scene neither shows nor sounds the beats of one.
    const beats = sought
      ? []
      : animation.battle.advance(animation.script, deltaMs * pace * BASE_PLAYBACK_RATE);
    if (beats.some(({ event }) => event.type === "hit" && event.damage > 0)) this.revealResult();
    const { frame } = animation.battle;
    this.isOver.value = frame.outcome !== undefined;
    return { frame, beats, pace, sought };
  }

  private get isTooFastToAnimate(): boolean {
    return this.progress.playing && this.progress.speed > MAX_ANIMATED_SPEED;
  }

  private fightUpTo(fights: number): void {
    this.brawl.fightUntil(fights, (fight) => this.log.push(fight));
    this.fightCount.value = this.log.length;
  }

  private display(fight: BrawlFight): void {
    this.animation = {
      fight,
      script: fightToBattleLog(fight),
      battle: new BattlePlayback(brawlLineup(fight), BESTIARY),
      sought: true,
    };
    this.displayedFight.value = { fight, isDecided: false };
  }

  /** The last fight that was counted: from its start, or else as it ended. */
  private showLatest(isAnimated = false): void {
    const latest = this.log.at(-1);
    if (!latest) return;
    this.display(latest);
    if (isAnimated) return;
    this.animation?.battle.advance(this.animation.script, Infinity);
    this.revealResult();
  }

  private revealResult(): void {
    if (!this.animation) return;
    const { fight, script } = this.animation;
    batch(() => {
      this.fightUpTo(fight.number);
      this.displayedFight.value = { fight, isDecided: true };
    });
    if (this.brawl.winner)
      script.push({ type: "end", outcome: fight.winner === fight.attacker ? "PLAYER_WON" : "PLAYER_LOST" });
  }
}
