import { Vector3 } from "three";
import { travelProgress } from "../../../shared/raid/enemy-action.ts";
import { CHEST_DROP_TICKS, type BossFrame } from "../../../shared/view/raid-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { HealthBar } from "../effects/health-bar.ts";
import { HitFlash } from "../effects/hit-flash.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { attachBone, BIPED_BONE, BipedRig } from "../primitives/biped.ts";
import { GaitTracker } from "../primitives/gait.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import {
  dampFactor,
  headingToYaw,
  inverseLerp,
  lerp,
  lerpAngle,
  parabola,
  TAU,
} from "../primitives/maths.ts";
import { BLOOD_RED, DANGER_RED, FROST_BLUE, lerpColour, NIGHT_BLUE, WHITE } from "../primitives/palette.ts";
import { PoseBlender } from "../primitives/pose.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { isBossEnraged, toScenePoint, type RaidRenderContext } from "../raid/render-context.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import type { RenderStage } from "../stage/stage.ts";
import { EYE_SPACING, EYES_OFFSET, JAW_OFFSET } from "./yeti-head.ts";
import { YETI_BONE, YETI_BONE_COUNT, YETI_PROPORTIONS, YETI_SCALE, yetiModel } from "./yeti-model.ts";
import { breathCycleAt, ROAR_DELAY_TICKS, YETI_MOTIONS } from "./yeti-motions.ts";
import { EYE_GLOW_COLOUR } from "./yeti-paints.ts";
import { YETI_REST_POSE } from "./yeti-poses.ts";

const LEAP_HEIGHT = 2.8;

const altitudeOf = ({ action }: BossFrame, tick: number): number =>
  action.kind === "leap" ? LEAP_HEIGHT * parabola(travelProgress(action, tick) ?? 0) : 0;

/** Animates and draws the Yeti, with the breath, glow and snow that go with its action. */
export class YetiActor {
  readonly flash = new HitFlash();
  private readonly batch: InstancedRig;
  private readonly rig = new BipedRig(YETI_PROPORTIONS, YETI_BONE_COUNT);
  private readonly blender = new PoseBlender(YETI_REST_POSE);
  private readonly gait = new GaitTracker(3.2);
  private readonly bar: HealthBar;
  private readonly spot = new Vector3();
  private yaw = 0;
  private rage = 0;
  private lastTick = 0;

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
  ) {
    this.batch = stage.mount(
      new InstancedRig(yetiModel(), {
        bones: YETI_BONE_COUNT,
        capacity: 1,
        layer: RENDER_ORDER.giants,
        style: "solid",
      }),
    );
    this.bar = new HealthBar(effects);
  }

  draw(context: RaidRenderContext): void {
    const { frame, deltaSeconds, jumped } = context;
    const { boss, tick } = frame;
    const dead = boss.action.kind === "dead";
    const dissolve = dead ? inverseLerp(tick - boss.action.startTick, 10, CHEST_DROP_TICKS) : 0;
    if (dissolve === 1) return;

    this.rage = lerp(this.rage, Number(isBossEnraged(frame)), jumped ? 1 : dampFactor(2, deltaSeconds));
    const flinch = this.flash.advance(deltaSeconds);
    this.pose(context, flinch);
    const flash = flinch * this.effects.flashScale;
    this.batch.add(this.rig.bones, {
      dye: lerpColour(FROST_BLUE, DANGER_RED, this.rage),
      shine: 1 + 0.3 * this.rage,
      flash,
      dissolve,
    });

    if (dead) {
      this.effects.particles.emit(
        PARTICLE_PRESETS.spirit,
        toScenePoint(boss, 5 * (1 - dissolve)),
        130 * deltaSeconds,
        2,
      );
      this.effects.sprites.glow(toScenePoint(boss, 2.5), 11, FROST_BLUE, 0.6 * parabola(dissolve));
    } else {
      this.drawGlows(context);
      this.stirSnow(context);
    }
    if (frame.stage === "fighting" && !context.hidesMarkers) {
      const top = toScenePoint(boss, frame.encounter.boss.height + 0.9 + altitudeOf(boss, tick));
      this.bar.draw(top, boss.health / boss.maxHealth, 70, BLOOD_RED, deltaSeconds);
    }
    this.lastTick = tick;
  }

  private pose({ frame: { boss, tick }, deltaSeconds, jumped }: RaidRenderContext, flinch: number): void {
    const { blender, rig } = this;
    const { x, z } = toScenePoint(boss);
    if (jumped) blender.cut();
    this.gait.track(x, z, deltaSeconds);
    this.yaw = lerpAngle(this.yaw, headingToYaw(boss.facing), jumped ? 1 : dampFactor(10, deltaSeconds));

    blender.begin();
    (YETI_MOTIONS[boss.action.kind] ?? YETI_MOTIONS.spell)?.(blender, boss.action, tick, this.gait);
    blender.offset("chest", -0.05 * flinch, 0, 0.02 * flinch);
    blender.finish(`${boss.action.kind} ${boss.action.startTick}`, 8, deltaSeconds);

    const [jaw, eyes] = blender.result.face;

    rig.pose(blender.result);
    attachBone(rig.bone(YETI_BONE.jaw), rig.bone(BIPED_BONE.head), JAW_OFFSET, [jaw, 0, 0]);
    attachBone(rig.bone(YETI_BONE.eyes), rig.bone(BIPED_BONE.head), EYES_OFFSET).scale(
      this.spot.set(1, eyes, 1),
    );
    rig.stand(x, altitudeOf(boss, tick), z, this.yaw, YETI_SCALE);
  }

  /** A point of the body, in world space. It is valid until the next call. */
  private on(bone: number, x: number, y: number, z: number): Vector3 {
    return this.spot.set(x, y, z).applyMatrix4(this.rig.bone(bone));
  }

  private drawGlows({ frame: { boss }, clock, deltaSeconds }: RaidRenderContext): void {
    const { sprites, circles, particles } = this.effects;
    const [, eyes, magic] = this.blender.result.face;
    const sorcery = boss.action.kind === "shards" ? FROST_BLUE : DANGER_RED;
    for (const side of [0, 1]) {
      const eye = this.on(YETI_BONE.eyes, EYE_SPACING * (1 - 2 * side), 0, 0);
      sprites.glow(eye, 0.8 + 0.4 * this.rage, EYE_GLOW_COLOUR, 0.25 + 0.45 * eyes);
      const fist = this.on(BIPED_BONE.forearm + side, 0, -2, 0);
      const width = 2.8 + 0.3 * Math.sin(clock * 9);
      if (magic > 0)
        sprites.add(fist, { cell: ATLAS_CELL.glow, width, colour: sorcery, opacity: magic, light: 0.3 });
      particles.emit(
        sorcery === FROST_BLUE ? PARTICLE_PRESETS.sparkle : PARTICLE_PRESETS.fury,
        fist,
        (sorcery === FROST_BLUE ? 8 : 24) * magic * deltaSeconds,
        0.5,
      );
    }
    const spine = this.on(BIPED_BONE.chest, 0, 3.2, -1.2);
    sprites.glow(spine, 4, lerpColour(FROST_BLUE, DANGER_RED, this.rage), 0.2 + 0.3 * this.rage);
    particles.emit(PARTICLE_PRESETS.fury, spine, 22 * this.rage * deltaSeconds, 1.3);
    circles.add(toScenePoint(boss), { radius: 3.2, colour: NIGHT_BLUE, opacity: 0.55 });

    if (boss.action.kind === "call") this.drawHowl(clock);
    if (boss.action.kind !== "stagger") return;
    for (let star = 0; star < 5; star++) {
      const angle = clock * 3 + (star * TAU) / 5;
      const at = this.on(BIPED_BONE.head, 1.3 * Math.cos(angle), 1.5, 0.4 + 1.3 * Math.sin(angle));
      sprites.add(at, { cell: ATLAS_CELL.star, width: 0.9, colour: EYE_GLOW_COLOUR, turn: angle });
    }
  }

  /** Rings of sound spread from its mouth, for as long as that is wide open. */
  private drawHowl(clock: number): void {
    const loudness = inverseLerp(this.blender.result.face[0], 0.6, 0.95);
    for (const ring of [0, 1 / 3, 2 / 3]) {
      const life = (clock * 1.6 + ring) % 1;
      const opacity = 0.6 * loudness * (1 - life);
      this.effects.sprites.add(this.on(BIPED_BONE.head, 0, 0, 1.6), {
        cell: ATLAS_CELL.bubble,
        width: 1 + 8 * life,
        colour: FROST_BLUE,
        opacity,
        light: 0.6,
      });
    }
  }

  private stirSnow({ frame: { boss, tick }, deltaSeconds, jumped }: RaidRenderContext): void {
    const { particles } = this.effects;
    const { action } = boss;
    const passed = (when: number) => !jumped && this.lastTick < when && when <= tick;
    const exhaling = this.blender.result.face[0] > 0.5 || breathCycleAt(tick + 30) < -0.3;
    if (exhaling)
      particles.emit(PARTICLE_PRESETS.breath, this.on(BIPED_BONE.head, 0, -0.4, 1.6), 9 * deltaSeconds);

    if (action.kind === "chase" && this.gait.stepped) {
      const foot = this.on(BIPED_BONE.foot + Number(Math.sin(this.gait.phase) < 0), 0, 0, 0.3);
      particles.emit(PARTICLE_PRESETS.footfall, foot, 7, 0.8);
      this.camera.shake(0.025);
    } else if (action.kind === "roar" && passed(action.startTick + ROAR_DELAY_TICKS)) {
      this.effects.shockwave(toScenePoint(boss), 12, WHITE, 1);
      particles.emit(PARTICLE_PRESETS.powder, toScenePoint(boss, 0.3), 24, 3);
      particles.emit(PARTICLE_PRESETS.tufts, toScenePoint(boss, 4), 30, 2);
      this.camera.shake(0.3);
    } else if (action.kind === "call" && passed(action.strikeTick)) {
      this.effects.shockwave(toScenePoint(boss), 12, FROST_BLUE, 0.8);
      this.camera.shake(0.2);
    } else if (action.kind === "leap" && passed(action.departTick)) {
      particles.emit(PARTICLE_PRESETS.powder, toScenePoint(boss, 0.3), 12, 1.5);
    } else if (action.kind === "charge" && tick > action.strikeTick && tick < action.settleTick + 5) {
      particles.emit(PARTICLE_PRESETS.powder, toScenePoint(boss, 0.3), 40 * deltaSeconds, 1.6);
      particles.emit(PARTICLE_PRESETS.ice, toScenePoint(boss, 0.3), 40 * deltaSeconds, 1.6);
      this.camera.shake(0.08);
    }
  }
}
