import { Vector3 } from "three";
import { clamp } from "../../../shared/math/units.ts";
import type { BattleFrame, BattlePlaybackState, PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { initialLogState } from "../../../shared/view/battle-log-state.ts";
import { wasFastForwarded } from "../../../shared/view/move-style.ts";
import type { Climate } from "../../../shared/weather/climate.ts";
import { VisualEffects } from "../effects/effects.ts";
import { dampFactor, lerp } from "../primitives/maths.ts";
import type { SceneSettings } from "../settings.ts";
import { CameraRig } from "../stage/camera-rig.ts";
import { RenderStage } from "../stage/stage.ts";
import { WeatherRenderer } from "../weather/weather-renderer.ts";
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

/** Draws a turn-based battle. As in the raid, each frame is drawn from scratch. */
export class BattleRenderer implements BattleScene {
  private readonly stage: RenderStage;
  private readonly camera: CameraRig;
  private readonly effects: VisualEffects;
  private readonly weatherRenderer: WeatherRenderer;
  private readonly ring: RingScenery;
  private readonly crowd: RingCrowd;
  private readonly fighterActors: FighterActors;
  private actors: ReadonlyMap<number, DrawnFighter> = new Map();
  private lastBeat = -1;
  private lastClimate: Climate | undefined;
  private lastPortrait = 0;
  private clock = 0;
  private suddenDeathFade = 0;

  /** Throws if there is no WebGL 2. Every shader has been compiled by the time it returns. */
  constructor(canvas: HTMLCanvasElement, settings: SceneSettings) {
    const stage = (this.stage = new RenderStage(canvas, settings));
    this.effects = new VisualEffects(stage);
    this.camera = new CameraRig(stage.camera);
    this.weatherRenderer = new WeatherRenderer(stage, { focus: new Vector3(), level: RING_RADIUS - 0.5 });
    this.ring = new RingScenery(stage, this.effects);
    this.crowd = new RingCrowd(stage);
    this.fighterActors = new FighterActors(new FighterModelCache(stage));
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(
    instant: BattlePlaybackState | undefined,
    { side, highlighted, spectatorCamera, noCrowd }: BattleViewOptions,
    realSeconds: number,
  ): void {
    const { stage, effects, camera } = this;
    const { frame, beats, pace = 1, sought = false } = instant ?? { frame: EMPTY_RING, beats: [] };
    const { reducedMotion } = this.stage.settings;
    const deltaSeconds = realSeconds * pace;
    const clock = (this.clock += deltaSeconds);
    stage.beginFrame(realSeconds);

    const skipped = sought || wasFastForwarded(beats);
    const jumped = skipped || (frame.beat !== undefined && frame.beat.index < this.lastBeat);
    this.lastBeat = frame.beat?.index ?? this.lastBeat;
    if (jumped) {
      effects.clear();
      this.fighterActors.cut();
    }
    const portrait = portraitFactor(stage.size);
    if (portrait !== this.lastPortrait || (reducedMotion && !spectatorCamera)) camera.cut();
    this.lastPortrait = portrait;

    effects.overlayScale = spectatorCamera ? clamp(Math.min(...stage.size) / 520, 0.7, 1.3) : 1;
    // A pause would leave whoever is being hit a white silhouette.
    const flashScale = pace === 0 ? 0.25 : effects.flashScale;
    this.actors = this.fighterActors.draw(frame, { side, portrait, clock, deltaSeconds, flashScale });
    const context: BattleRenderContext = { frame, actors: this.actors, clock, deltaSeconds };
    if (!skipped) for (const beat of beats) playBeatEffects(effects, camera, beat, context);
    const threats = windUpThreats(frame);
    if (spectatorCamera) {
      const cameraInput = {
        frame,
        beats,
        pace,
        sought: jumped,
        threatened: fighterIdsInThreats(frame, threats),
      };
      const command = spectatorCamera(
        { ...cameraInput, ...battleFramingBounds(context, side, stage.size) },
        realSeconds,
      );
      camera.follow(command, realSeconds, reducedMotion);
    } else {
      camera.update(playerBattleShot(context, side, stage.size, !reducedMotion), realSeconds, reducedMotion);
    }

    this.drawSurroundings(context, skipped ? [] : beats, jumped, { spectatorCamera, noCrowd });
    drawGroundMarkers(effects, context, threats, highlighted);
    drawStatusEffects(effects, context);
    drawMoveEffect(effects, context);
    effects.draw(deltaSeconds);
    stage.draw();
  }

  private drawSurroundings(
    context: BattleRenderContext,
    beats: readonly PlayingEvent[],
    sought: boolean,
    { spectatorCamera, noCrowd }: Partial<BattleViewOptions>,
  ): void {
    const { frame, clock, deltaSeconds } = context;
    const { settings } = this.stage;
    // A new climate means a new location, so its sky and crowd appear without a transition.
    const jumped = sought || frame.sky?.climate !== this.lastClimate;
    this.lastClimate = frame.sky?.climate;
    const suddenDeathFade = Number(frame.suddenDeath && !frame.outcome);
    this.suddenDeathFade = lerp(
      this.suddenDeathFade,
      suddenDeathFade,
      jumped ? 1 : dampFactor(2, deltaSeconds),
    );
    const skyOptions = ringSkyOptions(frame.sky, suddenDeathFade);
    if (beats.some(({ event }) => event.type === "bolt")) this.weatherRenderer.strike();
    this.weatherRenderer.draw({
      ...skyOptions,
      deltaSeconds,
      jumped,
      settings,
      horizonRadius: RING_PLATEAU_RADIUS,
    });
    const ringOptions = {
      climate: skyOptions.sky.climate,
      suddenDeathFade: this.suddenDeathFade,
      subject: spectatorCamera && this.camera.focus,
    };
    this.ring.draw(ringOptions, clock, deltaSeconds);
    const weather = noCrowd ? undefined : frame.sky?.weather;
    this.crowd.draw({ weather, beats, jumped, reducedMotion: settings.reducedMotion }, context);
  }

  place(id: number): FighterScreenPosition | undefined {
    const actor = this.actors.get(id);
    if (!actor) return undefined;
    const { home, height, fighter } = actor;
    const top = height + (fighter.flying ? FLYING_ALTITUDE : 0);
    return { head: this.stage.project(home.x, top, home.z), feet: this.stage.project(home.x, 0, home.z) };
  }

  pick(x: number, y: number): number | undefined {
    const near = [...this.actors.keys()].flatMap((id) => {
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
