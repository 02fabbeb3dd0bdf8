import { Euler, Matrix4 } from "three";
import type { Beat } from "../../../shared/view/battle-frame.ts";
import type { WeatherKind } from "../../../shared/weather/table.ts";
import { LAYER } from "../kit/layers.ts";
import { mix, ramp, TAU } from "../kit/maths.ts";
import type { Model } from "../kit/model.ts";
import { rgb, WHITE } from "../kit/palette.ts";
import { placement } from "../kit/shapes.ts";
import { Troupe } from "../kit/troupe.ts";
import type { Stage } from "../stage/stage.ts";
import { onlookerModel, SHELTER, shelterModel, SHOULDER } from "./crowd-model.ts";
import type { Moment } from "./moment.ts";
import { isBigMoment, LARGEST_CROWD, Onlooker } from "./onlookers.ts";
import { heightAt, sizeInView } from "./ring-model.ts";

const CHEER_SECONDS = 2.2;
/** Muted, so that nobody is taken for a fighter. */
const CLOAKS = ["#8f6b52", "#5e8569", "#80688f", "#a6935c", "#5c7a94", "#9c6666", "#8c9196"].map(rgb);
const SKINS = ["#f0c8a0", "#c48f63", "#8a5c3d"].map(rgb);

export interface Occasion {
  /** Undefined where there is no crowd. */
  weather: WeatherKind | undefined;
  beats: readonly Beat[];
  jumped: boolean;
  reducedMotion: boolean;
}

/** The onlookers round the ring, and their shelter. */
export class Crowd {
  private readonly onlookers = Array.from({ length: LARGEST_CROWD }, (_, rank) => new Onlooker(rank));
  private readonly bodies: Troupe;
  private readonly shelter: Troupe;
  private sinceCheer = Infinity;

  constructor(private readonly stage: Stage) {
    const cast = (model: Model, bones: number, capacity: number) =>
      stage.mount(new Troupe(model, { bones, capacity, layer: LAYER.scenery, style: "solid" }));
    this.bodies = cast(onlookerModel(), 3, LARGEST_CROWD);
    this.bodies.mesh.castShadow = false;
    this.shelter = cast(shelterModel(), 1, 1);
  }

  draw({ weather, beats, jumped, reducedMotion }: Occasion, { clock, deltaSeconds }: Moment): void {
    this.sinceCheer += deltaSeconds;
    if (beats.some(({ event }) => isBigMoment(event))) this.sinceCheer = 0;
    if (jumped) this.sinceCheer = Infinity;
    if (!weather) return;
    const cameraYaw = this.stage.camera.rotation.y;
    const size = sizeInView(-TAU / 4, cameraYaw);
    if (size > 0) this.shelter.add([placement([0, 0.3, SHELTER.z], 0, 0, size)], { dye: WHITE });
    this.onlookers.forEach((onlooker, rank) => {
      onlooker.move(weather, jumped ? Infinity : deltaSeconds);
      if (onlooker.isPresent) this.drawOnlooker(onlooker, rank, reducedMotion ? 0 : clock + rank * 1.7);
    });
  }

  private drawOnlooker({ x, z, yaw, running }: Onlooker, rank: number, clock: number): void {
    const size = (0.92 + 0.06 * (rank % 5)) * sizeInView(Math.atan2(z, x), this.stage.camera.rotation.y);
    if (size === 0) return;
    const since = this.sinceCheer - 0.05 * (rank % 5);
    const cheer = ramp(since, 0, 0.15) * ramp(since, CHEER_SECONDS, CHEER_SECONDS - 0.4);
    const hop = Math.abs(Math.sin(clock * (running ? 11 : 7))) * (running ? 0.18 : 0.45 * cheer);
    const lean = running ? 0.3 : 0.03 * Math.sin(clock * 1.3);
    const body = placement([x, heightAt(x, z) + hop, z], yaw, lean, size);
    // Runners hold their arms over their heads.
    const raised = running ? 3.1 : mix(0.25, 2.5 + 0.3 * Math.sin(clock * 9), cheer);
    const arms = [-1, 1].map((side) =>
      new Matrix4()
        .makeRotationFromEuler(new Euler(0, 0, side * raised))
        .setPosition(side * SHOULDER[0], SHOULDER[1], 0)
        .premultiply(body),
    );
    this.bodies.add([body, ...arms], {
      dye: CLOAKS[rank % CLOAKS.length] ?? WHITE,
      trim: SKINS[rank % SKINS.length],
    });
  }
}
