import { COMMON_CREATURE_RULES } from "../../../../shared/content/enemy-rules.ts";
import { isLeap, isTravelling } from "../../../../shared/raid/enemy-action.ts";
import type { CreatureFrame } from "../../../../shared/view/raid-frame.ts";
import type { CreatureBatch } from "../../creatures/creature-batch.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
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
import { BLOOD_RED, NIGHT_BLUE, hexToRgb } from "../../primitives/palette.ts";
import { ELEMENT_LOOKS } from "../attacks/elements.ts";
import { HOVER_HEIGHT } from "../enemies.ts";
import { actOf, leapHeightAt, type EnemyAct } from "../enemy-act.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import { creatureMotionAt, DEATH_FALL_TICKS, MotionFader } from "./creature-motions.ts";

const ENEMY_PINK = hexToRgb("#ff9d94");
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
  private readonly fader = new MotionFader(BLEND_SECONDS);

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
    const act = actOf(frame, creature.action);
    const size = toMetres(creature.radius) / (this.batch.creature.radius ?? 1);
    // A flyer's dive comes down from where it hovers. Any other leap goes up first.
    const dives =
      creature.flying || frame.encounter.creatures?.[creature.species]?.dive === creature.action.kind;
    this.gait.track(x / size, z / size, deltaSeconds);
    this.yaw = lerpAngle(this.yaw, headingToYaw(creature.facing), dampFactor(14, deltaSeconds));
    this.altitude = isAlive
      ? HOVER_HEIGHT * (dives ? easeInOut(creature.altitude) : leapHeightAt(act, frame.tick))
      : Math.max(0, this.altitude - FALLING_SPEED * deltaSeconds);

    const flinch = this.flash.advance(deltaSeconds);
    const motion = creatureMotionAt(act, frame.tick, this.gait, dives, creature.species);
    this.batch.show(
      this.fader.next(motion, clock + creature.id, context),
      { x, y: this.altitude, z, yaw: this.yaw, scale: size * (1 + 0.06 * flinch) },
      { flash: flinch * this.effects.flashScale, shine: isAlive ? 1 : 0.2, dissolve },
    );
    this.drawGround(creature, act, 1 - dissolve, context);
    if (!isAlive || dissolve > 0 || frame.stage !== "fighting" || context.hidesMarkers) return;
    const top = toScenePoint(creature, this.batch.creature.height * size + 0.5 + this.altitude);
    this.bar.draw(top, creature.health / creature.maxHealth, 30, BLOOD_RED, deltaSeconds);
    // Many are of a hero's size and build, and without colour their bars are alike.
    const { overlay, pixelScale } = this.effects;
    overlay.add(top, {
      cell: ATLAS_CELL.enemy,
      width: 20 * pixelScale,
      right: -22 * pixelScale,
      colour: ENEMY_PINK,
    });
  }

  /** A dark, toothed base, which no hero has. It lies straight below, so it also says where a flyer is. */
  private drawGround(
    creature: CreatureFrame,
    act: EnemyAct,
    solidity: number,
    { frame, deltaSeconds }: RaidRenderContext,
  ): void {
    const { circles, particles } = this.effects;
    const [feet, radius] = [toScenePoint(creature, 0.1), toMetres(creature.radius)];
    const lift = this.altitude / HOVER_HEIGHT;
    const base = radius + 0.35;
    circles.add(feet, { radius: base, band: base, colour: NIGHT_BLUE, opacity: 0.8 * solidity });
    circles.add(feet, {
      radius: base + 0.2,
      band: 0.22,
      dashes: 10,
      colour: NIGHT_BLUE,
      opacity: 0.8 * solidity,
    });
    circles.add(feet, {
      radius: base - 0.08,
      band: 0.07,
      colour: ENEMY_PINK,
      opacity: (0.5 + 0.4 * lift) * solidity,
    });
    particles.emit(PARTICLE_PRESETS.footfall, feet, 8 * lift * deltaSeconds, radius * 1.5);
    if (lift === 0 && this.gait.stepped) particles.emit(PARTICLE_PRESETS.footfall, feet, 2, 0.3);
    if (!isLeap(act) && isTravelling(act, frame.tick))
      particles.emit(ELEMENT_LOOKS[act.element].cloud, toScenePoint(creature, 0.9), 70 * deltaSeconds, 0.4);
  }
}
