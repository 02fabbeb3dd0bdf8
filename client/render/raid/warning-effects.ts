import { blastEndTick, blastFrontAt, type Telegraph } from "../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS } from "../arena/ground.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { inverseLerp, TAU, toMetres } from "../primitives/maths.ts";
import { DANGER_RED, hexToRgb, NIGHT_BLUE } from "../primitives/palette.ts";
import { drawLightningWarning } from "../weather/lightning.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "./render-context.ts";

const ICICLE_FALL_TICKS = 16;
const ICICLE_LENGTH = 2.4;
const WALL_SECTIONS = 56;
const WALL_ICE = hexToRgb("#ff4038");

/** What an attack itself shows above its area, such as a falling icicle or a wave's wall. */
export class WarningEffects {
  constructor(private readonly effects: VisualEffects) {}

  draw({ frame: { telegraphs, tick }, clock, deltaSeconds }: RaidRenderContext): void {
    for (const telegraph of telegraphs) {
      if (telegraph.attack === "ring") this.drawWall(telegraph, tick);
      if (tick >= telegraph.blastTick) continue;

      const grown = inverseLerp(tick, telegraph.startTick, telegraph.blastTick);
      const [centre, radius] = [toScenePoint(telegraph), toMetres(telegraph.reach)];
      if (telegraph.attack === "shards") this.drawIcicle(telegraph, tick);
      if (telegraph.attack === "spell")
        this.effects.particles.emit(PARTICLE_PRESETS.fury, centre, 25 * grown * deltaSeconds, radius * grown);
      if (telegraph.attack === "leap")
        this.effects.circles.add(centre, { radius: radius * grown, colour: NIGHT_BLUE, opacity: grown });
      if (telegraph.attack === "lightning")
        drawLightningWarning(this.effects, centre, radius, 0.3 + 1.5 * grown, clock);
    }
  }

  private drawIcicle(telegraph: Telegraph, tick: number): void {
    const fallen = inverseLerp(tick, telegraph.blastTick - ICICLE_FALL_TICKS, telegraph.blastTick);
    if (fallen === 0) return;
    const top = toScenePoint(telegraph, ICICLE_LENGTH + 6.5 * (1 - fallen ** 3));
    this.effects.icicle(top, ICICLE_LENGTH, 0.34 * inverseLerp(fallen, 0, 0.3), Math.PI);
  }

  /** The ring's band stands up as a wall of fire and ice, to be dashed through. */
  private drawWall(telegraph: Telegraph, tick: number): void {
    const radius = toMetres(blastFrontAt(telegraph, tick));
    if (radius === 0) return;
    const endTick = blastEndTick(telegraph);
    const strength = inverseLerp(tick, endTick + 4, endTick);
    this.effects.ribbons.begin(DANGER_RED, 0.35);
    for (let section = 0; section <= WALL_SECTIONS; section++) {
      const angle = (section / WALL_SECTIONS) * TAU;
      const foot = scenePointAround(telegraph, angle, radius);
      const crest = { ...foot, y: 1.3 + 0.35 * Math.sin(angle * 21 + tick * 0.6) };
      const height = strength * inverseLerp(Math.hypot(foot.x, foot.z), ARENA_RADIUS + 1.2, ARENA_RADIUS);
      this.effects.ribbons.extend(crest, foot, 1.3 * height);
      const tooth = height * Math.min(1, radius / 3) * (1 + 0.35 * Math.sin(section * 2.4 + tick * 0.5));
      if (tooth > 0 && section > 0)
        this.effects.icicle(foot, 1.1 * tooth, 0.24 * tooth, 0.3, angle, WALL_ICE);
    }
  }
}
