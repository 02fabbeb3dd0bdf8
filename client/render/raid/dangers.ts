import { endTickOf, frontAt, type Telegraph } from "../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS } from "../arena/ground.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { ramp, TAU, toMetres } from "../kit/maths.ts";
import { DANGER, NIGHT, rgb, WHITE } from "../kit/palette.ts";
import type { Stage } from "../stage/stage.ts";
import { drawStatic } from "../weather/lightning.ts";
import { above, around, type Moment } from "./moment.ts";
import { TelegraphMarks } from "./telegraph-marks.ts";

const ICICLE_FALL_TICKS = 16;
const ICICLE_LENGTH = 2.4;
const WALL_SECTIONS = 56;
const WALL_ICE = rgb("#ff4038");

/** Every telegraph of the frame: its mark on the ground, and what hangs or rises above it. */
export class Dangers {
  private readonly marks: TelegraphMarks;

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    this.marks = new TelegraphMarks(stage);
  }

  draw({ frame: { telegraphs, tick }, clock, deltaSeconds }: Moment): void {
    for (const telegraph of telegraphs) {
      this.marks.add(telegraph, tick);
      if (telegraph.attack === "ring") this.drawWall(telegraph, tick);
      if (tick >= telegraph.blastTick) continue;

      const grown = ramp(tick, telegraph.startTick, telegraph.blastTick);
      const [centre, radius] = [above(telegraph), toMetres(telegraph.reach)];
      if (telegraph.attack === "shards") this.drawIcicle(telegraph, tick);
      if (telegraph.attack === "spell")
        this.effects.particles.emit(SPRAYS.fury, centre, 25 * grown * deltaSeconds, radius * grown);
      if (telegraph.attack === "leap")
        this.effects.circles.add(centre, { radius: radius * grown, colour: NIGHT, opacity: grown });
      if (telegraph.attack === "lightning")
        drawStatic(this.effects, centre, radius, 0.3 + 1.5 * grown, clock);
      if (telegraph.attack === "mark") this.effects.shaft(centre, 1.3, 7, WHITE, 0.6);
    }
  }

  private drawIcicle(telegraph: Telegraph, tick: number): void {
    const fallen = ramp(tick, telegraph.blastTick - ICICLE_FALL_TICKS, telegraph.blastTick);
    if (fallen === 0) return;
    const top = above(telegraph, ICICLE_LENGTH + 6.5 * (1 - fallen ** 3));
    this.effects.icicle(top, ICICLE_LENGTH, 0.34 * ramp(fallen, 0, 0.3), Math.PI);
  }

  /** The ring's band stands up as a wall of fire and ice, to be dashed through. */
  private drawWall(telegraph: Telegraph, tick: number): void {
    const radius = toMetres(frontAt(telegraph, tick));
    if (radius === 0) return;
    const endTick = endTickOf(telegraph);
    const strength = ramp(tick, endTick + 4, endTick);
    this.effects.ribbons.begin(DANGER, 0.35);
    for (let section = 0; section <= WALL_SECTIONS; section++) {
      const angle = (section / WALL_SECTIONS) * TAU;
      const foot = around(telegraph, angle, radius);
      const crest = { ...foot, y: 1.3 + 0.35 * Math.sin(angle * 21 + tick * 0.6) };
      const height = strength * ramp(Math.hypot(foot.x, foot.z), ARENA_RADIUS + 1.2, ARENA_RADIUS);
      this.effects.ribbons.extend(crest, foot, 1.3 * height);
      const tooth = height * Math.min(1, radius / 3) * (1 + 0.35 * Math.sin(section * 2.4 + tick * 0.5));
      if (tooth > 0 && section > 0)
        this.effects.icicle(foot, 1.1 * tooth, 0.24 * tooth, 0.3, angle, WALL_ICE);
    }
  }
}
