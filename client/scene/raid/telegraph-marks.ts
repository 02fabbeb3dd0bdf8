import { GreaterDepth, LessEqualDepth } from "three";
import { directionOf } from "../../../shared/math/geometry.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { endTickOf, frontAt, type Telegraph } from "../../../shared/raid/telegraph.ts";
import { QuadBatch } from "../effects/quad-batch.ts";
import { LAYER } from "../kit/layers.ts";
import { ramp, toMetres, toRadians } from "../kit/maths.ts";
import {
  ATTACK_CODES,
  SHAPE_CODES,
  TELEGRAPH_FIELDS,
  TELEGRAPH_FRAGMENT,
  TELEGRAPH_VERTEX,
} from "./telegraph-shader.ts";

const CAPACITY = 40;
const FADE_TICKS = 4;

/** Telegraphs on the ground. With `seenThrough`, only their outline where the Yeti stands in front of them. */
export class TelegraphMarks extends QuadBatch {
  constructor(seenThrough: boolean) {
    super({
      layer: seenThrough ? LAYER.seenThrough : LAYER.dangers,
      capacity: CAPACITY,
      fields: TELEGRAPH_FIELDS,
      uniforms: { seenThrough: { value: Number(seenThrough) } },
      vertexShader: TELEGRAPH_VERTEX,
      fragmentShader: TELEGRAPH_FRAGMENT,
      depthFunc: seenThrough ? GreaterDepth : LessEqualDepth,
    });
  }

  add(telegraph: Telegraph, tick: number): void {
    const { x, y, shape, attack, reach, spread, startTick, blastTick } = telegraph;
    const heading = directionOf(telegraph.heading);
    const endTick = endTickOf(telegraph);
    const fade = ramp(tick, endTick + FADE_TICKS, endTick);
    if (fade === 0) return;
    const origin = [toMetres(x), toMetres(y), heading.x, heading.y];
    const outline = [
      SHAPE_CODES[shape],
      ATTACK_CODES[attack],
      toMetres(reach),
      shape === "cone" ? toRadians(spread) : toMetres(spread),
    ];
    const timing = [
      ramp(tick, startTick, blastTick),
      (tick - startTick) / TICKS_PER_SECOND,
      toMetres(frontAt(telegraph, tick)),
      fade,
    ];
    this.push(...origin, ...outline, ...timing);
  }
}
