import { Matrix4, Vector3 } from "three";
import { CHEST_DROP_TICKS, isPracticeFight } from "../../../shared/view/raid-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { attachBone } from "../primitives/biped.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { dampFactor, inverseLerp, lerp, parabola, TAU, type Vec3Tuple } from "../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../primitives/model-builder.ts";
import { FROST_BLUE, GOLD, hexToRgb, WHITE } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { addBox, addSpike, addTube, type TubeSection } from "../primitives/shapes.ts";
import type { RenderStage } from "../stage/stage.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "./render-context.ts";

const WOOD: FacePaint = { colour: hexToRgb("#3a2a30"), tip: hexToRgb("#6b4f48"), glow: 0.3, grain: 0.1 };
const GILT: FacePaint = { colour: hexToRgb("#d9962b"), tip: hexToRgb("#ffdb70"), glow: 0.7, grain: 0.12 };
const HOARD: FacePaint = { colour: GOLD, tip: hexToRgb("#fff6c9"), glow: 1, grain: 0.2 };
const RAYS = 7;
const HINGE: Vec3Tuple = [0, 0.9, -0.65];
/** It is already falling as the boss fades, so as to land on the tick of its drop. */
const FALL_TICKS = 10;

function chestModel(): ModelBuilder {
  const model = new ModelBuilder(13);
  addBox(model, [0, 0.47, 0], [2, 0.8, 1.25], WOOD);
  for (const level of [0.1, 0.84]) addBox(model, [0, level, 0], [2.12, 0.14, 1.37], GILT);
  for (const x of [-0.95, -0.45, 0.45, 0.95]) addBox(model, [x, 0.45, 0], [0.18, 0.86, 1.34], GILT);
  addBox(model, [0, 0.66, 0.68], [0.38, 0.44, 0.1], GILT);
  addSpike(model, [0, 0.66, 0.72], [0, 0.66, 0.86], 0.13, { colour: FROST_BLUE, glow: 1 });
  addTube(
    model,
    9,
    [
      [0, 0.9, 0, 0.92, 0.55],
      [0, 1.1, 0, 0.55, 0.35],
      [0, 1.22, 0, 0],
    ],
    HOARD,
    0.15,
  );

  model.bone = 1;
  const vault = (x: number, width: number, swelling: number, paint: FacePaint) => {
    const level = (y: number, depth: number): TubeSection => [
      x,
      y,
      0.65,
      width * Math.SQRT1_2,
      (depth + swelling) * Math.SQRT2,
    ];
    addTube(
      model,
      4,
      [level(0.01 - swelling / 8, 0.63), level(0.3 + swelling, 0.52), level(0.5 + swelling, 0.24)],
      paint,
    );
  };
  vault(0, 2, 0, WOOD);
  for (const x of [-0.95, -0.45, 0.45, 0.95]) vault(x, 0.18, 0.04, GILT);
  return model;
}

/** The loot chest. Each viewer sees it open when they have opened it; a spectator, when anyone has. */
export class LootChest {
  private readonly batch: InstancedRig;
  private readonly bones = [new Matrix4(), new Matrix4()] as const;
  private readonly size = new Vector3();
  private openness = 0;

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    this.batch = stage.mount(
      new InstancedRig(chestModel(), { bones: 2, capacity: 1, layer: RENDER_ORDER.giants, style: "solid" }),
    );
  }

  draw({ frame, own, clock, deltaSeconds, jumped }: RaidRenderContext): void {
    const opened = own ? own.openedChest : frame.heroes.some((hero) => hero.openedChest);
    this.openness = lerp(this.openness, Number(opened), jumped ? 1 : dampFactor(12, deltaSeconds));
    const age = frame.tick - frame.stageTick - CHEST_DROP_TICKS;
    if (frame.stage !== "won" || isPracticeFight(frame) || age <= -FALL_TICKS) return;

    const fallen = inverseLerp(age, -FALL_TICKS, 0);
    const rattle = (1 - this.openness) * parabola(inverseLerp(clock % 1.6, 0, 0.4));
    const { x, y, z } = toScenePoint(
      frame.boss,
      4 * (1 - fallen * fallen) + 0.4 * parabola(inverseLerp(age, 0, 8)),
    );
    const [base, lid] = this.bones;
    base
      .makeRotationY(-0.3)
      .scale(this.size.setScalar(1.15 * fallen))
      .setPosition(x, y, z);
    attachBone(lid, base, HINGE, [-1.9 * this.openness - 0.14 * rattle, 0, 0]);
    this.batch.add(this.bones, { dye: WHITE });

    const { sprites, circles, particles, ribbons } = this.effects;
    const heart = { x, y: y + 1.1, z };
    const radiance = fallen * (0.45 + 0.08 * Math.sin(clock * 3) + 0.2 * this.openness);
    sprites.add(heart, {
      cell: ATLAS_CELL.glow,
      width: 4.5,
      colour: GOLD,
      opacity: radiance * 0.5,
      light: 0.6,
    });
    circles.add(heart, { radius: 4.5, colour: GOLD, opacity: radiance, light: 0.3 });
    circles.add(heart, {
      radius: 2.3,
      band: 0.08,
      dashes: 20,
      colour: GOLD,
      opacity: fallen * (1 - this.openness),
    });
    particles.emit(PARTICLE_PRESETS.glitter, heart, 14 * deltaSeconds, 1.4);
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (ray / RAYS) * TAU + clock * 0.35;
      const reaching = (aside: number) =>
        scenePointAround(frame.boss, angle + aside, 2.6, 4 + Math.sin(ray * 2.4 + clock));
      ribbons.begin(GOLD, 0);
      for (const aside of [-0.13, 0.13])
        ribbons.extend(reaching(aside), heart, radiance * lerp(0.5, 1.3, this.openness));
    }
  }
}
