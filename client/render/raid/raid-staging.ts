import type { Point } from "../../../shared/math/geometry.ts";
import { clamp, seconds } from "../../../shared/math/units.ts";
import type { RaidEvent, RaidFrame } from "../../../shared/view/frame.ts";
import { Arena } from "../arena/arena.ts";
import { ARENA_RADIUS, BRINK } from "../arena/ground.ts";
import { Effects } from "../effects/effects.ts";
import { Party } from "../hero/party.ts";
import { toMetres } from "../kit/maths.ts";
import type { SceneSettings, Viewpoint } from "../settings.ts";
import { CameraRig, type Shot } from "../stage/camera-rig.ts";
import { Stage } from "../stage/stage.ts";
import { Atmosphere } from "../weather/atmosphere.ts";
import { YetiActor } from "../yeti/yeti-actor.ts";
import { Braziers } from "./braziers.ts";
import { Chest } from "./chest.ts";
import { DamageNumbers } from "./damage-numbers.ts";
import { Dangers } from "./dangers.ts";
import type { Moment } from "./moment.ts";
import { Pack } from "./pack/pack.ts";
import { plateauTouches } from "./raid-sky.ts";
import { Reactions } from "./reactions.ts";
import { drawReadyCircle } from "./ready-circle.ts";
import { drawRunes } from "./runes.ts";
import { followShot, menuShot, overviewShot } from "./shots.ts";

/** Frames further apart than this do not follow from one another. */
const JUMP_TICKS = seconds(2);
/** After a stall, animation moves on by no more than this. */
const LONGEST_STEP_SECONDS = 0.25;

/** Puts the raid on a stage. Each frame is drawn from scratch: every batch is emptied, and every part refills it. */
export class RaidStaging {
  private readonly stage: Stage;
  private readonly camera: CameraRig;
  private readonly effects: Effects;
  private readonly atmosphere: Atmosphere;
  private readonly arena: Arena;
  private readonly party: Party;
  private readonly pack: Pack;
  private readonly parts: { draw(moment: Moment): void }[];
  private readonly reactions: Reactions;
  private last: { round: number; tick: number } | undefined;
  private clock = 0;

  constructor(canvas: HTMLCanvasElement, settings: SceneSettings) {
    const stage = (this.stage = new Stage(canvas, settings));
    const effects = (this.effects = new Effects(stage));
    this.camera = new CameraRig(stage.camera);
    this.atmosphere = new Atmosphere(stage, { focus: this.camera.focus, level: ARENA_RADIUS - 0.5 });
    this.arena = new Arena(stage, effects);
    this.party = new Party(stage, effects);
    this.pack = new Pack(stage, effects);
    const yeti = new YetiActor(stage, effects, this.camera);
    const numbers = new DamageNumbers(effects);
    this.parts = [
      new Braziers(effects),
      numbers,
      yeti,
      this.pack,
      new Chest(stage, effects),
      new Dangers(stage, effects),
      this.party,
    ];
    this.reactions = new Reactions(effects, this.camera, this.party, yeti, this.pack, numbers);
    stage.warmUp();
  }

  configure(settings: SceneSettings): void {
    this.stage.settings = settings;
  }

  render(frame: RaidFrame, events: readonly RaidEvent[], viewpoint: Viewpoint, deltaSeconds: number): void {
    const viewerSeconds = clamp(deltaSeconds, 0, LONGEST_STEP_SECONDS);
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
    drawRunes(this.effects, moment);
    for (const part of this.parts) part.draw(moment);
    this.effects.draw(moment.deltaSeconds);
    this.stage.draw();
  }

  project({ x, y }: Point, height: number): { x: number; y: number } {
    return this.stage.project(toMetres(x), toMetres(height), toMetres(y));
  }

  private advance(frame: RaidFrame, viewpoint: Viewpoint, deltaSeconds: number): Moment {
    const { round, tick } = frame;
    const { last } = this;
    const jumped = !!viewpoint.sought || last?.round !== round || Math.abs(tick - last.tick) > JUMP_TICKS;
    this.last = { round, tick };
    this.clock += deltaSeconds;
    const own = frame.heroes.find(({ seat }) => seat === viewpoint.seat);
    const [cinematic, yaw] = [viewpoint.shot === "menu", this.stage.camera.rotation.y];
    return { frame, own, clock: this.clock, deltaSeconds, jumped, cinematic, yaw };
  }

  private shotFor({ shot }: Viewpoint, { frame, own, clock, jumped }: Moment): Shot {
    const { size } = this.stage;
    const { reducedMotion } = this.stage.settings;
    // Otherwise the camera swoops from the menu, or from the last round, to its new place.
    if (jumped && reducedMotion) this.camera.cut();
    if (shot === "menu") return menuShot(frame, size, reducedMotion ? 0 : clock);
    if (shot === "overview" || !own) return overviewShot(frame, frame.heroes, size);
    if (frame.stage === "won") return overviewShot(frame, [own], size);
    return own.health > 0 ? followShot(frame, own, size) : overviewShot(frame, frame.heroes, size);
  }

  private drawWeather({ frame, deltaSeconds, jumped }: Moment, isDirected: boolean): void {
    this.atmosphere.draw({
      sky: frame.sky,
      deltaSeconds,
      jumped,
      settings: this.stage.settings,
      wintry: true,
      touches: plateauTouches(frame),
      brink: isDirected ? BRINK : undefined,
    });
  }
}
