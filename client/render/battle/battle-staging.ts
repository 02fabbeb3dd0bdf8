import { Vector3 } from "three";
import { clamp } from "../../../shared/math/units.ts";
import { openingBoard } from "../../../shared/view/battle-board.ts";
import type { BattleFrame, Beat, BattleInstant } from "../../../shared/view/battle-frame.ts";
import type { Climate } from "../../../shared/weather/climate.ts";
import { Effects } from "../effects/effects.ts";
import { catchUp, mix } from "../kit/maths.ts";
import type { SceneSettings } from "../settings.ts";
import { CameraRig } from "../stage/camera-rig.ts";
import { Stage } from "../stage/stage.ts";
import { Atmosphere } from "../weather/atmosphere.ts";
import { Company } from "./company.ts";
import { drawConditions } from "./conditions.ts";
import { Crowd } from "./crowd.ts";
import { drawDelivery } from "./deliveries.ts";
import { roomsOf, shotOf } from "./director.ts";
import { tallnessOf } from "./formation.ts";
import { drawMarks } from "./marks.ts";
import type { Figure, Moment } from "./moment.ts";
import type { BattleScene, BattleViewpoint, ScreenPlace } from "./picture.ts";
import { react } from "./reactions.ts";
import { Ring } from "./ring.ts";
import { BRINK, RING_RADIUS } from "./ring-model.ts";
import { ringSky } from "./ring-sky.ts";
import { HOVER } from "./stance.ts";
import { threatenedIn, threatsIn } from "./threats.ts";
import { isSkip } from "../../../shared/view/treatment.ts";
import { Wardrobe } from "./wardrobe.ts";

const EMPTY_RING: BattleFrame = { ...openingBoard({ slots: [2, 2], members: [] }), beat: undefined };
/** After a stall, animation moves on by no more than this. */
const LONGEST_STEP_SECONDS = 0.25;
/** A tap counts within this many pixels of a fighter's middle, however small it is drawn. */
const LEAST_REACH = 44;

/** Puts a turn-based battle on a stage. As in the raid, each frame is drawn from scratch. */
export class BattleStaging implements BattleScene {
  private readonly stage: Stage;
  private readonly camera: CameraRig;
  private readonly effects: Effects;
  private readonly atmosphere: Atmosphere;
  private readonly ring: Ring;
  private readonly crowd: Crowd;
  private readonly company: Company;
  private figures: ReadonlyMap<number, Figure> = new Map();
  private lastBeat = -1;
  private lastClimate: Climate | undefined;
  private lastShape = 0;
  private clock = 0;
  private dread = 0;

  /** Throws if there is no WebGL 2. Every shader has been compiled by the time it returns. */
  constructor(canvas: HTMLCanvasElement, settings: SceneSettings) {
    const stage = (this.stage = new Stage(canvas, settings));
    this.effects = new Effects(stage);
    this.camera = new CameraRig(stage.camera);
    this.atmosphere = new Atmosphere(stage, { focus: new Vector3(), level: RING_RADIUS - 0.5 });
    this.ring = new Ring(stage, this.effects);
    this.crowd = new Crowd(stage);
    this.company = new Company(new Wardrobe(stage));
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(
    instant: BattleInstant | undefined,
    { side, highlighted, direct, deserted }: BattleViewpoint,
    seconds: number,
  ): void {
    const { stage, effects, camera } = this;
    const { frame, beats, pace = 1, sought = false } = instant ?? { frame: EMPTY_RING, beats: [] };
    const { reducedMotion } = this.stage.settings;
    const viewerSeconds = clamp(seconds, 0, LONGEST_STEP_SECONDS);
    const deltaSeconds = viewerSeconds * pace;
    const clock = (this.clock += deltaSeconds);
    stage.beginFrame(viewerSeconds);

    const skipped = sought || isSkip(beats);
    const jumped = skipped || (frame.beat !== undefined && frame.beat.index < this.lastBeat);
    this.lastBeat = frame.beat?.index ?? this.lastBeat;
    if (jumped) {
      effects.clear();
      this.company.cut();
    }
    const tallness = tallnessOf(stage.size);
    if (tallness !== this.lastShape || (reducedMotion && !direct)) camera.cut();
    this.lastShape = tallness;

    effects.magnification = direct ? clamp(Math.min(...stage.size) / 520, 0.7, 1.3) : 1;
    // A pause would leave whoever is being hit a white silhouette.
    const brilliance = pace === 0 ? 0.25 : effects.brilliance;
    this.figures = this.company.draw(frame, { side, tallness, clock, deltaSeconds, brilliance });
    const moment: Moment = { frame, figures: this.figures, clock, deltaSeconds };
    if (!skipped) for (const beat of beats) react(effects, camera, beat, moment);
    const threats = threatsIn(frame);
    if (direct) {
      const field = { frame, beats, pace, sought: jumped, threatened: threatenedIn(frame, threats) };
      const direction = direct({ ...field, ...roomsOf(moment, side, stage.size) }, viewerSeconds);
      camera.obey(direction, viewerSeconds, reducedMotion);
    } else {
      camera.update(shotOf(moment, side, stage.size, !reducedMotion), viewerSeconds, reducedMotion);
    }

    this.drawSurroundings(moment, skipped ? [] : beats, jumped, { direct, deserted });
    drawMarks(effects, moment, threats, highlighted);
    drawConditions(effects, moment);
    drawDelivery(effects, moment);
    effects.draw(deltaSeconds);
    stage.draw();
  }

  private drawSurroundings(
    moment: Moment,
    beats: readonly Beat[],
    sought: boolean,
    { direct, deserted }: Partial<BattleViewpoint>,
  ): void {
    const { frame, clock, deltaSeconds } = moment;
    const { settings } = this.stage;
    // Another climate is another place, whose sky and crowd are there from the start.
    const jumped = sought || frame.sky?.climate !== this.lastClimate;
    this.lastClimate = frame.sky?.climate;
    const dread = Number(frame.suddenDeath && !frame.outcome);
    this.dread = mix(this.dread, dread, jumped ? 1 : catchUp(2, deltaSeconds));
    const overhead = ringSky(frame.sky, dread);
    if (beats.some(({ event }) => event.type === "bolt")) this.atmosphere.strike();
    this.atmosphere.draw({ ...overhead, deltaSeconds, jumped, settings, brink: BRINK });
    const mood = { climate: overhead.sky.climate, dread: this.dread, subject: direct && this.camera.focus };
    this.ring.draw(mood, clock, deltaSeconds);
    const weather = deserted ? undefined : frame.sky?.weather;
    this.crowd.draw({ weather, beats, jumped, reducedMotion: settings.reducedMotion }, moment);
  }

  place(id: number): ScreenPlace | undefined {
    const figure = this.figures.get(id);
    if (!figure) return undefined;
    const { post, height, fighter } = figure;
    const top = height + (fighter.flying ? HOVER : 0);
    return { head: this.stage.project(post.x, top, post.z), feet: this.stage.project(post.x, 0, post.z) };
  }

  pick(x: number, y: number): number | undefined {
    const near = [...this.figures.keys()].flatMap((id) => {
      const place = this.place(id);
      if (!place) return [];
      const { head, feet } = place;
      const away = Math.hypot(x - (head.x + feet.x) / 2, y - (head.y + feet.y) / 2);
      return away <= Math.max(LEAST_REACH, 0.65 * (feet.y - head.y)) ? [{ id, away }] : [];
    });
    return near.sort((a, b) => a.away - b.away)[0]?.id;
  }

  dispose(): void {
    this.stage.dispose();
  }
}
