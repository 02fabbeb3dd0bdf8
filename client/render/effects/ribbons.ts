import type { Vector3Like } from "three";
import type { Rgb } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { QuadBatch } from "./quad-batch.ts";

const VERTEX = /* glsl */ `
  attribute vec4 fromFaint, fromBright, toFaint, toBright, paint;
  varying vec4 tone;
  varying vec2 strength;
  void main() {
    vec4 corner = position.x < 0.0 ? (position.y < 0.0 ? fromFaint : fromBright) : (position.y < 0.0 ? toFaint : toBright);
    gl_Position = projectionMatrix * viewMatrix * vec4(corner.xyz, 1.0);
    tone = paint;
    strength = vec2(position.y * 0.5 + 0.5, corner.w);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 tone;
  varying vec2 strength;
  void main() {
    vec3 colour = mix(tone.rgb, vec3(1.0), smoothstep(0.78, 0.95, strength.x) * tone.a);
    gl_FragColor = vec4(colour, 0.7) * strength.x * strength.y;
  }
`;

/** Bands of light that are bright along one edge and fade towards the other: trails, walls, beams. */
export class RibbonBatch extends QuadBatch {
  private readonly last = new Array<number>(8).fill(0);
  private paint = [0, 0, 0, 0];
  private started = false;

  constructor(capacity: number) {
    const fields = ["fromFaint", "fromBright", "toFaint", "toBright", "paint"];
    super({ layer: RENDER_ORDER.effects, capacity, fields, vertexShader: VERTEX, fragmentShader: FRAGMENT });
  }

  /** Starts a ribbon. With `heat` at 1, its bright edge is white. */
  begin(colour: Rgb, heat: number): void {
    this.paint = [...colour, heat];
    this.started = false;
  }

  /** Extends the ribbon to this cross-section. */
  extend(faint: Vector3Like, bright: Vector3Like, opacity: number): void {
    const next = [faint.x, faint.y, faint.z, opacity, bright.x, bright.y, bright.z, opacity];
    if (this.started) this.push(...this.last, ...next, ...this.paint);
    this.last.splice(0, next.length, ...next);
    this.started = true;
  }
}
