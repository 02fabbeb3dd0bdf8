import type { Point } from "../../../shared/math/geometry.ts";
import { clamp, secondsToTicks } from "../../../shared/math/units.ts";
import type { RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { deferUntilAsked } from "../../platform/deferred.ts";
import { ArenaScenery } from "../arena/arena.ts";
import { ARENA_RADIUS } from "../arena/ground.ts";
import { VisualEffects } from "../effects/effects.ts";
import { HeroActors } from "../hero/hero-actors.ts";
import { toMetres } from "../primitives/maths.ts";
import type { RaidViewOptions, SceneSettings } from "../settings.ts";
import { CameraRig, type CameraShot } from "../stage/camera-rig.ts";
import { RenderStage } from "../stage/stage.ts";
import { WeatherRenderer } from "../weather/weather-renderer.ts";
import type { AttackEffects } from "./attacks/attack-effects.ts";
import { Blocks } from "./attacks/blocks.ts";
import { attackEffects } from "./attacks/deferred-effects.ts";
import { BossActor } from "./boss/boss-actor.ts";
import { BrazierFires } from "./braziers.ts";
import { followCameraShot, menuCameraShot, overviewCameraShot, withEntranceTilt } from "./camera-shots.ts";
import { LootChest } from "./chest.ts";
import { CreatureActors } from "./creatures/creature-actors.ts";
import { EnemyModels } from "./creatures/enemy-models.ts";
import { DamageNumbers } from "./damage-numbers.ts";
import { RaidEventEffects } from "./event-effects.ts";
import { RaidMarkers } from "./markers/raid-markers.ts";
import { drawReadyCircle } from "./ready-circle.ts";
import type { RaidRenderContext } from "./render-context.ts";
import { drawHealingRunes } from "./runes.ts";

export const requestBoonEffects = deferUntilAsked("boons", () => import("./boon-effects.ts"));

/** A gap of more ticks than this between frames is a jump. */
const JUMP_TICKS = secondsToTicks(2);

/** Draws the raid. Each frame is drawn from scratch: every batch is emptied, and every part refills it. */
export class RaidRenderer {
  private readonly stage: RenderStage;
  private readonly camera: CameraRig;
  private readonly effects: VisualEffects;
  private readonly weatherRenderer: WeatherRenderer;
  private readonly arena: ArenaScenery;
  private readonly heroes: HeroActors;
  private readonly boss: BossActor;
  private readonly models: EnemyModels;
  private readonly creatureActors: CreatureActors;
  private readonly parts: { draw(context: RaidRenderContext): void }[];
  private readonly eventEffects: RaidEventEffects;
  private readonly blocks: Blocks;
  private attacks: AttackEffects | undefined;
  private last: { round: number; tick: number } | undefined;
  private clock = 0;

  constructor(canvas: HTMLCanvasElement, settings: SceneSettings) {
    const stage = (this.stage = new RenderStage(canvas, settings));
    const effects = (this.effects = new VisualEffects(stage));
    this.camera = new CameraRig(stage.camera);
    this.weatherRenderer = new WeatherRenderer(stage, {
      focus: this.camera.focus,
      level: ARENA_RADIUS - 0.5,
    });
    this.arena = new ArenaScenery(stage, effects);
    this.heroes = new HeroActors(stage, effects);
    this.models = new EnemyModels(stage);
    this.creatureActors = new CreatureActors(this.models, effects);
    const boss = (this.boss = new BossActor(stage, effects, this.camera));
    const numbers = new DamageNumbers(effects);
    this.parts = [
      new BrazierFires(effects, this.arena),
      numbers,
      boss,
      this.creatureActors,
      new LootChest(stage, effects),
      new RaidMarkers(stage, effects),
      (this.blocks = new Blocks(stage, effects)),
      this.heroes,
    ];
    this.eventEffects = new RaidEventEffects(
      effects,
      this.camera,
      this.heroes,
      boss,
      this.creatureActors,
      numbers,
    );
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(
    frame: RaidFrame,
    events: readonly RaidEvent[],
    viewpoint: RaidViewOptions,
    realSeconds: number,
  ): void {
    const context = this.advance(frame, viewpoint, realSeconds * (viewpoint.pace ?? 1));
    this.models.prepare(frame.encounter);
    const isNewArena = this.arena.prepare(frame.encounter);
    const Attacks = attackEffects.module.peek();
    this.attacks ??=
      Attacks && new Attacks(this.stage, this.effects, this.camera, this.blocks, this.weatherRenderer);
    this.attacks?.prepare(frame.encounter);
    this.stage.beginFrame(realSeconds);
    if (context.jumped) {
      this.effects.clear();
      this.heroes.clear();
      this.creatureActors.clear();
    }
    this.eventEffects.play(events, context);
    this.attacks?.play(events, frame);
    const { shot } = viewpoint;
    const { reducedMotion } = this.stage.settings;
    const isDirected = typeof shot === "object";
    this.effects.overlayScale = isDirected ? clamp(Math.min(...this.stage.size) / 700, 1, 1.6) : 1;
    if (isDirected) this.camera.follow(shot, realSeconds, reducedMotion);
    else this.camera.update(this.shotFor(viewpoint, context), realSeconds, reducedMotion);
    this.drawWeather(context, isDirected, isNewArena);
    this.arena.draw(context, isDirected ? this.camera.focus : undefined);
    drawReadyCircle(this.effects, context);
    drawHealingRunes(this.effects, context);
    if (frame.run) requestBoonEffects().module.peek()?.drawBoons(this.effects, events, context);
    for (const part of this.parts) part.draw(context);
    this.attacks?.draw(context);
    this.effects.draw(context.deltaSeconds);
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
    const [hidesMarkers, yaw] = [viewpoint.shot === "menu", this.stage.camera.rotation.y];
    return { frame, own, clock: this.clock, deltaSeconds, jumped, hidesMarkers, yaw };
  }

  private shotFor({ shot }: RaidViewOptions, { frame, own, clock, jumped }: RaidRenderContext): CameraShot {
    const { size } = this.stage;
    const { reducedMotion } = this.stage.settings;
    // Otherwise the camera swoops from the menu, or from the last round, to its new place.
    if (jumped && reducedMotion) this.camera.cut();
    if (shot === "menu") return menuCameraShot(frame, size, reducedMotion ? 0 : clock);
    if (shot === "overview" || !own) return overviewCameraShot(frame, frame.heroes, size);
    if (frame.stage === "won") return overviewCameraShot(frame, [own], size);
    if (own.health === 0) return overviewCameraShot(frame, frame.heroes, size);
    const following = followCameraShot(frame, own, size);
    return this.boss.body?.traits.isStaged && !reducedMotion ? withEntranceTilt(following, frame) : following;
  }

  private drawWeather(
    { frame, deltaSeconds, jumped }: RaidRenderContext,
    isDirected: boolean,
    isNewArena: boolean,
  ): void {
    const { look } = this.arena;
    this.weatherRenderer.draw({
      sky: frame.sky,
      deltaSeconds,
      jumped: jumped || isNewArena,
      settings: this.stage.settings,
      snowScenery: true,
      overrides: look.environment(frame),
      horizonRadius: isDirected ? look.horizonRadius : undefined,
    });
  }
}
