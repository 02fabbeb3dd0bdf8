import { TAU } from "../primitives/maths.ts";
import type { Rgb } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { QuadBatch } from "./quad-batch.ts";

const VERTEX = /* glsl */ `
  attribute vec4 place, paint, style;
  varying vec2 spot;
  varying vec4 tone, band;
  void main() {
    spot = position.xy;
    tone = vec4(paint.rgb, 1.0 - style.w) * paint.a;
    band = vec4(place.w / place.z, style.xyz);
    gl_Position = projectionMatrix * viewMatrix * vec4(place.x + spot.x * place.z, 0.02, place.y + spot.y * place.z, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec2 spot;
  varying vec4 tone, band;
  void main() {
    float away = length(spot), pixel = fwidth(away), cover = 1.0 - smoothstep(0.0, 1.0, away);
    if (band.x > 0.0) {
      float inner = smoothstep(-pixel - band.w * band.x, 0.0, away - 1.0 + band.x * (1.0 - band.w));
      float turn = 0.5 - atan(spot.x, spot.y) / ${TAU};
      cover = inner * smoothstep(0.0, pixel, 1.0 - away) * step(turn, band.y) * step(fract(turn * band.z), 0.62);
    }
    gl_FragColor = tone * cover;
  }
`;

export interface GroundCircleOptions {
  radius: number;
  colour: Rgb;
  opacity: number;
  /** 1 blends additively, 0 normally. */
  light?: number;
  /** The width of a ring. Without it, the circle is a soft disc. */
  band?: number;
  /** How much of the ring is drawn, clockwise from the top. */
  sweep?: number;
  dashes?: number;
  /** 1 fades the ring towards its inside. */
  feather?: number;
}

/** Rings, dials, patches of light and soft shadows on the ground. */
export class GroundCircleBatch extends QuadBatch {
  /** The own hero's marker is drawn over whatever stands in front. */
  constructor(capacity: number, layer: number = RENDER_ORDER.groundMarks) {
    const fields = ["place", "paint", "style"];
    super({
      layer,
      depthTest: layer !== RENDER_ORDER.ownMarker,
      capacity,
      fields,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    });
  }

  add({ x, z }: { x: number; z: number }, circle: GroundCircleOptions): void {
    const { radius, colour, opacity, light = 0, band = 0, sweep = 1, dashes = 0, feather = 0 } = circle;
    if (opacity > 0.01 && sweep > 0)
      this.push(x, z, radius, band, ...colour, opacity, sweep, dashes, feather, light);
  }
}
