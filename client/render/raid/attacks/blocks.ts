import { Matrix4, Vector3, type Vector3Like } from "three";
import { MAX_HAZARDS } from "../../../../shared/content/enemy-rules.ts";
import { clamp } from "../../../../shared/math/units.ts";
import type { Telegraph } from "../../../../shared/raid/telegraph.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { InstancedRig } from "../../primitives/instanced-rig.ts";
import { easeOut, inverseLerp, toMetres } from "../../primitives/maths.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../../primitives/palette.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import { addTube } from "../../primitives/shapes.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import { type ElementLook, ELEMENT_LOOKS } from "./elements.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { lookOf } from "../../../../shared/view/attack-look.ts";

const SHATTER_TICKS = 8;
const FALL_TICKS = 16;

/** From 0 to 1, as something falls on an area. */
export const fallenShare = ({ blastTick }: Telegraph, tick: number): number =>
  inverseLerp(tick, blastTick - FALL_TICKS, blastTick);
/** In metres. */
export const heightOfFall = (fallen: number): number => 6.5 * (1 - fallen ** 3);

/** One metre in radius where it meets the ground, and one high. */
export function blockModel(): ModelBuilder {
  const model = new ModelBuilder(7);
  const paint = { colour: hexToRgb("#8391ad"), tip: WHITE, glow: 0.3, dye: 1, grain: 0.16 };
  // prettier-ignore
  addTube(model, 9, [[0, 0, 0, 1], [0, 0.3, 0, 1], [0.03, 0.72, 0, 0.88], [0.08, 0.93, 0.04, 0.58], [0.2, 1, 0, 0.12]], paint);
  return model;
}

/** Obstacles and boulders, in one draw call. */
export class Blocks {
  private readonly batch: InstancedRig;
  private readonly bones = [new Matrix4()] as const;
  private readonly size = new Vector3();

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    // As with a boss, a hero behind one shows through it.
    const options = { bones: 1, capacity: MAX_HAZARDS, layer: RENDER_ORDER.giants, style: "solid" } as const;
    this.batch = stage.mount(new InstancedRig(blockModel(), options));
  }

  /** The obstacles that attacks leave. */
  draw(context: RaidRenderContext): void {
    const { telegraphs, tick, encounter } = context.frame;
    for (const telegraph of telegraphs) {
      const mechanic = mechanicOf(encounter, telegraph);
      if (!mechanic.lingers?.solid) continue;
      const { blast, element } = lookOf(mechanic);
      const fallen = fallenShare(telegraph, tick);
      const drop = blast === "fall" ? heightOfFall(fallen) : undefined;
      if (drop === undefined ? fallen === 1 : fallen > 0)
        this.drawObstacle(telegraph, ELEMENT_LOOKS[element], drop, context);
    }
  }

  add(
    { x, y, z }: Vector3Like,
    radius: number,
    height: number,
    yaw: number,
    { dye }: ElementLook,
    dissolve = 0,
  ): void {
    this.bones[0]
      .makeRotationY(yaw)
      .scale(this.size.set(radius, height, radius))
      .setPosition(x, y, z);
    this.batch.add(this.bones, { dye, dissolve });
  }

  /** It is `drop` metres up if it falls, and otherwise rises from the ground. It shatters once it no longer blocks the way. */
  private drawObstacle(
    telegraph: Telegraph,
    element: ElementLook,
    drop: number | undefined,
    { frame: { tick }, deltaSeconds }: RaidRenderContext,
  ): void {
    const { blastTick, lingerTick, id } = telegraph;
    const shattered = inverseLerp(tick, lingerTick, lingerTick + SHATTER_TICKS);
    if (shattered === 1) return;
    const radius = toMetres(telegraph.reach);
    const risen = drop === undefined ? easeOut(inverseLerp(tick, blastTick - 1, blastTick + 5)) : 1;
    const height = clamp(2.2 * radius, 1.8, 3) * risen;
    const trembling = 0.05 * inverseLerp(tick, lingerTick - 15, lingerTick) * Math.sin(tick * 2.3);
    this.add(
      toScenePoint(telegraph, drop),
      radius,
      height,
      id + trembling,
      element,
      shattered && 0.4 + 0.6 * shattered,
    );
    if (shattered === 0) return;
    const middle = toScenePoint(telegraph, height / 2);
    this.effects.particles.emit(element.debris, middle, 70 * deltaSeconds, radius);
    this.effects.particles.emit(element.cloud, middle, 15 * deltaSeconds, radius);
  }
}
