import { Matrix4, Vector3, type Vector3Like } from "three";
import { clamp } from "../../../shared/math/units.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { easeOut, inverseLerp, lerp, parabola, pointOnCircle, TAU } from "../primitives/maths.ts";
import { ModelBuilder } from "../primitives/model-builder.ts";
import { FROST_BLUE, hexToRgb, WHITE, type Rgb } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { addTube } from "../primitives/shapes.ts";
import type { RenderStage } from "../stage/stage.ts";
import { ATLAS_CELL, createSpriteAtlas } from "./atlas.ts";
import { GroundCircleBatch } from "./ground-circles.ts";
import { ParticlePool } from "./particles.ts";
import { RibbonBatch } from "./ribbons.ts";
import { SpriteBatch } from "./sprites.ts";
import { EffectTimeline } from "./timeline.ts";

export const ICICLE_COLOUR = hexToRgb("#b4e6ff");
const SIGNS: Partial<Record<string, number>> = {
  "+": ATLAS_CELL.plus,
  "!": ATLAS_CELL.alert,
  "#": ATLAS_CELL.shield,
};

function icicleModel(): ModelBuilder {
  const model = new ModelBuilder(3);
  addTube(
    model,
    4,
    [
      [0, -0.08, 0, 0],
      [0, 0.14, 0, 1],
      [0, 1, 0, 0],
    ],
    {
      colour: hexToRgb("#8a96b0"),
      tip: WHITE,
      glow: 0.85,
      dye: 1,
      grain: 0.15,
    },
  );
  return model;
}

/** Everything short-lived that a scene can draw, each kind in a single draw call. */
export class VisualEffects {
  readonly sprites: SpriteBatch;
  readonly overlay: SpriteBatch;
  readonly circles: GroundCircleBatch;
  readonly ribbons: RibbonBatch;
  readonly particles = new ParticlePool(500);
  readonly timeline = new EffectTimeline();
  /** Scales bars and numbers, for a spectator, whose screen may be crowded or across a room. */
  overlayScale = 1;
  private readonly icicles: InstancedRig;
  private readonly icicleBones = [new Matrix4()] as const;
  private readonly scratch = new Vector3();

  constructor(private readonly stage: RenderStage) {
    const atlas = createSpriteAtlas();
    this.sprites = stage.mount(new SpriteBatch(atlas, 1000));
    this.overlay = stage.mount(new SpriteBatch(atlas, 300, stage.size));
    this.circles = stage.mount(new GroundCircleBatch(256));
    this.ribbons = stage.mount(new RibbonBatch(1000));
    this.icicles = stage.mount(
      new InstancedRig(icicleModel(), {
        bones: 1,
        capacity: 256,
        layer: RENDER_ORDER.heroes,
        style: "solid",
      }),
    );
    this.icicles.mesh.castShadow = false;
  }

  /** Scales every flash, for the "reduced flashes" setting. */
  get flashScale(): number {
    return this.stage.settings.reducedFlashes ? 0.25 : 1;
  }

  /** Bars and numbers grow with the screen, though less than the world does. */
  get pixelScale(): number {
    return clamp(Math.min(this.stage.size.x, this.stage.size.y) / 390, 0.9, 1.4) * this.overlayScale;
  }

  clear(): void {
    this.particles.clear();
    this.timeline.clear();
  }

  draw(deltaSeconds: number): void {
    this.particles.density = this.stage.quality.particles;
    this.timeline.draw(deltaSeconds);
    this.particles.draw(this.sprites, deltaSeconds);
  }

  /** A spike of ice, for this frame. It leans by `tilt` from upright, towards the ground angle `towards`. */
  icicle(
    base: Vector3Like,
    length: number,
    radius: number,
    tilt: number,
    towards = 0,
    dye = ICICLE_COLOUR,
  ): void {
    const [bone] = this.icicleBones;
    bone.makeRotationAxis(this.scratch.set(Math.sin(towards), 0, -Math.cos(towards)), tilt);
    bone.scale(this.scratch.set(radius, length, radius)).setPosition(base.x, base.y, base.z);
    this.icicles.add(this.icicleBones, { dye });
  }

  /** A soft shaft of light with a white core, for this frame. */
  shaft({ x, y, z }: Vector3Like, width: number, height: number, colour: Rgb, opacity: number): void {
    const shaft = { cell: ATLAS_CELL.glow, height, up: height * 0.3, opacity, light: 0.7 };
    this.sprites.add({ x, y, z }, { ...shaft, width, colour });
    this.sprites.add({ x, y, z }, { ...shaft, width: width * 0.4, colour: WHITE });
  }

  /** A round wall of light that fades upwards, for this frame. */
  curtain({ x, y, z }: Vector3Like, radius: number, height: number, colour: Rgb, opacity: number): void {
    const sides = 24;
    this.ribbons.begin(colour, 0);
    for (let side = 0; side <= sides; side++) {
      const [right, , down] = pointOnCircle((side / sides) * TAU, radius);
      const foot = { x: x + right, y, z: z + down };
      this.ribbons.extend({ ...foot, y: y + height }, foot, opacity);
    }
  }

  /** A level arc of light that tapers to both ends, for this frame. It spans `spread` to either side of `angle`. */
  crescent(
    { x, y, z }: Vector3Like,
    angle: number,
    spread: number,
    radius: number,
    width: number,
    colour: Rgb,
    opacity: number,
  ): void {
    const sections = 14;
    this.ribbons.begin(colour, 1);
    for (let section = 0; section <= sections; section++) {
      const [right, , down] = pointOnCircle(angle + spread * (1 - (2 * section) / sections), 1);
      const at = (away: number) => ({ x: x + right * away, y, z: z + down * away });
      this.ribbons.extend(at(radius - width * parabola(section / sections)), at(radius), opacity);
    }
  }

  /** A number that pops up, rises and fades. `sideways` is its drift, in pixels. */
  number(at: Vector3Like, text: string, pixels: number, colour: Rgb, sideways: number): void {
    const cells = Array.from(text, (glyph) => SIGNS[glyph] ?? Number(glyph));
    this.timeline.play(0.4 + pixels / 70, (life) => {
      const width = pixels * this.pixelScale * lerp(1.6, 1, easeOut(inverseLerp(life, 0, 0.2)));
      const [up, opacity] = [(easeOut(life) + life) * (6 + pixels / 2), inverseLerp(life, 1, 0.7)];
      cells.forEach((cell, index) => {
        const right = sideways * easeOut(life) + (index - (cells.length - 1) / 2) * width * 0.52;
        this.overlay.add(at, { cell, width, colour, opacity, right, up });
      });
    });
  }

  shockwave(at: Vector3Like, radius: number, colour = FROST_BLUE, seconds = 0.5): void {
    this.timeline.play(seconds, (life) => {
      const reached = radius * lerp(0.2, 1, easeOut(life));
      this.circles.add(at, {
        radius: reached,
        band: reached * 0.3,
        feather: 1,
        colour,
        opacity: 0.8 * (1 - life),
        light: 0.6,
      });
    });
  }

  flare(at: Vector3Like, width: number, colour: Rgb, seconds = 0.3): void {
    this.timeline.play(seconds, (life) =>
      this.sprites.glow(at, width * lerp(0.7, 1, life), colour, (1 - life) * this.flashScale),
    );
  }

  /** A mark left on the ground, which slowly fades. */
  stain(at: Vector3Like, radius: number, colour: Rgb, seconds: number): void {
    this.timeline.play(seconds, (life) =>
      this.circles.add(at, { radius, colour, opacity: 0.65 * (1 - life * life) }),
    );
  }
}
