import { isTravelling } from "../../../../shared/raid/enemy-action.ts";
import type { CreatureFrame } from "../../../../shared/view/raid-frame.ts";
import type { CreatureBatch } from "../../creatures/creature-batch.ts";
import type { MotionState } from "../../creatures/creature.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { HealthBar } from "../../effects/health-bar.ts";
import { HitFlash } from "../../effects/hit-flash.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { GaitTracker } from "../../primitives/gait.ts";
import {
  dampFactor,
  easeInOut,
  headingToYaw,
  inverseLerp,
  lerpAngle,
  toMetres,
} from "../../primitives/maths.ts";
import { BLOOD_RED, NIGHT_BLUE, SNOW_COLOUR } from "../../primitives/palette.ts";
import { HOVER_HEIGHT } from "../enemies.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import { creatureMotionAt, DEATH_FALL_TICKS, type MotionProgress } from "./motion.ts";
import { COMMON_CREATURE_RULES } from "../../../../shared/content/enemy-rules.ts";

/** Three pairs of full-sized wings would hide the fight under them. */
const SIZES: Partial<Record<string, number>> = { werewolf: 1, assassin: 1, griffin: 0.82 };
const BLEND_SECONDS = 0.15;
/** In metres a second. */
const FALLING_SPEED = 5;

/** It materialises as it arrives, and dissolves as it leaves or dies. */
function dissolveOf({ action: { kind, startTick } }: CreatureFrame, tick: number): number {
  const age = tick - startTick;
  if (kind === "arrive") return inverseLerp(age, COMMON_CREATURE_RULES.arrivalTicks * 0.6, 0);
  if (kind === "vanish") return inverseLerp(age, 0, COMMON_CREATURE_RULES.fadeTicks * 0.6);
  return kind === "dead"
    ? inverseLerp(age, DEATH_FALL_TICKS * 0.7, COMMON_CREATURE_RULES.fadeTicks * 0.9)
    : 0;
}

/** Animates one summoned creature, and holds its state between frames. */
export class CreatureActor {
  readonly flash = new HitFlash();
  private readonly gait: GaitTracker;
  private readonly bar: HealthBar;
  private yaw: number;
  private altitude = 0;
  private last: MotionProgress | undefined;
  private fading: MotionState["fading"];

  constructor(
    creature: CreatureFrame,
    private readonly batch: CreatureBatch,
    private readonly effects: VisualEffects,
  ) {
    this.gait = new GaitTracker(batch.creature.stride);
    this.bar = new HealthBar(effects);
    this.yaw = headingToYaw(creature.facing);
  }

  draw(creature: CreatureFrame, context: RaidRenderContext): void {
    const { frame, clock, deltaSeconds } = context;
    const dissolve = dissolveOf(creature, frame.tick);
    if (dissolve === 1) return;
    const { x, z } = toScenePoint(creature);
    const isAlive = creature.health > 0;
    this.gait.track(x, z, deltaSeconds);
    this.yaw = lerpAngle(this.yaw, headingToYaw(creature.facing), dampFactor(14, deltaSeconds));
    this.altitude = isAlive
      ? HOVER_HEIGHT * easeInOut(creature.altitude)
      : Math.max(0, this.altitude - FALLING_SPEED * deltaSeconds);

    const flinch = this.flash.advance(deltaSeconds);
    const size = SIZES[creature.species] ?? 1;
    this.batch.show(
      this.motionStateOf(
        creatureMotionAt(creature, frame.tick, this.gait),
        clock + creature.id,
        deltaSeconds,
      ),
      { x, y: this.altitude, z, yaw: this.yaw, scale: size * (1 + 0.06 * flinch) },
      { flash: flinch * this.effects.flashScale, shine: isAlive ? 1 : 0.2, dissolve },
    );
    this.drawGround(creature, 1 - dissolve, context);
    if (!isAlive || dissolve > 0 || frame.stage !== "fighting" || context.hidesMarkers) return;
    const top = toScenePoint(creature, this.batch.creature.height * size + 0.5 + this.altitude);
    this.bar.draw(top, creature.health / creature.maxHealth, 30, BLOOD_RED, deltaSeconds);
  }

  /** A motion that is cut short fades into the next. */
  private motionStateOf(step: MotionProgress, clock: number, deltaSeconds: number): MotionState {
    const { last } = this;
    this.last = step;
    // An attack starts where its wind-up ends, and must not be softened.
    if (last && last.motion !== step.motion && step.motion !== "attack") this.fading = { ...last, weight: 1 };
    if (this.fading) this.fading.weight -= deltaSeconds / BLEND_SECONDS;
    return this.fading && this.fading.weight > 0
      ? { ...step, clock, fading: this.fading }
      : { ...step, clock };
  }

  /** The moon's shadow falls to one side. This one lies straight below, to say where a flyer is. */
  private drawGround(
    creature: CreatureFrame,
    membership: number,
    { frame, deltaSeconds }: RaidRenderContext,
  ): void {
    const { circles, particles } = this.effects;
    const [feet, radius] = [toScenePoint(creature, 0.1), toMetres(creature.radius)];
    const lift = this.altitude / HOVER_HEIGHT;
    circles.add(feet, { radius: radius * 2, colour: NIGHT_BLUE, opacity: (0.6 + 0.3 * lift) * membership });
    circles.add(feet, {
      radius: radius * 1.2,
      band: 0.06,
      dashes: 10,
      colour: SNOW_COLOUR,
      opacity: 0.6 * lift * membership,
    });
    particles.emit(PARTICLE_PRESETS.footfall, feet, 8 * lift * deltaSeconds, radius * 1.5);
    if (lift === 0 && this.gait.stepped) particles.emit(PARTICLE_PRESETS.footfall, feet, 2, 0.3);
    if (creature.action.kind === "lunge" && isTravelling(creature.action, frame.tick))
      particles.emit(PARTICLE_PRESETS.shade, toScenePoint(creature, 0.9), 70 * deltaSeconds, 0.4);
  }
}
