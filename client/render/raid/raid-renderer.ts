import type { Point } from "../../../shared/math/geometry.ts";
import { clamp, secondsToTicks } from "../../../shared/math/units.ts";
import type { RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { ArenaScenery } from "../arena/arena.ts";
import { ARENA_RADIUS, PLATEAU_RADIUS } from "../arena/ground.ts";
import { VisualEffects } from "../effects/effects.ts";
import { HeroActors } from "../hero/hero-actors.ts";
import { toMetres } from "../kit/maths.ts";
import type { RaidViewOptions, SceneSettings } from "../settings.ts";
import { CameraRig, type CameraShot } from "../stage/camera-rig.ts";
import { RenderStage } from "../stage/stage.ts";
import { WeatherRenderer } from "../weather/atmosphere.ts";
import { YetiActor } from "../yeti/yeti-actor.ts";
import { BrazierFires } from "./braziers.ts";
import { followCameraShot, menuCameraShot, overviewCameraShot } from "./camera-shots.ts";
import { LootChest } from "./chest.ts";
import { CreatureActors } from "./creatures/creature-actors.ts";
import { DamageNumbers } from "./damage-numbers.ts";
import { RaidEventEffects } from "./event-effects.ts";
import { raidEnvironmentOverrides } from "./raid-sky.ts";
import { drawReadyCircle } from "./ready-circle.ts";
import type { RaidRenderContext } from "./render-context.ts";
import { drawHealingRunes } from "./runes.ts";
import { TelegraphEffects } from "./telegraph-effects.ts";

/** Frames further apart than this do not follow from one another. */
const JUMP_TICKS = secondsToTicks(2);

/** Puts the raid on a stage. Each frame is drawn from scratch: every batch is emptied, and every part refills it. */
export class RaidRenderer {
  private readonly stage: RenderStage;
  private readonly camera: CameraRig;
  private readonly effects: VisualEffects;
  private readonly atmosphere: WeatherRenderer;
  private readonly arena: ArenaScenery;
  private readonly party: HeroActors;
  private readonly pack: CreatureActors;
  private readonly parts: { draw(moment: RaidRenderContext): void }[];
  private readonly reactions: RaidEventEffects;
  private last: { round: number; tick: number } | undefined;
  private clock = 0;

  constructor(canvas: HTMLCanvasElement, settings: SceneSettings) {
    const stage = (this.stage = new RenderStage(canvas, settings));
    const effects = (this.effects = new VisualEffects(stage));
    this.camera = new CameraRig(stage.camera);
    this.atmosphere = new WeatherRenderer(stage, { focus: this.camera.focus, level: ARENA_RADIUS - 0.5 });
    this.arena = new ArenaScenery(stage, effects);
    this.party = new HeroActors(stage, effects);
    this.pack = new CreatureActors(stage, effects);
    const yeti = new YetiActor(stage, effects, this.camera);
    const numbers = new DamageNumbers(effects);
    this.parts = [
      new BrazierFires(effects),
      numbers,
      yeti,
      this.pack,
      new LootChest(stage, effects),
      new TelegraphEffects(stage, effects),
      this.party,
    ];
    this.reactions = new RaidEventEffects(effects, this.camera, this.party, yeti, this.pack, numbers);
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(
    frame: RaidFrame,
    events: readonly RaidEvent[],
    viewpoint: RaidViewOptions,
    viewerSeconds: number,
  ): void {
    const moment = this.advance(frame, viewpoint, viewerSeconds * (viewpoint.pace ?? 1));
    this.stage.beginFrame(viewerSeconds);
    if (moment.jumped) {
      this.effects.clear();
      this.party.clear();
      this.pack.clear();
    }
    for (const event of events) {
      this.reactions.play(event, moment);
      if (event.type === "blast" && event.telegraph.attack === "lightning") this.atmosphere.strike();
    }
    const { shot } = viewpoint;
    const { reducedMotion } = this.stage.settings;
    const isDirected = typeof shot === "object";
    this.effects.magnification = isDirected ? clamp(Math.min(...this.stage.size) / 700, 1, 1.6) : 1;
    if (isDirected) this.camera.obey(shot, viewerSeconds, reducedMotion);
    else this.camera.update(this.shotFor(viewpoint, moment), viewerSeconds, reducedMotion);
    this.drawWeather(moment, isDirected);
    this.arena.draw(moment.clock, isDirected ? this.camera.focus : undefined);
    drawReadyCircle(this.effects, moment);
    drawHealingRunes(this.effects, moment);
    for (const part of this.parts) part.draw(moment);
    this.effects.draw(moment.deltaSeconds);
    this.stage.draw();
  }

  project({ x, y }: Point, height: number): { x: number; y: number } {
    return this.stage.project(toMetres(x), toMetres(height), toMetres(y));
  }

  private advance(frame: RaidFrame, viewpoint: RaidViewOptions, deltaSeconds: number): RaidRenderContext {
    const { round, tick } = frame;
    const { last } = this;
    const jumped = !!viewpoint.sought || last?.round !== round || Math.abs(tick - last.tick) > JUMP_TICKS;
    this.last = { round, tick };
    this.clock += deltaSeconds;
    const own = frame.heroes.find(({ seat }) => seat === viewpoint.seat);
    const [cinematic, yaw] = [viewpoint.shot === "menu", this.stage.camera.rotation.y];
    return { frame, own, clock: this.clock, deltaSeconds, jumped, cinematic, yaw };
  }

  private shotFor({ shot }: RaidViewOptions, { frame, own, clock, jumped }: RaidRenderContext): CameraShot {
    const { size } = this.stage;
    const { reducedMotion } = this.stage.settings;
    // Otherwise the camera swoops from the menu, or from the last round, to its new place.
    if (jumped && reducedMotion) this.camera.cut();
    if (shot === "menu") return menuCameraShot(frame, size, reducedMotion ? 0 : clock);
    if (shot === "overview" || !own) return overviewCameraShot(frame, frame.heroes, size);
    if (frame.stage === "won") return overviewCameraShot(frame, [own], size);
    return own.health > 0
      ? followCameraShot(frame, own, size)
      : overviewCameraShot(frame, frame.heroes, size);
  }

  private drawWeather({ frame, deltaSeconds, jumped }: RaidRenderContext, isDirected: boolean): void {
    this.atmosphere.draw({
      sky: frame.sky,
      deltaSeconds,
      jumped,
      settings: this.stage.settings,
      wintry: true,
      touches: raidEnvironmentOverrides(frame),
      brink: isDirected ? PLATEAU_RADIUS : undefined,
    });
  }
}
