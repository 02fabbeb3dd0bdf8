import type { Pose } from "../../../../shared/content/bosses/types.ts";
import { moveAlong } from "../../../../shared/math/geometry.ts";
import { isLeap } from "../../../../shared/raid/enemy-action.ts";
import { bossTakesFrom } from "../../../../shared/raid/ground.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { dampFactor, inverseLerp, lerp, parabola, TAU, toMetres } from "../../primitives/maths.ts";
import { GOLD, hexToRgb, WHITE } from "../../primitives/palette.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import { ELEMENT_LOOKS } from "../attacks/elements.ts";
import { ROAR_DELAY_TICKS } from "../enemy-act.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import type { BodyParts, BodyTraits, BossState } from "./boss-body.ts";

export const SHELL_COLOUR = hexToRgb("#a9c8ff");
/** The sizes here are for a boss this tall, in metres. */
const USUAL_HEIGHT = 5.4;
/** In these, the attack's element gathers in its hands. */
const HANDED_POSES: readonly string[] = ["cast", "raise", "point", "slam", "guard"] satisfies Pose[];

/** The light, breath and dust that go with what a boss is doing, and what shows that it is guarded or open. */
export class BossEffects {
  private lastTick = 0;
  private shell = 0;

  constructor(
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
  ) {}

  draw(state: BossState, parts: BodyParts, { isStaged }: BodyTraits, context: RaidRenderContext): void {
    const { sprites, particles } = this.effects;
    const { act, place, height, rage, dissolve } = state;
    const { deltaSeconds } = context;
    const size = height / USUAL_HEIGHT;
    if (isStaged && (act.kind === "dead" || act.kind === "sleep")) return;
    if (act.kind === "dead") {
      const spirit = { ...PARTICLE_PRESETS.spirit, colour: parts.dye };
      particles.emit(spirit, { ...place, y: 5 * size * (1 - dissolve) }, 130 * deltaSeconds, 2 * size);
      sprites.glow({ ...place, y: 2.5 * size }, 11 * size, parts.dye, 0.6 * parabola(dissolve));
    } else {
      sprites.glow(parts.back, 4 * size, parts.dye, 0.2 + 0.3 * rage);
      particles.emit(PARTICLE_PRESETS.fury, parts.back, 22 * rage * deltaSeconds, 1.3 * size);
      this.drawAct(state, parts, size, context);
      this.stirGround(state, parts, context);
      this.drawDefences(state, context);
    }
    this.lastTick = context.frame.tick;
  }

  private drawAct(
    { act, place }: BossState,
    { hands, mouth, crown }: BodyParts,
    size: number,
    { frame: { tick }, clock, deltaSeconds }: RaidRenderContext,
  ): void {
    const { sprites, particles } = this.effects;
    const { kind, startTick, strikeTick, settleTick, endTick } = act;
    const { colour, mote, jet } = ELEMENT_LOOKS[act.element];
    const gathered = inverseLerp(tick, startTick, lerp(startTick, strikeTick, 0.6));
    const charge = gathered * inverseLerp(tick, strikeTick + 3, strikeTick - 3);

    if (HANDED_POSES.includes(kind) && act.element !== "none" && charge > 0)
      for (const hand of hands) {
        const width = size * (2.8 + 0.3 * Math.sin(clock * 9));
        sprites.add(hand, { cell: ATLAS_CELL.glow, width, colour, opacity: charge, light: 0.3 });
        particles.emit(mote, hand, 16 * charge * deltaSeconds, 0.5 * size);
      }

    if (kind === "breathe" || kind === "guard") {
      // It draws the air in.
      sprites.glow(mouth, 3.5 * size * charge, colour, charge);
      for (let wisp = 0; wisp < 9 && charge > 0; wisp++) {
        const life = (clock * 1.1 + wisp * 0.37) % 1;
        const away = 4 * size * (1 - life * life);
        const [right, up] = [away * Math.cos(wisp * 2.4), away * Math.sin(wisp * 2.4)];
        const streak = { cell: ATLAS_CELL.star, width: 1.6 * size, height: 0.35 * size, turn: wisp * 2.4 };
        sprites.add(mouth, { ...streak, colour, opacity: charge * parabola(life), light: 0.5, right, up });
      }
    }
    const exhaled =
      inverseLerp(tick, strikeTick - 2, strikeTick) * inverseLerp(tick, settleTick + 16, settleTick + 8);
    for (let puff = 0; kind === "breathe" && exhaled > 0 && puff < 10; puff++) {
      const life = (clock * 2.6 + puff / 10) % 1;
      const [yaw, away] = [place.yaw + 0.22 * Math.sin(puff * 2.4), 4.5 * size * life];
      const at = {
        x: mouth.x + Math.sin(yaw) * away,
        y: mouth.y * (1 - 0.7 * life),
        z: mouth.z + Math.cos(yaw) * away,
      };
      sprites.add(at, { ...jet, width: size * (0.8 + 2 * life), opacity: exhaled * (1 - life * life) });
    }

    const loudness =
      inverseLerp(tick, startTick + 6, startTick + 14) * inverseLerp(tick, strikeTick + 20, strikeTick + 8);
    for (let ring = 0; kind === "howl" && ring < 3; ring++) {
      const life = (clock * 1.6 + ring / 3) % 1;
      const [width, opacity] = [size * (1 + 8 * life), 0.6 * loudness * (1 - life)];
      sprites.add(mouth, { cell: ATLAS_CELL.bubble, width, colour, opacity, light: 0.6 });
    }

    if (kind !== "stagger") return;
    const left = inverseLerp(tick, endTick, startTick);
    for (let star = 0; star < 5; star++) {
      const [angle, radius] = [clock * 3 + (star * TAU) / 5, 1.5 * size];
      const at = { x: crown.x + radius * Math.cos(angle), y: crown.y, z: crown.z + radius * Math.sin(angle) };
      sprites.add(at, { cell: ATLAS_CELL.star, width: 1.3 * size, colour: GOLD, turn: angle });
    }
    // It takes more for as long as this dial lasts.
    const dial = { radius: 3.3 * size, colour: GOLD };
    this.effects.circles.add(place, { ...dial, band: 1.2, feather: 1, opacity: 0.45 });
    this.effects.circles.add(place, { ...dial, band: 0.22, sweep: left, opacity: 1 });
  }

  private stirGround(
    { act, place, height }: BossState,
    { footfall }: BodyParts,
    { frame: { boss, tick }, deltaSeconds, jumped }: RaidRenderContext,
  ): void {
    const { effects, camera } = this;
    const { particles } = effects;
    const [feet, radius] = [{ ...place, y: 0.3 }, toMetres(boss.radius)];
    const { cloud, debris } = ELEMENT_LOOKS[act.element];
    const passed = (when: number) => !jumped && this.lastTick < when && when <= tick;
    if (act.kind === "chase" && footfall) {
      particles.emit(PARTICLE_PRESETS.footfall, footfall, 7, 0.4 * radius);
      camera.shake(0.025);
    } else if (act.kind === "roar" && passed(act.startTick + ROAR_DELAY_TICKS)) {
      effects.shockwave(feet, 12, WHITE, 1);
      particles.emit(cloud, feet, 24, 1.5 * radius);
      particles.emit(debris, { ...place, y: 0.75 * height }, 30, radius);
      camera.shake(0.3);
    } else if (
      isLeap(act) ? passed(act.departTick) : act.kind === "slam" && place.y === 0 && passed(act.strikeTick)
    ) {
      particles.emit(cloud, feet, 12, 0.75 * radius);
    } else if (!isLeap(act) && act.departTick > 0 && tick > act.departTick && tick < act.arrivalTick + 5) {
      for (const preset of [cloud, debris]) particles.emit(preset, feet, 40 * deltaSeconds, 0.8 * radius);
      camera.shake(0.08);
    }
  }

  /** A shell while it takes less from where the viewer stands, and a light on each side where it takes more. */
  private drawDefences(
    { place, height }: BossState,
    { frame, own, clock, deltaSeconds, jumped }: RaidRenderContext,
  ): void {
    const { sprites, circles } = this.effects;
    const { boss, tick, encounter } = frame;
    const radius = toMetres(boss.radius);
    const takes = bossTakesFrom(frame, own ?? moveAlong(boss, boss.facing, boss.radius));
    const wanted = takes < 100 ? 1 - takes / 200 : 0;
    const shell = (this.shell = lerp(this.shell, wanted, jumped ? 1 : dampFactor(8, deltaSeconds)));
    if (shell > 0.01) {
      const width = Math.max(1.45 * height, 3.4 * radius) * (0.8 + 0.2 * shell);
      const middle = { ...place, y: place.y + 0.5 * height };
      const paint = { colour: SHELL_COLOUR, opacity: shell };
      sprites.add(middle, { ...paint, cell: ATLAS_CELL.bubble, width, light: 0.3 });
      circles.add(place, { ...paint, radius: 1.5 * radius, band: 0.25, dashes: 12 });
      for (let plate = 0; plate < 6; plate++) {
        const angle = clock * 0.8 + (plate * TAU) / 6;
        const [x, z] = [place.x + 0.42 * width * Math.cos(angle), place.z + 0.42 * width * Math.sin(angle)];
        sprites.add({ x, y: middle.y, z }, { ...paint, cell: ATLAS_CELL.shield, width: 0.16 * width });
      }
    }
    for (const telegraph of frame.telegraphs) {
      const { bossTakes = 0, shape } = mechanicOf(encounter, telegraph);
      if (bossTakes <= 100 || tick > telegraph.blastTick) continue;
      const isOneSide = shape && (telegraph.shape === "cone" || telegraph.shape === "lane");
      const at = toScenePoint(moveAlong(boss, telegraph.heading, isOneSide ? boss.radius : 0), 0.45 * height);
      sprites.glow(at, 2.2 * radius, GOLD, 0.8);
      sprites.add(at, {
        cell: ATLAS_CELL.star,
        width: radius * (1 + 0.12 * Math.sin(clock * 5)),
        colour: GOLD,
      });
    }
  }
}
