import { Vector3, type Vector3Like } from "three";
import { isLastComboHit, type ClassKit } from "../../../shared/content/hero-attack-and-dash.ts";
import { partyColour } from "../../../shared/content/party-colours.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { HealthBar } from "../effects/health-bar.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { GaitTracker } from "../primitives/gait.ts";
import {
  dampFactor,
  headingToYaw,
  inverseLerp,
  lerpAngle,
  parabola,
  pointOnCircle,
} from "../primitives/maths.ts";
import { hexToRgb, type Rgb } from "../primitives/palette.ts";
import { PoseBlender } from "../primitives/pose.ts";
import { toScenePoint, type RaidRenderContext } from "../raid/render-context.ts";
import { BladeTrail } from "./blade-trail.ts";
import { drawCleaveArc, drawSorcererBolt, playBlinkEffect } from "./class-effects.ts";
import { weaponGlowColour } from "./hero-model.ts";
import { animateCloak, animateIdle, animateLegs, animateRun, HERO_ANIMATIONS } from "./hero-motions.ts";
import { HeroRig } from "./hero-rig.ts";
import {
  FALLEN_POSE,
  THROWN_POSE,
  type HeroAnimations,
  type HeroPosePart,
  type SwingAnimation,
} from "./motions/poses.ts";
import { requestOutfits } from "./request-outfits.ts";
import { drawWeaponGlow } from "./weapon-glow.ts";

const HURT_SECONDS = 0.25;
const STREAK_SECONDS = 0.2;
const CHEER_TICKS = secondsToTicks(4);

/** Animates one hero, and holds its state between frames. */
export class HeroActor {
  readonly rig: HeroRig;
  readonly glow: Rgb;
  readonly bar: HealthBar;
  readonly colour: Rgb;
  /** From 1 when a blow lands, down to 0. */
  hurtFlash = 0;
  /** In the middle of a sorcerer's dash. */
  blinking = false;
  private readonly style: HeroAnimations;
  private readonly blender: PoseBlender<HeroPosePart>;
  private readonly trail: BladeTrail;
  private readonly gait = new GaitTracker(2.3);
  private yaw: number;
  private hitStop = 0;
  /** Where the streak of a dash ends.  It stays put during the dash, then catches up. */
  private readonly streakTail = new Vector3();
  private streak = 0;
  private swingProgress = 0;
  /** Fixed before a finisher begins, so that its animation does not switch halfway. */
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
    this.blender = new PoseBlender(this.style.rest);
    this.bar = new HealthBar(effects);
    this.yaw = headingToYaw(hero.facing);
    this.lastFeet = toScenePoint(hero);
  }

  /** Freezes the swing for an instant on a hit. The hero's position keeps following the frame. */
  startHitStop(duration: number): void {
    this.hitStop = duration;
  }

  update(hero: HeroFrame, context: RaidRenderContext): void {
    const { deltaSeconds } = context;
    const feet = toScenePoint(hero);
    this.gait.track(feet.x, feet.z, deltaSeconds);
    const blinking = hero.dashing && hero.kit.dash.effect === "rune";
    if (blinking !== this.blinking) playBlinkEffect(this.effects, blinking ? this.lastFeet : feet, this.glow);
    this.blinking = blinking;
    this.lastFeet = feet;
    if (!isLastComboHit(hero.combo)) this.fromBehind = hero.backstabbing;
    this.hurtFlash = Math.max(0, this.hurtFlash - deltaSeconds / HURT_SECONDS);
    const yaw = hero.pushed ? this.gait.course + Math.PI : headingToYaw(hero.facing);
    this.yaw = lerpAngle(this.yaw, yaw, dampFactor(24, deltaSeconds));
    if (this.hitStop <= 0 || hero.swingProgress < this.swingProgress) this.swingProgress = hero.swingProgress;
    this.hitStop -= deltaSeconds;

    if (this.streak === 0) this.streakTail.copy(feet);
    this.streak = hero.dashing ? 1 : Math.max(0, this.streak - deltaSeconds / STREAK_SECONDS);
    if (!hero.dashing) this.streakTail.lerp(feet, dampFactor(8, deltaSeconds));

    this.blender.begin();
    const motion = this.move(hero, context);
    this.blender.finish(motion, hero.combo > 0 || hero.dashing || hero.pushed ? 30 : 11, deltaSeconds);
    this.rig.pose(this.blender.result);
    this.rig.stand(feet.x, 0, feet.z, this.yaw);

    if (this.gait.stepped)
      this.effects.particles.emit(PARTICLE_PRESETS.footfall, feet, hero.dashing || hero.pushed ? 4 : 1, 0.2);
  }

  /** `prominence` scales its glow and its trail. */
  drawWeapon(hero: HeroFrame, prominence: number, context: RaidRenderContext): void {
    const { effects, rig } = this;
    drawWeaponGlow(effects, rig, hero, prominence, context);
    const kit = hero.kit;
    const swing = this.swingOf(hero, kit);
    if (!swing) return;
    const { animation, time } = swing;
    const { boltTicks = 0 } = kit;
    this.trail.draw(effects.ribbons, animation, time, this.glow, prominence);
    if (hero === context.own) drawCleaveArc(effects, hero, kit, time);
    if (time >= 0 && time < boltTicks)
      drawSorcererBolt(effects, hero, rig.onBlade(0.6), time / boltTicks, context);
  }

  /** A wedge of light behind a dash, white along its middle. */
  drawStreak(hero: HeroFrame): void {
    if (this.streak === 0) return;
    const { ribbons } = this.effects;
    const [head, tail] = [toScenePoint(hero, 0.7), { x: this.streakTail.x, y: 0.7, z: this.streakTail.z }];
    const [x, , z] = pointOnCircle(-Math.atan2(head.x - tail.x, head.z - tail.z), this.style.streakWidth);
    for (const side of [-1, 1]) {
      ribbons.begin(this.colour, 1);
      ribbons.extend(tail, tail, 0.6 * this.streak);
      ribbons.extend({ x: head.x + side * x, y: head.y, z: head.z + side * z }, head, this.streak);
    }
  }

  /** The current swing, and the ticks since it hit or fired its bolt. */
  private swingOf(
    { combo }: HeroFrame,
    kit: ClassKit,
  ): { animation: SwingAnimation; time: number } | undefined {
    const swing = kit.combo[combo - 1];
    if (!swing) return undefined;
    const { swings, finisher, backstab } = this.style;
    const last = this.fromBehind && backstab ? backstab : finisher;
    const animation = isLastComboHit(combo) ? last : (swings[(combo - 1) % swings.length] ?? swings[0]);
    return { animation, time: this.swingProgress * swing.ticks - swing.strikeTick + (kit.boltTicks ?? 0) };
  }

  /** Builds the pose, and names the motion that it belongs to. */
  private move(hero: HeroFrame, { frame, clock }: RaidRenderContext): string {
    const { blender, gait, style } = this;
    const ownClock = clock + hero.colour * 0.8;
    const effort = inverseLerp(gait.speed, 0.2, 3.2);
    if (hero.health === 0) {
      blender.blend(FALLEN_POSE);
      // Reviving raises them onto their elbows.
      blender.offset("chest", 0.9 * hero.reviveProgress, 0, 0);
      return "fallen";
    }
    if (hero.pushed) {
      blender.blend(THROWN_POSE);
      return "thrown";
    }
    if (hero.dashing) {
      blender.blend(style.dashing);
      return "dash";
    }
    const swing = this.swingOf(hero, hero.kit);
    if (swing) {
      blender.play(swing.animation.keys, swing.time);
    } else {
      const sinceWon = frame.stage === "won" ? frame.tick - frame.stageTick : 0;
      animateIdle(blender, ownClock);
      blender.blend(
        (hero.pose && requestOutfits().module.peek()?.VICTORY_POSES[hero.pose]) || style.cheering,
        inverseLerp(parabola(inverseLerp(sinceWon, secondsToTicks(0.7), CHEER_TICKS)), 0, 0.3),
      );
      animateRun(blender, style, gait.phase, effort);
    }
    animateLegs(blender, gait.phase, swing ? effort * 0.6 : effort, gait.course - this.yaw);
    animateCloak(blender, ownClock, 0.5 + effort);
    blender.offset("chest", -0.6 * this.hurtFlash, 0, 0);
    return `swing ${hero.combo}`;
  }
}
