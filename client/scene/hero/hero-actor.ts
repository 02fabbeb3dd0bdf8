import { Vector3 } from "three";
import { partyColour } from "../../../shared/content/colours.ts";
import { seconds } from "../../../shared/math/units.ts";
import type { HeroFrame } from "../../../shared/view/frame.ts";
import type { Effects } from "../effects/effects.ts";
import { HealthBar } from "../effects/health-bar.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { Gait } from "../kit/gait.ts";
import { arc, catchUp, onCircle, ramp, toYaw, turnTowards } from "../kit/maths.ts";
import { rgb, type Rgb } from "../kit/palette.ts";
import { Poser } from "../kit/pose.ts";
import { above, type Moment } from "../raid/moment.ts";
import { CHEERING, DASHING, FALLEN, flutter, HERO_REST, idle, run, stride, SWINGS } from "./hero-motions.ts";
import { HeroRig } from "./hero-rig.ts";

const HURT_SECONDS = 0.25;
const STREAK_SECONDS = 0.2;
const CHEER_TICKS = seconds(4);

/** One hero's body, and what it remembers between frames. */
export class HeroActor {
  readonly rig = new HeroRig();
  readonly bar: HealthBar;
  readonly colour: Rgb;
  /** From 1 when a blow lands, down to 0. */
  pain = 0;
  private readonly poser = new Poser(HERO_REST);
  private readonly gait = new Gait(2.3);
  private yaw: number;
  private hitStop = 0;
  /** Where the streak of a dash ends.  It stays put during the dash, then catches up. */
  private readonly streakTail = new Vector3();
  private streak = 0;
  private swingProgress = 0;

  constructor(
    hero: HeroFrame,
    private readonly effects: Effects,
  ) {
    this.colour = rgb(partyColour(hero.colour));
    this.bar = new HealthBar(effects);
    this.yaw = toYaw(hero.facing);
  }

  /** Hit-stop: the blade bites and hangs for an instant. The hero's feet keep following the frame. */
  bite(duration: number): void {
    this.hitStop = duration;
  }

  update(hero: HeroFrame, moment: Moment): void {
    const { deltaSeconds } = moment;
    const feet = above(hero);
    this.gait.track(feet.x, feet.z, deltaSeconds);
    this.pain = Math.max(0, this.pain - deltaSeconds / HURT_SECONDS);
    this.yaw = turnTowards(
      this.yaw,
      hero.dashing ? this.gait.course : toYaw(hero.facing),
      catchUp(24, deltaSeconds),
    );
    if (this.hitStop <= 0 || hero.swingProgress < this.swingProgress) this.swingProgress = hero.swingProgress;
    this.hitStop -= deltaSeconds;

    if (this.streak === 0) this.streakTail.copy(feet);
    this.streak = hero.dashing ? 1 : Math.max(0, this.streak - deltaSeconds / STREAK_SECONDS);
    if (!hero.dashing) this.streakTail.lerp(feet, catchUp(8, deltaSeconds));

    this.poser.begin();
    const motion = this.move(hero, moment);
    this.poser.finish(motion, hero.combo > 0 || hero.dashing ? 30 : 11, deltaSeconds);
    this.rig.pose(this.poser.shown);
    this.rig.stand(feet.x, 0, feet.z, this.yaw);

    if (this.gait.stepped) this.effects.particles.emit(SPRAYS.footfall, feet, hero.dashing ? 4 : 1, 0.2);
  }

  drawSword(hero: HeroFrame, prominence: number): void {
    const { sprites, ribbons } = this.effects;
    for (const share of [0.35, 0.75])
      sprites.glow(this.rig.onBlade(share), 1.15, this.colour, 0.42 * prominence);
    this.rig.drawTrail(ribbons, hero.combo, this.swingProgress, this.colour, prominence);
  }

  /** A wedge of light behind a dash, white along its middle. */
  drawStreak(hero: HeroFrame): void {
    if (this.streak === 0) return;
    const { ribbons } = this.effects;
    const [head, tail] = [above(hero, 0.7), { x: this.streakTail.x, y: 0.7, z: this.streakTail.z }];
    const [x, , z] = onCircle(-this.gait.course, 0.7);
    for (const side of [-1, 1]) {
      ribbons.begin(this.colour, 1);
      ribbons.extend(tail, tail, 0.6 * this.streak);
      ribbons.extend({ x: head.x + side * x, y: head.y, z: head.z + side * z }, head, this.streak);
    }
  }

  /** Builds the pose, and names the motion that it belongs to. */
  private move(hero: HeroFrame, { frame, clock }: Moment): string {
    const { poser, gait } = this;
    const ownClock = clock + hero.colour * 0.8;
    const effort = ramp(gait.speed, 0.2, 3.2);
    if (hero.health === 0) {
      poser.blend(FALLEN);
      // An ally's help brings them up onto their elbows.
      poser.nudge("chest", 0.9 * hero.reviveProgress, 0, 0);
      return "fallen";
    }
    if (hero.dashing) {
      poser.blend(DASHING);
      return "dash";
    }
    const swing = SWINGS[hero.combo - 1];
    if (swing) {
      poser.play(swing.keys, this.swingProgress);
    } else {
      const sinceWon = frame.stage === "won" ? frame.tick - frame.stageTick : 0;
      idle(poser, ownClock);
      poser.blend(CHEERING, ramp(arc(ramp(sinceWon, seconds(0.7), CHEER_TICKS)), 0, 0.3));
      run(poser, gait.phase, effort);
    }
    stride(poser, gait.phase, swing ? effort * 0.6 : effort, gait.course - this.yaw);
    flutter(poser, ownClock, 0.5 + effort);
    poser.nudge("chest", -0.6 * this.pain, 0, 0);
    return `swing ${hero.combo}`;
  }
}
