import { FogExp2, Matrix4, PerspectiveCamera, Scene, Vector3, type WebGLRenderer } from "three";
import type { HeroLook } from "../../../shared/content/looks.ts";
import type { ModelName } from "../../../shared/content/models.ts";
import { onEveryFrame } from "../../platform/frame-loop.ts";
import { creatureForModel, recolourCreature } from "../creatures/catalogue.ts";
import { motionsOfModel, type MotionName } from "../creatures/motions.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { createAmbientLight, createMoonLight } from "../primitives/lights.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { createRenderer, drawFrame, releaseRenderer } from "../primitives/renderer.ts";
import { DisplayedCreature } from "./displayed-creature.ts";
import { fitCameraToExtent, VIEWPORT_OVERSCAN } from "./framing.ts";
import { plinthModel } from "./plinth.ts";
import { TurntableControl } from "./turntable.ts";

/** After a stall, a motion goes on from about where it was. */
const MAX_DELTA_SECONDS = 0.1;
const MAX_PIXEL_RATIO = 2;
const SHADOW_REACH = 8;
const SHADOW_MAP_SIZE = 1024;

/** One model on a plinth, on a transparent canvas of its own. It draws itself while that is on screen. */
export class ShowcaseRenderer {
  readonly turntable: TurntableControl;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly plinth = new InstancedRig(plinthModel(), {
    bones: 1,
    capacity: 1,
    layer: RENDER_ORDER.ground,
    style: "solid",
  });
  private shown?: { name: ModelName; displayed: DisplayedCreature };
  private drawn?: DisplayedCreature;
  private size = "";
  private isOnScreen = true;
  private readonly observer = new IntersectionObserver(
    (changes) => (this.isOnScreen = changes.at(-1)?.isIntersecting ?? true),
  );
  private readonly stopDrawing: () => void;

  /** Throws if there is no WebGL 2. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = createRenderer(canvas, true, true);
    this.renderer.setClearAlpha(0);
    this.turntable = new TurntableControl(canvas);
    const moon = createMoonLight(SHADOW_REACH);
    // From further forward than in the raid, to light the face.
    moon.position.z *= 2;
    moon.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    this.scene.fog = new FogExp2(0, 0);
    this.scene.add(createAmbientLight(), moon, this.plinth.mesh);
    // A restored context starts with a clear colour of its own.
    canvas.addEventListener("webglcontextrestored", () => this.renderer.setClearAlpha(0));
    this.observer.observe(canvas);
    this.stopDrawing = onEveryFrame("scene", (seconds) => this.render(Math.min(seconds, MAX_DELTA_SECONDS)));
  }

  show(name: ModelName, look?: HeroLook, colour?: string, size?: number): void {
    const displayed = new DisplayedCreature(recolourCreature(creatureForModel(name, look), colour), size);
    if (name !== this.shown?.name) this.turntable.reset();
    this.shown?.displayed.batch.mesh.removeFromParent();
    this.shown = { name, displayed };
    this.scene.add(displayed.batch.mesh);
  }

  /** Plays it once, from its start. A motion that the model does not have is ignored. */
  play(motion: MotionName): void {
    if (this.shown && motionsOfModel(this.shown.name).includes(motion))
      this.shown.displayed.player.play(motion);
  }

  private render(deltaSeconds: number): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!this.shown || !this.isOnScreen || width === 0 || height === 0) return;
    const { displayed } = this.shown;
    this.turntable.advance(deltaSeconds);
    const { yaw } = this.turntable;
    displayed.draw(yaw, deltaSeconds);
    const footing = new Matrix4().makeRotationY(yaw).scale(new Vector3().setScalar(displayed.plinthRadius));
    this.plinth.clear();
    this.plinth.add([footing], { dye: displayed.creature.trim ?? displayed.creature.dye });
    this.resize(width, height);
    fitCameraToExtent(this.camera, displayed.extent, width / height);
    drawFrame(this.renderer, this.scene, this.camera);
    // Only now, so that the shaders pass from one model to the next instead of being compiled again.
    if (this.drawn !== displayed) this.drawn?.batch.dispose();
    this.drawn = displayed;
  }

  dispose(): void {
    this.stopDrawing();
    this.observer.disconnect();
    releaseRenderer(this.renderer);
  }

  private resize(width: number, height: number): void {
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const size = `${width} ${height} ${pixelRatio}`;
    if (size === this.size) return;
    this.size = size;
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    const beyond = (VIEWPORT_OVERSCAN - 1) / 2;
    this.renderer.setViewport(
      -beyond * width,
      -beyond * height,
      VIEWPORT_OVERSCAN * width,
      VIEWPORT_OVERSCAN * height,
    );
  }
}
