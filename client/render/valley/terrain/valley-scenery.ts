import type { Valley } from "../../../../shared/content/wilds/types.ts";
import { isFreezing } from "../../../../shared/weather/climate.ts";
import { FROST_RULES as CHILL } from "../../../../shared/weather/frost.ts";
import { drawFire } from "../../arena/fire.ts";
import { BRAZIER_HEIGHT } from "../../arena/props.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { parabola, pointOnCircle, toMetres } from "../../primitives/maths.ts";
import { FROST_BLUE, hexToRgb, lerpColour } from "../../primitives/palette.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import { litMaterial } from "../../primitives/surface-material.ts";
import type { RenderStage } from "../../stage/stage.ts";
import type { ValleyRenderContext } from "../render-context.ts";
import { buildValleyGround } from "./ground.ts";
import { buildFootpath } from "./path.ts";
import {
  BRAZIER_SCALE,
  placeBorderProps,
  placeObstacleProps,
  scatterGroundDetails,
} from "./prop-placement.ts";
import { TerrainMap, toGroundDisc, toGroundPoint } from "./terrain-height.ts";
import { TiledModelBuilder, TileMeshes } from "./tiles.ts";

const SHADOW_REACH = 3;
const CAMPFIRE = { flame: hexToRgb("#ff7a1f"), pool: hexToRgb("#ff9a3d") };
const BRAZIER = { flame: hexToRgb("#1f6fff"), pool: FROST_BLUE };
const SPARKS = {
  ...PARTICLE_PRESETS.embers,
  colour: hexToRgb("#ffb347"),
  size: 0.18,
  speed: 0.8,
  rise: 5,
  seconds: 1.3,
};
const WISP = hexToRgb("#c9ff8a");
const MARSH_MIST = hexToRgb("#a9d2c4");
const WISPS = 22;

/** The valley itself: ground and scenery that never change, its fires, and what drifts over its marsh. */
export class ValleyScenery {
  /** In the last frame, shadows included. */
  triangles = 0;
  private readonly ground: TileMeshes;
  private readonly props: TileMeshes;

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
    private readonly valley: Valley,
  ) {
    const [terrain, ground, props] = [
      new TerrainMap(valley),
      new TiledModelBuilder(),
      new TiledModelBuilder(),
    ];
    // Small details are part of the ground, which casts no shadow.
    for (const build of [buildValleyGround, buildFootpath, scatterGroundDetails]) build(ground, terrain);
    for (const build of [placeObstacleProps, placeBorderProps]) build(props, terrain);
    const material = litMaterial();
    this.ground = new TileMeshes(ground, RENDER_ORDER.ground, material);
    this.props = new TileMeshes(props, RENDER_ORDER.scenery, material, SHADOW_REACH);
    for (const mesh of this.props.meshes) mesh.castShadow = true;
    stage.scene.add(...this.ground.meshes, ...this.props.meshes);
  }

  draw(context: ValleyRenderContext): void {
    const { camera, quality } = this.stage;
    this.triangles = this.ground.cull(camera) + this.props.cull(camera) * (quality.sceneryShadows ? 2 : 1);
    for (const mesh of this.props.meshes) mesh.castShadow = quality.sceneryShadows;
    this.drawFires(context);
    this.drawMarsh(context);
  }

  private drawFires({ frame, clock, deltaSeconds, isInView }: ValleyRenderContext): void {
    const { effects, valley } = this;
    const camp = toGroundDisc(valley.camp);
    // By day, the fire's light would wash the snow out to white.
    const dusk = 1 - 0.85 * this.stage.env.day;
    const dimmed = ({ flame, pool }: typeof CAMPFIRE) => ({ flame, pool: lerpColour([0, 0, 0], pool, dusk) });
    if (isInView(camp, 7)) {
      const at = { ...camp, y: 0.35 };
      drawFire(effects, at, clock, 0, dimmed(CAMPFIRE));
      effects.circles.add(camp, { radius: 8, colour: CAMPFIRE.pool, opacity: 0.2 * dusk, light: 1 });
      effects.particles.emit(SPARKS, at, 7 * deltaSeconds, 0.4);
    }
    valley.braziers.map(toGroundPoint).forEach((spot, index) => {
      if (!isInView(spot, 5)) return;
      drawFire(effects, { ...spot, y: BRAZIER_HEIGHT * BRAZIER_SCALE }, clock, index + 1, dimmed(BRAZIER));
      if (!isFreezing(frame.sky)) return;
      effects.circles.add(spot, {
        radius: toMetres(CHILL.fireReach),
        band: 0.1,
        dashes: 24,
        colour: FROST_BLUE,
        opacity: 0.8,
      });
    });
  }

  private drawMarsh({ idleClock, isInView }: ValleyRenderContext): void {
    const marsh = this.valley.places.marsh && toGroundDisc(this.valley.places.marsh);
    if (!marsh || !isInView(marsh, marsh.radius)) return;
    const { sprites } = this.effects;
    const { particles, mist } = this.stage.quality;
    const spread = (index: number, count: number) =>
      pointOnCircle(index * 2.4, marsh.radius * Math.sqrt((index + 0.5) / count));
    for (let wisp = 0; wisp < WISPS * particles; wisp++) {
      const [x, , z] = spread(wisp, WISPS * particles);
      const time = idleClock * 0.6 + wisp * 1.7;
      const at = {
        x: marsh.x + x + Math.sin(time),
        y: 1 + 0.4 * Math.sin(time * 1.7),
        z: marsh.z + z + Math.cos(time * 0.8),
      };
      sprites.glow(at, 0.6, WISP, 0.65 + 0.35 * Math.sin(time * 3));
    }
    for (let bank = 0; bank < mist / 2; bank++) {
      const [x, , z] = spread(bank, mist / 2);
      const life = (idleClock * 0.04 + bank * 0.618) % 1;
      const at = { x: marsh.x + x + 6 * (life - 0.5), y: 0.8, z: marsh.z + z };
      sprites.add(at, {
        cell: ATLAS_CELL.puff,
        width: 9,
        height: 2.6,
        colour: MARSH_MIST,
        opacity: 0.14 * parabola(life),
      });
    }
  }
}
