import { Frustum, Matrix4, Sphere } from "three";
import type { Content } from "../../../shared/content/wilds/types.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { clamp } from "../../../shared/math/units.ts";
import type { WeatherKind } from "../../../shared/weather/table.ts";
import { Effects } from "../effects/effects.ts";
import type { Air } from "../kit/air.ts";
import { toMetres } from "../kit/maths.ts";
import type { SceneSettings } from "../settings.ts";
import { CameraRig, type Shot } from "../stage/camera-rig.ts";
import { Stage } from "../stage/stage.ts";
import { Atmosphere } from "../weather/atmosphere.ts";
import { Costumes } from "./costumes.ts";
import { Guide } from "./guide.ts";
import { Herbs } from "./herbs.ts";
import { Land } from "./land/land.ts";
import { apart, spotOf, type Spot } from "./land/lie.ts";
import type { Moment } from "./moment.ts";
import type { LabelPlace, ScreenPoint, ValleyPicture, ValleyScene } from "./picture.ts";
import { valleyShot } from "./shot.ts";
import { Targets } from "./targets.ts";
import { LeadThrow } from "./throw.ts";
import { Wanderer } from "./wanderer.ts";

/** After a stall, animation moves on by no more than this. */
const LONGEST_STEP_SECONDS = 0.25;
/** A hero who moves further than this many metres between two frames has been carried back to camp. */
const JUMP = 9;
/** What the land and the targets share of a frame's 60,000. The rest is for the hero, a throw and the weather. */
const TRIANGLES = 48_000;
/** The places are told apart by their colours, and the path must be found, so neither the hour nor the snow takes all. */
const TOUCHES: Partial<Record<WeatherKind, Partial<Air>>> = {
  snow: { cover: 0.62 },
  sunny: { graded: 0.2, rays: 0.85 },
};
const GRADED = 0.25;

/** Puts the valley on a stage. As in the raid, each frame is drawn from scratch. */
export class ValleyStaging implements ValleyScene {
  private readonly stage: Stage;
  private readonly camera: CameraRig;
  private readonly effects: Effects;
  private readonly atmosphere: Atmosphere;
  private readonly land: Land;
  private readonly herbs: Herbs;
  private readonly wanderer: Wanderer;
  private readonly targets: Targets;
  private readonly leadThrow: LeadThrow;
  private readonly guide: Guide;
  private readonly half: Spot;
  private readonly view = { frustum: new Frustum(), matrix: new Matrix4(), probe: new Sphere() };
  private last: { hero: Spot; goal: string | undefined } | undefined;
  private clock = 0;

  /** Throws if there is no WebGL 2. Every shader has been compiled by the time it returns. */
  constructor(canvas: HTMLCanvasElement, content: Content, settings: SceneSettings) {
    const { valley, bestiary } = content;
    const stage = (this.stage = new Stage(canvas, settings));
    const effects = (this.effects = new Effects(stage));
    const costumes = new Costumes(stage);
    this.half = spotOf(valley.halfSize);
    this.camera = new CameraRig(stage.camera);
    this.atmosphere = new Atmosphere(stage, {
      focus: this.camera.focus,
      level: this.half.z,
      roaming: true,
    });
    this.targets = new Targets(stage, effects, costumes, content);
    this.leadThrow = new LeadThrow(effects, costumes, bestiary);
    this.guide = new Guide(effects, valley);
    this.land = new Land(stage, effects, valley);
    this.herbs = new Herbs(stage, effects, valley);
    this.wanderer = new Wanderer(stage, effects);
    // Even a valley with no target needs one costume, for its shaders.
    const starter = bestiary.species[valley.starter];
    if (starter) costumes.of(starter);
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(picture: ValleyPicture, hovered: string | undefined, seconds: number): void {
    const { stage, effects, camera, targets, view } = this;
    const { settings } = stage;
    const moment = this.advance(picture, hovered, clamp(seconds, 0, LONGEST_STEP_SECONDS));
    const { deltaSeconds, jumped } = moment;
    stage.beginFrame(deltaSeconds);
    if (jumped) {
      effects.clear();
      camera.cut();
    }
    camera.update(this.shotOf(picture), deltaSeconds, settings.reducedMotion);
    view.frustum.setFromProjectionMatrix(
      view.matrix.multiplyMatrices(stage.camera.projectionMatrix, stage.camera.matrixWorldInverse),
    );
    const touches = { graded: GRADED, ...TOUCHES[picture.sky.weather] };
    this.atmosphere.draw({ sky: picture.sky, deltaSeconds, jumped, settings, touches });
    for (const part of [this.land, this.herbs, this.wanderer]) part.draw(moment);
    targets.draw(moment, TRIANGLES - this.land.triangles);
    this.leadThrow.draw(moment, targets.actorOf(picture.thrown?.target));
    this.guide.draw(moment, targets.actorOf(picture.goal));
    effects.draw(deltaSeconds);
    stage.draw();
  }

  project({ x, y }: Point, height: number): ScreenPoint {
    return this.stage.project(toMetres(x), toMetres(height), toMetres(y));
  }

  labelPlace(target: string): LabelPlace | undefined {
    return this.targets.labelPlace(target, this.last?.goal);
  }

  pick(point: ScreenPoint): string | undefined {
    return this.targets.pick(point);
  }

  dispose(): void {
    this.stage.dispose();
  }

  private advance(picture: ValleyPicture, hovered: string | undefined, deltaSeconds: number): Moment {
    const { frustum, probe } = this.view;
    const hero = spotOf(picture.hero);
    const jumped = !this.last || apart(hero, this.last.hero) > JUMP;
    this.last = { hero, goal: picture.goal };
    const clock = (this.clock += deltaSeconds);
    const isInView = ({ x, z }: Spot, radius: number) => {
      probe.center.set(x, 0, z);
      return frustum.intersectsSphere(Object.assign(probe, { radius }));
    };
    const sway = this.stage.settings.reducedMotion ? 0 : clock;
    return { picture, hero, hovered, clock, sway, deltaSeconds, jumped, isInView };
  }

  /** With reduced motion, the camera follows the hero and nothing else. */
  private shotOf({ hero, chosen, spotter, thrown, underSheet = false }: ValleyPicture): Shot {
    const subject = this.stage.settings.reducedMotion
      ? { hero, foe: undefined, underSheet: false }
      : { hero, foe: this.targets.actorOf(thrown?.target ?? spotter ?? chosen), underSheet };
    return valleyShot(subject, this.stage.size, this.half);
  }
}
