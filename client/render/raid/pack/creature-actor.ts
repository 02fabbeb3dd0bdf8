import { CREATURE } from "../../../../shared/content/creatures.ts";
import { isTravelling } from "../../../../shared/raid/action.ts";
import { bodyRadiusOf } from "../../../../shared/raid/aim.ts";
import type { CreatureFrame } from "../../../../shared/view/frame.ts";
import type { Act } from "../../creatures/creature.ts";
import type { Herd } from "../../creatures/herd.ts";
import type { Effects } from "../../effects/effects.ts";
import { HealthBar } from "../../effects/health-bar.ts";
import { HitFlash } from "../../effects/hit-flash.ts";
import { SPRAYS } from "../../effects/sprays.ts";
import { Gait } from "../../kit/gait.ts";
import { catchUp, easeInOut, ramp, toMetres, toYaw, turnTowards } from "../../kit/maths.ts";
import { BLOOD, NIGHT, SNOW } from "../../kit/palette.ts";
import { HOVER_HEIGHT } from "../enemies.ts";
import { above, type Moment } from "../moment.ts";
import { FALL_TICKS, stepOf, type Step } from "./acts.ts";

/** Three pairs of full-sized wings would hide the fight under them. */
const SIZES = { werewolf: 1, assassin: 1, griffin: 0.82 };
const BLEND_SECONDS = 0.15;
/** In metres a second. */
const FALLING_SPEED = 5;

/** It gathers out of the snow as it arrives, and crumbles back into it. */
function dissolveOf({ action: { kind, startTick } }: CreatureFrame, tick: number): number {
  const age = tick - startTick;
  if (kind === "arrive") return ramp(age, CREATURE.arrivalTicks * 0.6, 0);
  if (kind === "vanish") return ramp(age, 0, CREATURE.fadeTicks * 0.6);
  return kind === "dead" ? ramp(age, FALL_TICKS * 0.7, CREATURE.fadeTicks * 0.9) : 0;
}

/** One called creature, and what it remembers between frames. */
export class CreatureActor {
  readonly flash = new HitFlash();
  private readonly gait: Gait;
  private readonly bar: HealthBar;
  private yaw: number;
  private altitude = 0;
  private last: Step | undefined;
  private fading: Act["fading"];

  constructor(
    creature: CreatureFrame,
    private readonly herd: Herd,
    private readonly effects: Effects,
  ) {
    this.gait = new Gait(herd.creature.stride);
    this.bar = new HealthBar(effects);
    this.yaw = toYaw(creature.facing);
  }

  draw(creature: CreatureFrame, moment: Moment): void {
    const { frame, clock, deltaSeconds } = moment;
    const dissolve = dissolveOf(creature, frame.tick);
    if (dissolve === 1) return;
    const { x, z } = above(creature);
    const isAlive = creature.health > 0;
    this.gait.track(x, z, deltaSeconds);
    this.yaw = turnTowards(this.yaw, toYaw(creature.facing), catchUp(14, deltaSeconds));
    this.altitude = isAlive
      ? HOVER_HEIGHT * easeInOut(creature.altitude)
      : Math.max(0, this.altitude - FALLING_SPEED * deltaSeconds);

    const flinch = this.flash.advance(deltaSeconds);
    const size = SIZES[creature.species];
    this.herd.show(
      this.actOf(stepOf(creature, frame.tick, this.gait), clock + creature.id, deltaSeconds),
      { x, y: this.altitude, z, yaw: this.yaw, scale: size * (1 + 0.06 * flinch) },
      { flash: flinch * this.effects.brilliance, shine: isAlive ? 1 : 0.2, dissolve },
    );
    this.drawGround(creature, 1 - dissolve, moment);
    if (!isAlive || dissolve > 0 || frame.stage !== "fighting" || moment.cinematic) return;
    const top = above(creature, this.herd.creature.height * size + 0.5 + this.altitude);
    this.bar.draw(top, creature.health / creature.maxHealth, 30, BLOOD, deltaSeconds);
  }

  /** A motion that is cut short fades into the next. */
  private actOf(step: Step, clock: number, deltaSeconds: number): Act {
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
  private drawGround(creature: CreatureFrame, membership: number, { frame, deltaSeconds }: Moment): void {
    const { circles, particles } = this.effects;
    const [feet, radius] = [above(creature, 0.1), toMetres(bodyRadiusOf(creature))];
    const lift = this.altitude / HOVER_HEIGHT;
    circles.add(feet, { radius: radius * 2, colour: NIGHT, opacity: (0.6 + 0.3 * lift) * membership });
    circles.add(feet, {
      radius: radius * 1.2,
      band: 0.06,
      dashes: 10,
      colour: SNOW,
      opacity: 0.6 * lift * membership,
    });
    particles.emit(SPRAYS.footfall, feet, 8 * lift * deltaSeconds, radius * 1.5);
    if (lift === 0 && this.gait.stepped) particles.emit(SPRAYS.footfall, feet, 2, 0.3);
    if (creature.action.kind === "lunge" && isTravelling(creature.action, frame.tick))
      particles.emit(SPRAYS.shade, above(creature, 0.9), 70 * deltaSeconds, 0.4);
  }
}
