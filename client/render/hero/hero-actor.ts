import { Vector3, type Vector3Like } from "three";
import { isLastComboHit, type ClassKit } from "../../../shared/content/hero-attack-and-dash.ts";
import { partyColour } from "../../../shared/content/party-colours.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { HealthBar } from "../effects/health-bar.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { GaitTracker } from "../kit/gait.ts";
import { dampFactor, headingToYaw, inverseLerp, lerpAngle, parabola, pointOnCircle } from "../kit/maths.ts";
import { hexToRgb, type Rgb } from "../kit/palette.ts";
import { PoseBlender } from "../kit/pose.ts";
import { toScenePoint, type RaidRenderContext } from "../raid/render-context.ts";
import { BladeTrail } from "./blade-trail.ts";
import { drawCleaveArc, drawSorcererBolt, playBlinkEffect } from "./class-effects.ts";
import { weaponGlowColour } from "./hero-model.ts";
import { animateCloak, animateIdle, animateLegs, animateRun, HERO_ANIMATIONS } from "./hero-motions.ts";
import { HeroRig } from "./hero-rig.ts";
import { FALLEN_POSE, type HeroAnimations, type HeroPosePart, type SwingAnimation } from "./motions/poses.ts";
import { drawWeaponGlow } from "./weapon-glow.ts";

const HURT_SECONDS = 0.25;
const STREAK_SECONDS = 0.2;
const CHEER_TICKS = secondsToTicks(4);

/** One hero's body, and what it remembers between frames. */
export class HeroActor {
  readonly rig: HeroRig;
  readonly glow: Rgb;
  readonly bar: HealthBar;
  readonly colour: Rgb;
  /** From 1 when a blow lands, down to 0. */
  pain = 0;
  /** In the middle of a sorcerer's dash. */
  blinking = false;
  private readonly style: HeroAnimations;
  private readonly poser: PoseBlender<HeroPosePart>;
  private readonly trail: BladeTrail;
  private readonly gait = new GaitTracker(2.3);
  private yaw: number;
  private hitStop = 0;
  /** Where the streak of a dash ends.  It stays put during the dash, then catches up. */
  private readonly streakTail = new Vector3();
  private streak = 0;
  private swingProgress = 0;
  /** Settled before a finisher begins, so that it does not change its mind halfway. */
  private fromBehind = false;
  private lastFeet: Vector3Like;

  constructor(
    hero: HeroFrame,
    private readonly effects: VisualEffects,
  ) {
    this.colour = hexToRgb(partyColour(hero.colour));
    this.glow = weaponGlowColour(hero);
    this.rig = new HeroRig({ race: hero.race, heroClass: hero.heroClass });
    this.trail = new BladeTrail(this.rig);
    this.style = HERO_ANIMATIONS[hero.heroClass];
    this.poser = new PoseBlender(this.style.rest);
    this.bar = new HealthBar(effects);
    this.yaw = headingToYaw(hero.facing);
    this.lastFeet = toScenePoint(hero);
  }

  /** Hit-stop: the blade bites and hangs for an instant. The hero's feet keep following the frame. */
  bite(duration: number): void {
    this.hitStop = duration;
  }

  update(hero: HeroFrame, moment: RaidRenderContext): void {
    const { deltaSeconds } = moment;
    const feet = toScenePoint(hero);
    this.gait.track(feet.x, feet.z, deltaSeconds);
    const blinking = hero.dashing && moment.frame.kits[hero.heroClass].dash.effect === "rune";
    if (blinking !== this.blinking) playBlinkEffect(this.effects, blinking ? this.lastFeet : feet, this.glow);
    this.blinking = blinking;
    this.lastFeet = feet;
    if (!isLastComboHit(hero.combo)) this.fromBehind = hero.backstabbing;
    this.pain = Math.max(0, this.pain - deltaSeconds / HURT_SECONDS);
    this.yaw = lerpAngle(this.yaw, headingToYaw(hero.facing), dampFactor(24, deltaSeconds));
    if (this.hitStop <= 0 || hero.swingProgress < this.swingProgress) this.swingProgress = hero.swingProgress;
    this.hitStop -= deltaSeconds;

    if (this.streak === 0) this.streakTail.copy(feet);
    this.streak = hero.dashing ? 1 : Math.max(0, this.streak - deltaSeconds / STREAK_SECONDS);
    if (!hero.dashing) this.streakTail.lerp(feet, dampFactor(8, deltaSeconds));

    this.poser.begin();
    const motion = this.move(hero, moment);
    this.poser.finish(motion, hero.combo > 0 || hero.dashing ? 30 : 11, deltaSeconds);
    this.rig.pose(this.poser.shown);
    this.rig.stand(feet.x, 0, feet.z, this.yaw);

    if (this.gait.stepped)
      this.effects.particles.emit(PARTICLE_PRESETS.footfall, feet, hero.dashing ? 4 : 1, 0.2);
  }

  drawWeapon(hero: HeroFrame, moment: RaidRenderContext): void {
    const { effects, rig } = this;
    const prominence = hero === moment.own ? 1 : 0.6;
    drawWeaponGlow(effects, rig, hero, prominence, moment);
    const kit = moment.frame.kits[hero.heroClass];
    const swing = this.swingOf(hero, kit);
    if (!swing) return;
    const { cut, time } = swing;
    const { boltTicks = 0 } = kit;
    this.trail.draw(effects.ribbons, cut, time, this.glow, prominence);
    if (hero === moment.own) drawCleaveArc(effects, hero, kit, time);
    if (time >= 0 && time < boltTicks)
      drawSorcererBolt(effects, hero, rig.onBlade(0.6), time / boltTicks, moment);
  }

  /** A wedge of light behind a dash, white along its middle. */
  drawStreak(hero: HeroFrame): void {
    if (this.streak === 0) return;
    const { ribbons } = this.effects;
    const [head, tail] = [toScenePoint(hero, 0.7), { x: this.streakTail.x, y: 0.7, z: this.streakTail.z }];
    const [x, , z] = pointOnCircle(-Math.atan2(head.x - tail.x, head.z - tail.z), this.style.wake);
    for (const side of [-1, 1]) {
      ribbons.begin(this.colour, 1);
      ribbons.extend(tail, tail, 0.6 * this.streak);
      ribbons.extend({ x: head.x + side * x, y: head.y, z: head.z + side * z }, head, this.streak);
    }
  }

  /** The cut being made, and the ticks since its blade connected or its bolt left. */
  private swingOf({ combo }: HeroFrame, kit: ClassKit): { cut: SwingAnimation; time: number } | undefined {
    const swing = kit.combo[combo - 1];
    if (!swing) return undefined;
    const { cuts, finisher, backstab } = this.style;
    const last = this.fromBehind && backstab ? backstab : finisher;
    const cut = isLastComboHit(combo) ? last : (cuts[(combo - 1) % cuts.length] ?? cuts[0]);
    return { cut, time: this.swingProgress * swing.ticks - swing.strikeTick + (kit.boltTicks ?? 0) };
  }

  /** Builds the pose, and names the motion that it belongs to. */
  private move(hero: HeroFrame, { frame, clock }: RaidRenderContext): string {
    const { poser, gait, style } = this;
    const ownClock = clock + hero.colour * 0.8;
    const effort = inverseLerp(gait.speed, 0.2, 3.2);
    if (hero.health === 0) {
      poser.blend(FALLEN_POSE);
      // An ally's help brings them up onto their elbows.
      poser.nudge("chest", 0.9 * hero.reviveProgress, 0, 0);
      return "fallen";
    }
    if (hero.dashing) {
      poser.blend(style.dashing);
      return "dash";
    }
    const swing = this.swingOf(hero, frame.kits[hero.heroClass]);
    if (swing) {
      poser.play(swing.cut.keys, swing.time);
    } else {
      const sinceWon = frame.stage === "won" ? frame.tick - frame.stageTick : 0;
      animateIdle(poser, ownClock);
      poser.blend(
        style.cheering,
        inverseLerp(parabola(inverseLerp(sinceWon, secondsToTicks(0.7), CHEER_TICKS)), 0, 0.3),
      );
      animateRun(poser, style, gait.phase, effort);
    }
    animateLegs(poser, gait.phase, swing ? effort * 0.6 : effort, gait.course - this.yaw);
    animateCloak(poser, ownClock, 0.5 + effort);
    poser.nudge("chest", -0.6 * this.pain, 0, 0);
    return `swing ${hero.combo}`;
  }
}
