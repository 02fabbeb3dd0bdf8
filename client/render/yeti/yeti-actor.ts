import { Vector3 } from "three";
import { YETI } from "../../../shared/content/yeti.ts";
import { travelProgress } from "../../../shared/raid/action.ts";
import { CHEST_DROP_TICKS, type YetiFrame } from "../../../shared/view/frame.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { HealthBar } from "../effects/health-bar.ts";
import { HitFlash } from "../effects/hit-flash.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { attach, Biped, BONE } from "../kit/biped.ts";
import { Gait } from "../kit/gait.ts";
import { LAYER } from "../kit/layers.ts";
import { arc, catchUp, mix, ramp, TAU, toMetres, toYaw, turnTowards } from "../kit/maths.ts";
import { blend, BLOOD, DANGER, FROST, NIGHT, WHITE } from "../kit/palette.ts";
import { Poser } from "../kit/pose.ts";
import { Troupe } from "../kit/troupe.ts";
import { above, isRaging, type Moment } from "../raid/moment.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import type { Stage } from "../stage/stage.ts";
import { YETI_REST } from "./yeti-gestures.ts";
import { EYE_LINE, EYE_SPACING, JAW_HINGE } from "./yeti-head.ts";
import { YETI_BONE, YETI_BONES, YETI_BUILD, YETI_SCALE, yetiModel } from "./yeti-model.ts";
import { breathAt, ROAR_DELAY_TICKS, YETI_MOTIONS } from "./yeti-motions.ts";
import { EYE_GLOW } from "./yeti-paints.ts";

const LEAP_HEIGHT = 2.8;

const altitudeOf = ({ action }: YetiFrame, tick: number): number =>
  action.kind === "leap" ? LEAP_HEIGHT * arc(travelProgress(action, tick) ?? 0) : 0;

/** The Yeti on stage: its body, and the breath, glow and snow that go with what it is doing. */
export class YetiActor {
  readonly flash = new HitFlash();
  private readonly troupe: Troupe;
  private readonly rig = new Biped(YETI_BUILD, YETI_BONES);
  private readonly poser = new Poser(YETI_REST);
  private readonly gait = new Gait(3.2);
  private readonly bar: HealthBar;
  private readonly spot = new Vector3();
  private yaw = 0;
  private rage = 0;
  private lastTick = 0;

  constructor(
    stage: Stage,
    private readonly effects: Effects,
    private readonly camera: CameraRig,
  ) {
    this.troupe = stage.mount(
      new Troupe(yetiModel(), { bones: YETI_BONES, capacity: 1, layer: LAYER.giants, style: "solid" }),
    );
    this.bar = new HealthBar(effects);
  }

  draw(moment: Moment): void {
    const { frame, deltaSeconds, jumped } = moment;
    const { yeti, tick } = frame;
    const dead = yeti.action.kind === "dead";
    const dissolve = dead ? ramp(tick - yeti.action.startTick, 10, CHEST_DROP_TICKS) : 0;
    if (dissolve === 1) return;

    this.rage = mix(this.rage, Number(isRaging(frame)), jumped ? 1 : catchUp(2, deltaSeconds));
    const flinch = this.flash.advance(deltaSeconds);
    this.pose(moment, flinch);
    const flash = flinch * this.effects.brilliance;
    this.troupe.add(this.rig.bones, {
      dye: blend(FROST, DANGER, this.rage),
      shine: 1 + 0.3 * this.rage,
      flash,
      dissolve,
    });

    if (dead) {
      this.effects.particles.emit(SPRAYS.spirit, above(yeti, 5 * (1 - dissolve)), 130 * deltaSeconds, 2);
      this.effects.sprites.glow(above(yeti, 2.5), 11, FROST, 0.6 * arc(dissolve));
    } else {
      this.drawGlows(moment);
      this.stirSnow(moment);
    }
    if (frame.stage === "fighting" && !moment.cinematic) {
      const top = above(yeti, toMetres(YETI.height) + 0.9 + altitudeOf(yeti, tick));
      this.bar.draw(top, yeti.health / yeti.maxHealth, 70, BLOOD, deltaSeconds);
    }
    this.lastTick = tick;
  }

  private pose({ frame: { yeti, tick }, deltaSeconds, jumped }: Moment, flinch: number): void {
    const { poser, rig } = this;
    const { x, z } = above(yeti);
    if (jumped) poser.cut();
    this.gait.track(x, z, deltaSeconds);
    this.yaw = turnTowards(this.yaw, toYaw(yeti.facing), jumped ? 1 : catchUp(10, deltaSeconds));

    poser.begin();
    YETI_MOTIONS[yeti.action.kind](poser, yeti.action, tick, this.gait);
    poser.nudge("chest", -0.05 * flinch, 0, 0.02 * flinch);
    poser.finish(`${yeti.action.kind} ${yeti.action.startTick}`, 8, deltaSeconds);

    const [jaw, eyes] = poser.shown.face;

    rig.pose(poser.shown);
    attach(rig.bone(YETI_BONE.jaw), rig.bone(BONE.head), JAW_HINGE, [jaw, 0, 0]);
    attach(rig.bone(YETI_BONE.eyes), rig.bone(BONE.head), EYE_LINE).scale(this.spot.set(1, eyes, 1));
    rig.stand(x, altitudeOf(yeti, tick), z, this.yaw, YETI_SCALE);
  }

  /** A point of the body, in the world. It holds until the next call. */
  private on(bone: number, x: number, y: number, z: number): Vector3 {
    return this.spot.set(x, y, z).applyMatrix4(this.rig.bone(bone));
  }

  private drawGlows({ frame: { yeti }, clock, deltaSeconds }: Moment): void {
    const { sprites, circles, particles } = this.effects;
    const [, eyes, magic] = this.poser.shown.face;
    const sorcery = yeti.action.kind === "shards" ? FROST : DANGER;
    for (const side of [0, 1]) {
      const eye = this.on(YETI_BONE.eyes, EYE_SPACING * (1 - 2 * side), 0, 0);
      sprites.glow(eye, 0.8 + 0.4 * this.rage, EYE_GLOW, 0.25 + 0.45 * eyes);
      const fist = this.on(BONE.forearm + side, 0, -2, 0);
      const width = 2.8 + 0.3 * Math.sin(clock * 9);
      if (magic > 0)
        sprites.add(fist, { cell: CELL.glow, width, colour: sorcery, opacity: magic, light: 0.3 });
      particles.emit(
        sorcery === FROST ? SPRAYS.sparkle : SPRAYS.fury,
        fist,
        (sorcery === FROST ? 8 : 24) * magic * deltaSeconds,
        0.5,
      );
    }
    const spine = this.on(BONE.chest, 0, 3.2, -1.2);
    sprites.glow(spine, 4, blend(FROST, DANGER, this.rage), 0.2 + 0.3 * this.rage);
    particles.emit(SPRAYS.fury, spine, 22 * this.rage * deltaSeconds, 1.3);
    circles.add(above(yeti), { radius: 3.2, colour: NIGHT, opacity: 0.55 });

    if (yeti.action.kind === "call") this.drawHowl(clock);
    if (yeti.action.kind !== "stagger") return;
    for (let star = 0; star < 5; star++) {
      const angle = clock * 3 + (star * TAU) / 5;
      const at = this.on(BONE.head, 1.3 * Math.cos(angle), 1.5, 0.4 + 1.3 * Math.sin(angle));
      sprites.add(at, { cell: CELL.star, width: 0.9, colour: EYE_GLOW, turn: angle });
    }
  }

  /** Rings of sound spread from its mouth, for as long as that is wide open. */
  private drawHowl(clock: number): void {
    const loudness = ramp(this.poser.shown.face[0], 0.6, 0.95);
    for (const ring of [0, 1 / 3, 2 / 3]) {
      const life = (clock * 1.6 + ring) % 1;
      const opacity = 0.6 * loudness * (1 - life);
      this.effects.sprites.add(this.on(BONE.head, 0, 0, 1.6), {
        cell: CELL.bubble,
        width: 1 + 8 * life,
        colour: FROST,
        opacity,
        light: 0.6,
      });
    }
  }

  private stirSnow({ frame: { yeti, tick }, deltaSeconds, jumped }: Moment): void {
    const { particles } = this.effects;
    const { action } = yeti;
    const passed = (when: number) => !jumped && this.lastTick < when && when <= tick;
    const exhaling = this.poser.shown.face[0] > 0.5 || breathAt(tick + 30) < -0.3;
    if (exhaling) particles.emit(SPRAYS.breath, this.on(BONE.head, 0, -0.4, 1.6), 9 * deltaSeconds);

    if (action.kind === "chase" && this.gait.stepped) {
      const foot = this.on(BONE.foot + Number(Math.sin(this.gait.phase) < 0), 0, 0, 0.3);
      particles.emit(SPRAYS.footfall, foot, 7, 0.8);
      this.camera.shake(0.025);
    } else if (action.kind === "roar" && passed(action.startTick + ROAR_DELAY_TICKS)) {
      this.effects.shockwave(above(yeti), 12, WHITE, 1);
      particles.emit(SPRAYS.powder, above(yeti, 0.3), 24, 3);
      particles.emit(SPRAYS.tufts, above(yeti, 4), 30, 2);
      this.camera.shake(0.3);
    } else if (action.kind === "call" && passed(action.strikeTick)) {
      this.effects.shockwave(above(yeti), 12, FROST, 0.8);
      this.camera.shake(0.2);
    } else if (action.kind === "leap" && passed(action.strikeTick - YETI.leapAirTicks)) {
      particles.emit(SPRAYS.powder, above(yeti, 0.3), 12, 1.5);
    } else if (action.kind === "charge" && tick > action.strikeTick && tick < action.settleTick + 5) {
      particles.emit(SPRAYS.powder, above(yeti, 0.3), 40 * deltaSeconds, 1.6);
      particles.emit(SPRAYS.ice, above(yeti, 0.3), 40 * deltaSeconds, 1.6);
      this.camera.shake(0.08);
    }
  }
}
