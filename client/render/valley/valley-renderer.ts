import { Frustum, Matrix4, Sphere } from "three";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import { VisualEffects } from "../effects/effects.ts";
import type { Environment } from "../primitives/environment.ts";
import { toMetres } from "../primitives/maths.ts";
import type { SceneSettings } from "../settings.ts";
import { CameraRig, type CameraShot } from "../stage/camera-rig.ts";
import { RenderStage } from "../stage/stage.ts";
import { WeatherRenderer } from "../weather/weather-renderer.ts";
import { valleyCameraShot } from "./camera-shot.ts";
import { GuideArrow } from "./guide-arrow.ts";
import { HerbPlants } from "./herbs.ts";
import { ThrownMemberEffect } from "./lead-throw.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import { SpeciesModelCache } from "./species-models.ts";
import { TargetActors } from "./target-actors.ts";
import { groundDistance, toGroundPoint, type GroundPoint } from "./terrain/terrain-height.ts";
import { ValleyScenery } from "./terrain/valley-scenery.ts";
import type { LabelPosition, ScreenPoint, ValleyFrame, ValleyScene } from "./types.ts";
import { ValleyHeroActor } from "./valley-hero.ts";

/** A hero who moves further than this many metres between two frames has been carried back to camp. */
const TELEPORT_DISTANCE = 9;
/** The terrain's and the targets' part of a frame's 60,000. The rest is for the hero, a throw and the weather. */
const TRIANGLE_BUDGET = 48_000;
/** Weaker grading and snow cover, so that the places' colours and the path stay visible. */
const ENVIRONMENT_OVERRIDES: Partial<Record<WeatherKind, Partial<Environment>>> = {
  snow: { cover: 0.62 },
  sunny: { gradeShare: 0.2, rays: 0.85 },
};
const GRADED = 0.25;

/** Draws the valley. As in the raid, each frame is drawn from scratch. */
export class ValleyRenderer implements ValleyScene {
  private readonly stage: RenderStage;
  private readonly camera: CameraRig;
  private readonly effects: VisualEffects;
  private readonly weatherRenderer: WeatherRenderer;
  private readonly land: ValleyScenery;
  private readonly herbs: HerbPlants;
  private readonly heroActor: ValleyHeroActor;
  private readonly targets: TargetActors;
  private readonly leadThrow: ThrownMemberEffect;
  private readonly guide: GuideArrow;
  private readonly half: GroundPoint;
  private readonly view = { frustum: new Frustum(), matrix: new Matrix4(), probe: new Sphere() };
  private last: { hero: GroundPoint; goal: string | undefined } | undefined;
  private clock = 0;

  /** Throws if there is no WebGL 2. Every shader has been compiled by the time it returns. */
  constructor(canvas: HTMLCanvasElement, content: WildsContent, settings: SceneSettings) {
    const { valley, bestiary } = content;
    const stage = (this.stage = new RenderStage(canvas, settings));
    const effects = (this.effects = new VisualEffects(stage));
    const models = new SpeciesModelCache(stage);
    this.half = toGroundPoint(valley.halfSize);
    this.camera = new CameraRig(stage.camera);
    this.weatherRenderer = new WeatherRenderer(stage, {
      focus: this.camera.focus,
      level: this.half.z,
      roaming: true,
    });
    this.targets = new TargetActors(stage, effects, models, content);
    this.leadThrow = new ThrownMemberEffect(effects, models, bestiary);
    this.guide = new GuideArrow(effects, valley);
    this.land = new ValleyScenery(stage, effects, valley);
    this.herbs = new HerbPlants(stage, effects, valley);
    this.heroActor = new ValleyHeroActor(stage, effects);
    // Even a valley with no target needs one model, to compile its shaders.
    const starter = bestiary.species[valley.starter];
    if (starter) models.of(starter);
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(frame: ValleyFrame, hovered: string | undefined, seconds: number): void {
    const { stage, effects, camera, targets, view } = this;
    const { settings } = stage;
    const context = this.advance(frame, hovered, seconds);
    const { deltaSeconds, jumped } = context;
    stage.beginFrame(deltaSeconds);
    if (jumped) {
      effects.clear();
      camera.cut();
    }
    camera.update(this.shotOf(frame), deltaSeconds, settings.reducedMotion);
    view.frustum.setFromProjectionMatrix(
      view.matrix.multiplyMatrices(stage.camera.projectionMatrix, stage.camera.matrixWorldInverse),
    );
    const overrides = { gradeShare: GRADED, ...ENVIRONMENT_OVERRIDES[frame.sky.weather] };
    this.weatherRenderer.draw({ sky: frame.sky, deltaSeconds, jumped, settings, overrides });
    for (const part of [this.land, this.herbs, this.heroActor]) part.draw(context);
    targets.draw(context, TRIANGLE_BUDGET - this.land.triangles);
    this.leadThrow.draw(context, targets.actorOf(frame.thrown?.target));
    this.guide.draw(context, targets.actorOf(frame.goal));
    effects.draw(deltaSeconds);
    stage.draw();
  }

  project({ x, y }: Point, height: number): ScreenPoint {
    return this.stage.project(toMetres(x), toMetres(height), toMetres(y));
  }

  labelPosition(target: string): LabelPosition | undefined {
    return this.targets.labelPosition(target, this.last?.goal);
  }

  pick(point: ScreenPoint): string | undefined {
    return this.targets.pick(point);
  }

  dispose(): void {
    this.stage.dispose();
  }

  private advance(
    frame: ValleyFrame,
    hovered: string | undefined,
    deltaSeconds: number,
  ): ValleyRenderContext {
    const { frustum, probe } = this.view;
    const hero = toGroundPoint(frame.hero);
    const jumped = !this.last || groundDistance(hero, this.last.hero) > TELEPORT_DISTANCE;
    this.last = { hero, goal: frame.goal };
    const clock = (this.clock += deltaSeconds);
    const isInView = ({ x, z }: GroundPoint, radius: number) => {
      probe.center.set(x, 0, z);
      return frustum.intersectsSphere(Object.assign(probe, { radius }));
    };
    const idleClock = this.stage.settings.reducedMotion ? 0 : clock;
    return { frame, hero, hovered, clock, idleClock, deltaSeconds, jumped, isInView };
  }

  /** With reduced motion, the camera follows the hero and nothing else. */
  private shotOf({ hero, chosen, spotter, thrown, underSheet = false }: ValleyFrame): CameraShot {
    const subject = this.stage.settings.reducedMotion
      ? { hero, foe: undefined, underSheet: false }
      : { hero, foe: this.targets.actorOf(thrown?.target ?? spotter ?? chosen), underSheet };
    return valleyCameraShot(subject, this.stage.size, this.half);
  }
}
