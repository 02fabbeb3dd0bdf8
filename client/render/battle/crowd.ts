import { Euler, Matrix4 } from "three";
import type { PlayingEvent } from "../../../shared/view/battle-frame.ts";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { inverseLerp, lerp, TAU } from "../primitives/maths.ts";
import type { ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { transformMatrix } from "../primitives/shapes.ts";
import type { RenderStage } from "../stage/stage.ts";
import { SHELTER_LAYOUT, shelterModel, VILLAGER_SHOULDER, villagerModel } from "./crowd-model.ts";
import type { BattleRenderContext } from "./render-context.ts";
import { ringGroundHeight, scaleToClearCamera } from "./ring-model.ts";
import { CrowdVillager, makesCrowdCheer, MAX_CROWD_SIZE } from "./villager.ts";

const CHEER_SECONDS = 2.2;
/** Muted, so that nobody is taken for a fighter. */
const CLOAKS = ["#8f6b52", "#5e8569", "#80688f", "#a6935c", "#5c7a94", "#9c6666", "#8c9196"].map(hexToRgb);
const SKINS = ["#f0c8a0", "#c48f63", "#8a5c3d"].map(hexToRgb);

export interface CrowdDrawOptions {
  /** Undefined where there is no crowd. */
  weather: WeatherKind | undefined;
  beats: readonly PlayingEvent[];
  jumped: boolean;
  reducedMotion: boolean;
}

/** The villagers round the ring, and their shelter. */
export class RingCrowd {
  private readonly villagers = Array.from({ length: MAX_CROWD_SIZE }, (_, rank) => new CrowdVillager(rank));
  private readonly bodies: InstancedRig;
  private readonly shelter: InstancedRig;
  private sinceCheer = Infinity;

  constructor(private readonly stage: RenderStage) {
    const mountRig = (model: ModelBuilder, bones: number, capacity: number) =>
      stage.mount(new InstancedRig(model, { bones, capacity, layer: RENDER_ORDER.scenery, style: "solid" }));
    this.bodies = mountRig(villagerModel(), 3, MAX_CROWD_SIZE);
    this.bodies.mesh.castShadow = false;
    this.shelter = mountRig(shelterModel(), 1, 1);
  }

  draw(
    { weather, beats, jumped, reducedMotion }: CrowdDrawOptions,
    { clock, deltaSeconds }: BattleRenderContext,
  ): void {
    this.sinceCheer += deltaSeconds;
    if (beats.some(({ event }) => makesCrowdCheer(event))) this.sinceCheer = 0;
    if (jumped) this.sinceCheer = Infinity;
    if (!weather) return;
    const cameraYaw = this.stage.camera.rotation.y;
    const size = scaleToClearCamera(-TAU / 4, cameraYaw);
    if (size > 0) this.shelter.add([transformMatrix([0, 0.3, SHELTER_LAYOUT.z], 0, 0, size)], { dye: WHITE });
    this.villagers.forEach((villager, rank) => {
      villager.move(weather, jumped ? Infinity : deltaSeconds);
      if (villager.isPresent) this.drawVillager(villager, rank, reducedMotion ? 0 : clock + rank * 1.7);
    });
  }

  private drawVillager({ x, z, yaw, running }: CrowdVillager, rank: number, clock: number): void {
    const size =
      (0.92 + 0.06 * (rank % 5)) * scaleToClearCamera(Math.atan2(z, x), this.stage.camera.rotation.y);
    if (size === 0) return;
    const since = this.sinceCheer - 0.05 * (rank % 5);
    const cheer = inverseLerp(since, 0, 0.15) * inverseLerp(since, CHEER_SECONDS, CHEER_SECONDS - 0.4);
    const hop = Math.abs(Math.sin(clock * (running ? 11 : 7))) * (running ? 0.18 : 0.45 * cheer);
    const lean = running ? 0.3 : 0.03 * Math.sin(clock * 1.3);
    const body = transformMatrix([x, ringGroundHeight(x, z) + hop, z], yaw, lean, size);
    // Runners hold their arms over their heads.
    const raised = running ? 3.1 : lerp(0.25, 2.5 + 0.3 * Math.sin(clock * 9), cheer);
    const arms = [-1, 1].map((side) =>
      new Matrix4()
        .makeRotationFromEuler(new Euler(0, 0, side * raised))
        .setPosition(side * VILLAGER_SHOULDER[0], VILLAGER_SHOULDER[1], 0)
        .premultiply(body),
    );
    this.bodies.add([body, ...arms], {
      dye: CLOAKS[rank % CLOAKS.length] ?? WHITE,
      trim: SKINS[rank % SKINS.length],
    });
  }
}
