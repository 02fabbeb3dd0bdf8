import {
  Color,
  FogExp2,
  Mesh,
  PerspectiveCamera,
  Scene,
  ShaderMaterial,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from "three";
import { DEFAULT_ENVIRONMENT, type Environment } from "../primitives/environment.ts";
import { createAmbientLight, createMoonLight } from "../primitives/lights.ts";
import { FOG_BLUE, hexToRgb, lerpColour } from "../primitives/palette.ts";
import type { DrawBatch } from "../primitives/render-order.ts";
import { createRenderer, drawFrame, releaseRenderer } from "../primitives/renderer.ts";
import type { SceneSettings } from "../settings.ts";
import { AutoQuality, QUALITY_PRESETS, type QualityPreset } from "./quality.ts";

/** Half the width of the square that the moon's shadows cover, in metres. */
const SHADOW_REACH = 19;
const LIGHTNING = { ambient: hexToRgb("#b4b4eb"), fog: hexToRgb("#5c5c9e") };

/** What every scene shares: the renderer, the two lights, the fog and the quality. */
export class RenderStage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(30, 2, 1, 200);
  /** Read by the lights, the fog and every shader. A `WeatherRenderer` updates it from the sky. */
  readonly env: Environment = { ...DEFAULT_ENVIRONMENT };
  /** Seconds, for whatever drifts in a shader. */
  clock = 0;
  /** The canvas, in CSS pixels. */
  readonly size = new Vector2(1, 1);
  quality: QualityPreset = QUALITY_PRESETS.high;
  private readonly uniforms = { env: { value: this.env }, clock: { value: 0 } };
  private readonly renderer: WebGLRenderer;
  private readonly fog = new FogExp2(new Color(...FOG_BLUE));
  private readonly ambientLight = createAmbientLight();
  private readonly moon = createMoonLight(SHADOW_REACH);
  private readonly autoQuality = new AutoQuality();
  private readonly batches: DrawBatch[] = [];
  private readonly projected = new Vector3();
  private readonly observer: ResizeObserver;
  private applied = "";
  /** The context has no shaders yet: the next frame compiles them all, even those that it does not need. */
  private needsCompile = true;

  /** Antialiasing is on unless the quality starts as low. It cannot change once the context exists. */
  constructor(
    canvas: HTMLCanvasElement,
    public settings: SceneSettings,
  ) {
    this.renderer = createRenderer(canvas, settings.quality !== "low");
    this.scene.fog = this.fog;
    this.scene.background = this.fog.color;
    this.scene.add(this.ambientLight, this.moon, this.moon.target);
    this.scene.addEventListener("childadded", ({ child }) =>
      child.traverse((part) => {
        if (part instanceof Mesh && part.material instanceof ShaderMaterial)
          Object.assign(part.material.uniforms, this.uniforms);
      }),
    );
    const measure = () => this.size.set(Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight));
    this.observer = new ResizeObserver(measure);
    this.observer.observe(canvas);
    measure();
    canvas.addEventListener("webglcontextrestored", () => (this.needsCompile = true));
  }

  /** Adds a batch to the scene. It is emptied at the start of every frame. */
  mount<Mounted extends DrawBatch>(batch: Mounted): Mounted {
    this.batches.push(batch);
    this.scene.add(batch.mesh);
    return batch;
  }

  /** Draws everything once, to compile every shader, and then clears the canvas. */
  warmUp(): void {
    // This compiles them in parallel. It also counts the lights, which three would do only after a frame's
    // shadows: a model made later would then compile a shader of its own.
    this.renderer.compile(this.scene, this.camera);
    this.applyQuality();
    this.draw();
    this.renderer.clear();
  }

  beginFrame(deltaSeconds: number): void {
    if (this.settings.quality === "auto") this.autoQuality.observe(deltaSeconds);
    this.applyQuality();
    for (const batch of this.batches) batch.clear();
  }

  draw(): void {
    // An empty batch makes no draw call, but three would still set up its shader.
    for (const { mesh } of this.batches) mesh.visible = this.needsCompile || mesh.geometry.instanceCount > 0;
    this.needsCompile = false;
    this.applyAir();
    drawFrame(this.renderer, this.scene, this.camera);
  }

  dispose(): void {
    this.observer.disconnect();
    releaseRenderer(this.renderer);
  }

  /** From metres in the world to CSS pixels on the canvas. */
  project(x: number, y: number, z: number): { x: number; y: number } {
    const point = this.projected.set(x, y, z).applyMatrix4(this.camera.matrixWorldInverse);
    // A point behind the camera would otherwise come out mirrored, on the wrong side of the screen.
    point.setZ(Math.min(point.z, -0.01)).applyMatrix4(this.camera.projectionMatrix);
    return { x: ((1 + point.x) / 2) * this.size.x, y: ((1 - point.y) / 2) * this.size.y };
  }

  private applyAir(): void {
    const { ambient, light, lightFrom, fog, density, fogCentre, flash } = this.env;
    const { position, target, color, shadow } = this.moon;
    this.uniforms.clock.value = this.clock;
    this.ambientLight.color.setRGB(...lerpColour(ambient, LIGHTNING.ambient, flash));
    this.fog.color.setRGB(...lerpColour(fog, LIGHTNING.fog, flash));
    this.fog.density = density;
    color.setRGB(...light);
    // Shadows follow the fog's centre by whole texels, or their edges would shimmer.
    const texel = (2 * SHADOW_REACH) / shadow.mapSize.x;
    const { quaternion } = shadow.camera;
    target.position.set(...fogCentre).applyQuaternion(quaternion.clone().invert());
    target.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(quaternion);
    position.set(...lightFrom).add(target.position);
  }

  /** Resizing blanks the canvas, so it happens only just before a frame is drawn. */
  private applyQuality(): void {
    const { quality } = this.settings;
    const level = quality === "auto" ? this.autoQuality.level : quality;
    this.quality = QUALITY_PRESETS[level];
    const { x: width, y: height } = this.size;
    const pixelRatio = Math.min(devicePixelRatio * this.quality.resolution, this.quality.maxPixelRatio);
    const wanted = `${level} ${width} ${height} ${pixelRatio}`;
    if (wanted === this.applied) return;
    this.applied = wanted;
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.moon.shadow.mapSize.setScalar(this.quality.shadowMapSize);
    this.camera.aspect = width / height;
  }
}
