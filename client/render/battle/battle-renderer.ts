import { Vector3 } from "three";
import { clamp } from "../../../shared/math/units.ts";
import type { BattleFrame, BattlePlaybackState, PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { initialLogState } from "../../../shared/view/battle-log-state.ts";
import { wasFastForwarded } from "../../../shared/view/move-style.ts";
import type { Climate } from "../../../shared/weather/climate.ts";
import { VisualEffects } from "../effects/effects.ts";
import { dampFactor, lerp } from "../kit/maths.ts";
import type { SceneSettings } from "../settings.ts";
import { CameraRig } from "../stage/camera-rig.ts";
import { RenderStage } from "../stage/stage.ts";
import { WeatherRenderer } from "../weather/atmosphere.ts";
import { RingCrowd } from "./crowd.ts";
import { playBeatEffects } from "./event-effects.ts";
import { FighterActors } from "./fighter-actors.ts";
import { FighterModelCache } from "./fighter-models.ts";
import { portraitFactor } from "./formation.ts";
import { drawGroundMarkers } from "./ground-markers.ts";
import { drawMoveEffect } from "./move-effects.ts";
import { battleFramingBounds, playerBattleShot } from "./player-camera.ts";
import type { BattleRenderContext, DrawnFighter } from "./render-context.ts";
import { RING_PLATEAU_RADIUS, RING_RADIUS } from "./ring-model.ts";
import { ringSkyOptions } from "./ring-sky.ts";
import { RingScenery } from "./ring.ts";
import { FLYING_ALTITUDE } from "./stance.ts";
import { drawStatusEffects } from "./status-effects.ts";
import { fighterIdsInThreats, windUpThreats } from "./threats.ts";
import type { BattleScene, BattleViewOptions, FighterScreenPosition } from "./types.ts";

const EMPTY_RING: BattleFrame = {
  ...initialLogState({ slots: [2, 2], members: [] }, { species: {}, moves: {}, natures: {} }),
  beat: undefined,
};
/** A tap counts within this many pixels of a fighter's middle, however small it is drawn. */
const MIN_PICK_PIXELS = 44;

/** Puts a turn-based battle on a stage. As in the raid, each frame is drawn from scratch. */
export class BattleRenderer implements BattleScene {
  private readonly stage: RenderStage;
  private readonly camera: CameraRig;
  private readonly effects: VisualEffects;
  private readonly atmosphere: WeatherRenderer;
  private readonly ring: RingScenery;
  private readonly crowd: RingCrowd;
  private readonly company: FighterActors;
  private figures: ReadonlyMap<number, DrawnFighter> = new Map();
  private lastBeat = -1;
  private lastClimate: Climate | undefined;
  private lastShape = 0;
  private clock = 0;
  private dread = 0;

  /** Throws if there is no WebGL 2. Every shader has been compiled by the time it returns. */
  constructor(canvas: HTMLCanvasElement, settings: SceneSettings) {
    const stage = (this.stage = new RenderStage(canvas, settings));
    this.effects = new VisualEffects(stage);
    this.camera = new CameraRig(stage.camera);
    this.atmosphere = new WeatherRenderer(stage, { focus: new Vector3(), level: RING_RADIUS - 0.5 });
    this.ring = new RingScenery(stage, this.effects);
    this.crowd = new RingCrowd(stage);
    this.company = new FighterActors(new FighterModelCache(stage));
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(
    instant: BattlePlaybackState | undefined,
    { side, highlighted, direct, deserted }: BattleViewOptions,
    viewerSeconds: number,
  ): void {
    const { stage, effects, camera } = this;
    const { frame, beats, pace = 1, sought = false } = instant ?? { frame: EMPTY_RING, beats: [] };
    const { reducedMotion } = this.stage.settings;
    const deltaSeconds = viewerSeconds * pace;
    const clock = (this.clock += deltaSeconds);
    stage.beginFrame(viewerSeconds);

    const skipped = sought || wasFastForwarded(beats);
    const jumped = skipped || (frame.beat !== undefined && frame.beat.index < this.lastBeat);
    this.lastBeat = frame.beat?.index ?? this.lastBeat;
    if (jumped) {
      effects.clear();
      this.company.cut();
    }
    const tallness = portraitFactor(stage.size);
    if (tallness !== this.lastShape || (reducedMotion && !direct)) camera.cut();
    this.lastShape = tallness;

    effects.magnification = direct ? clamp(Math.min(...stage.size) / 520, 0.7, 1.3) : 1;
    // A pause would leave whoever is being hit a white silhouette.
    const brilliance = pace === 0 ? 0.25 : effects.brilliance;
    this.figures = this.company.draw(frame, { side, tallness, clock, deltaSeconds, brilliance });
    const moment: BattleRenderContext = { frame, figures: this.figures, clock, deltaSeconds };
    if (!skipped) for (const beat of beats) playBeatEffects(effects, camera, beat, moment);
    const threats = windUpThreats(frame);
    if (direct) {
      const field = { frame, beats, pace, sought: jumped, threatened: fighterIdsInThreats(frame, threats) };
      const direction = direct({ ...field, ...battleFramingBounds(moment, side, stage.size) }, viewerSeconds);
      camera.obey(direction, viewerSeconds, reducedMotion);
    } else {
      camera.update(playerBattleShot(moment, side, stage.size, !reducedMotion), viewerSeconds, reducedMotion);
    }

    this.drawSurroundings(moment, skipped ? [] : beats, jumped, { direct, deserted });
    drawGroundMarkers(effects, moment, threats, highlighted);
    drawStatusEffects(effects, moment);
    drawMoveEffect(effects, moment);
    effects.draw(deltaSeconds);
    stage.draw();
  }

  private drawSurroundings(
    moment: BattleRenderContext,
    beats: readonly PlayingEvent[],
    sought: boolean,
    { direct, deserted }: Partial<BattleViewOptions>,
  ): void {
    const { frame, clock, deltaSeconds } = moment;
    const { settings } = this.stage;
    // Another climate is another place, whose sky and crowd are there from the start.
    const jumped = sought || frame.sky?.climate !== this.lastClimate;
    this.lastClimate = frame.sky?.climate;
    const dread = Number(frame.suddenDeath && !frame.outcome);
    this.dread = lerp(this.dread, dread, jumped ? 1 : dampFactor(2, deltaSeconds));
    const overhead = ringSkyOptions(frame.sky, dread);
    if (beats.some(({ event }) => event.type === "bolt")) this.atmosphere.strike();
    this.atmosphere.draw({ ...overhead, deltaSeconds, jumped, settings, brink: RING_PLATEAU_RADIUS });
    const mood = { climate: overhead.sky.climate, dread: this.dread, subject: direct && this.camera.focus };
    this.ring.draw(mood, clock, deltaSeconds);
    const weather = deserted ? undefined : frame.sky?.weather;
    this.crowd.draw({ weather, beats, jumped, reducedMotion: settings.reducedMotion }, moment);
  }

  place(id: number): FighterScreenPosition | undefined {
    const figure = this.figures.get(id);
    if (!figure) return undefined;
    const { post, height, fighter } = figure;
    const top = height + (fighter.flying ? FLYING_ALTITUDE : 0);
    return { head: this.stage.project(post.x, top, post.z), feet: this.stage.project(post.x, 0, post.z) };
  }

  pick(x: number, y: number): number | undefined {
    const near = [...this.figures.keys()].flatMap((id) => {
      const place = this.place(id);
      if (!place) return [];
      const { head, feet } = place;
      const away = Math.hypot(x - (head.x + feet.x) / 2, y - (head.y + feet.y) / 2);
      return away <= Math.max(MIN_PICK_PIXELS, 0.65 * (feet.y - head.y)) ? [{ id, away }] : [];
    });
    return near.sort((a, b) => a.away - b.away)[0]?.id;
  }

  dispose(): void {
    this.stage.dispose();
  }
}
