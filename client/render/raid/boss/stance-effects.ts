import { Matrix4, Vector3 } from "three";
import type { Element } from "../../../../shared/content/bosses/types.ts";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { isTravelling } from "../../../../shared/raid/enemy-action.ts";
import { addRock } from "../../creatures/shapes.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { addLoft } from "../../primitives/body-shapes.ts";
import { InstancedRig } from "../../primitives/instanced-rig.ts";
import { inverseLerp, lerp, parabola, pointOnCircle, TAU, toMetres } from "../../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../../primitives/model-builder.ts";
import { hexToRgb, lerpColour, NIGHT_BLUE, WHITE } from "../../primitives/palette.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import type { TubeSection } from "../../primitives/shapes.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { ELEMENT_LOOKS, elementLookOf, type ElementLook } from "../attacks/elements.ts";
import type { RaidRenderContext } from "../render-context.ts";
import type { BodyTraits, BossState } from "./boss-body.ts";
import { WINGBEAT_RATE } from "./stance-tracker.ts";

const BONE = { column: 0, whirlpool: 1, mound: 2 };
/** The others leave a mound. */
const FLUIDS: readonly Element[] = ["water", "blood", "storm", "shadow"];

/** Each has a radius of 1, and the column a height of 1. */
function stanceModel(): ModelBuilder {
  const model = new ModelBuilder(6);
  const body: FacePaint = { colour: hexToRgb("#8c8c8c"), tip: WHITE, dye: 1, glow: 0.6, grain: 0.15 };
  const crest: FacePaint = { colour: WHITE, trim: 1, glow: 0.8, grain: 0.1 };
  const spiral = (
    arm: number,
    turn: number,
    at: (along: number) => [radius: number, height: number, girth: number],
  ) =>
    Array.from({ length: 9 }, (_, step): TubeSection => {
      const [radius, height, girth] = at(step / 8);
      return [...pointOnCircle((arm * TAU) / 4 + (turn * step) / 8, radius, height), girth];
    });

  model.bone = BONE.column;
  const waist = (along: number) => 0.62 + 2 * (along - 0.6) ** 2;
  addLoft(model, 8, body, ...[0, 0.25, 0.5, 0.75, 1].map((y): TubeSection => [0, y, 0, waist(y)]));
  for (let arm = 0; arm < 4; arm++) {
    model.bone = BONE.column;
    addLoft(
      model,
      3,
      crest,
      ...spiral(arm, 4, (along) => [waist(along), along, 0.02 + 0.06 * parabola(along)]),
    );
    model.bone = BONE.whirlpool;
    addLoft(
      model,
      3,
      arm % 2 ? body : crest,
      ...spiral(arm, 4.2, (along) => [
        lerp(0.12, 1, along),
        0.06 * along,
        0.13 * parabola(0.05 + 0.95 * along ** 1.5),
      ]),
    );
  }
  model.bone = BONE.mound;
  const rock = { ...body, glow: 0.25 };
  addRock(model, [0, 0, 0], [0.55, 0.42, 0.55], rock);
  for (let stone = 0; stone < 8; stone++)
    addRock(
      model,
      pointOnCircle((stone * TAU) / 8, 0.7),
      [0.27, model.random(0.15, 0.32), 0.27],
      rock,
      rock,
      10,
    );
  return model;
}

/** What shows that a boss is in the air or under the ground, and where it still blocks the way. */
export class StanceEffects {
  private readonly batch: InstancedRig;
  private readonly bones = Object.keys(BONE).map(() => new Matrix4());
  /** Of the attack that it left the ground with. */
  private element: Element = "none";
  private last = { air: 0, depth: 0 };

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
  ) {
    const options = {
      bones: this.bones.length,
      capacity: 1,
      layer: RENDER_ORDER.giants,
      style: "solid",
    } as const;
    this.batch = stage.mount(new InstancedRig(stanceModel(), options));
    this.batch.mesh.castShadow = false;
    this.batch.clear();
  }

  draw(state: BossState, traits: BodyTraits, context: RaidRenderContext): void {
    const { act, place, air, depth } = state;
    const { frame, clock, jumped } = context;
    const last = jumped ? state : this.last;
    this.last = state;
    if (jumped || last.air + last.depth === 0) this.element = act.element;
    if (air + depth + last.air + last.depth === 0) return;

    const element = traits.element ?? this.element;
    const look = element === "none" ? elementLookOf(frame.encounter) : ELEMENT_LOOKS[element];
    const radius = toMetres(frame.boss.radius);
    const isFluid = FLUIDS.includes(element);
    const hasLanded = air === 0 && last.air > 0;
    if (hasLanded || depth > 0.5 !== last.depth > 0.5) this.splash(state, radius, look, act.kind !== "chase");
    if (air > 0) this.drawAbove(state, radius, look, context);
    if (depth > 0) this.drawBelow(state, radius, look, context);

    const column = traits.hasWings ? 0 : radius * inverseLerp(air, 0, 0.4);
    const surface = radius * inverseLerp(depth, 0, 0.3);
    const set = (bone: number, turn: number, width: number, height = width) =>
      this.bones[bone]
        ?.makeRotationY(turn)
        .scale(new Vector3(width, height, width))
        .setPosition(place.x, 0, place.z);
    set(BONE.column, clock * 7, 0.85 * column, column && Math.max(0, place.y) + 0.3);
    set(BONE.whirlpool, clock * 4, isFluid ? surface : 0);
    set(
      BONE.mound,
      0.05 * Math.sin(clock * 31),
      isFluid ? 0 : surface,
      isFluid ? 0 : surface * (1 + 0.1 * Math.sin(clock * 9)),
    );
    if (column + surface > 0)
      this.batch.add(this.bones, { dye: look.dye, trim: lerpColour(look.colour, WHITE, 0.7) });
  }

  /** A shadow straight below it, and the air that it beats down. */
  private drawAbove(
    { place, air }: BossState,
    radius: number,
    { cloud }: ElementLook,
    { frame, deltaSeconds }: RaidRenderContext,
  ): void {
    const { circles, particles } = this.effects;
    const beat = ((frame.tick / TICKS_PER_SECOND) * (WINGBEAT_RATE / TAU) + 0.4) % 1;
    circles.add(place, { radius, band: radius, colour: NIGHT_BLUE, opacity: 0.55 * air });
    circles.add(place, { radius, band: 0.1, colour: WHITE, opacity: 0.45 * air });
    circles.add(place, {
      radius: radius * (1 + beat),
      band: 0.7,
      feather: 1,
      colour: WHITE,
      opacity: 0.25 * air * (1 - beat),
    });
    particles.emit({ ...cloud, opacity: 0.25 }, { ...place, y: 0.2 }, 12 * air * deltaSeconds, radius);
  }

  private drawBelow(
    { place, depth }: BossState,
    radius: number,
    look: ElementLook,
    { frame, deltaSeconds }: RaidRenderContext,
  ): void {
    const { circles, particles, timeline } = this.effects;
    const feet = { ...place, y: 0.3 };
    const shown = inverseLerp(depth, 0, 0.3);
    circles.add(place, {
      radius,
      band: radius,
      colour: lerpColour(look.dye, NIGHT_BLUE, 0.7),
      opacity: 0.9 * shown,
    });
    circles.add(place, { radius: radius + 0.15, band: 0.2, colour: look.cloud.colour, opacity: 0.9 * shown });
    const isMoving = isTravelling(frame.boss.action, frame.tick);
    particles.emit(look.debris, feet, (isMoving ? 70 : 10) * deltaSeconds, radius);
    if (!isMoving || deltaSeconds === 0) return;
    // Its wake.
    particles.emit({ ...look.cloud, speed: 2 }, feet, 30 * deltaSeconds, 0.7 * radius);
    const wake = { band: 0.3, colour: look.cloud.colour };
    const opacity = Math.min(1, 15 * deltaSeconds);
    timeline.play(0.6, (life) =>
      circles.add(feet, { ...wake, radius: radius * (0.6 + 0.6 * life), opacity: opacity * (1 - life) }),
    );
  }

  /** It meets the ground, or breaks through it. */
  private splash({ place }: BossState, radius: number, look: ElementLook, isHard: boolean): void {
    const { effects } = this;
    const feet = { ...place, y: 0.3 };
    effects.particles.emit(look.cloud, feet, isHard ? 16 : 8, radius);
    if (!isHard) return;
    effects.particles.emit({ ...look.debris, rise: 15 }, feet, 30, radius);
    effects.shockwave(feet, 2.5 * radius, look.colour);
    this.camera.shake(0.25);
  }
}
