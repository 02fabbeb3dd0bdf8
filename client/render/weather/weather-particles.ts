import { Vector3, Vector4 } from "three";
import { QuadBatch } from "../effects/quad-batch.ts";
import { createRandomRange, TAU, type Vec3Tuple } from "../kit/maths.ts";
import type { Rgb } from "../kit/palette.ts";
import { RENDER_ORDER } from "../kit/render-order.ts";

const WIDTH = 36;
const DEPTH = 28;
/** A speck's speed is a whole number of these parts of the wind's. A drift of so many boxes then moves none. */
const SPEEDS = 40;

// Specks fill a box that wraps around the camera's focus, so that none is ever simulated or wasted.
const VERTEX = /* glsl */ `
  attribute vec4 speck;
  uniform vec3 focus, drift, wind;
  uniform vec4 form;
  varying vec2 spot;
  varying float opacity;

  void main() {
    vec3 box = vec3(${WIDTH}, form.w, ${DEPTH}), corner = vec3(focus.x - box.x / 2.0, 0.0, focus.z - box.z / 2.0);
    vec3 world = speck.xyz * box + drift * floor((0.6 + 0.8 * speck.w) * ${SPEEDS}.0) / ${SPEEDS}.0;
    float turn = ${TAU} / (box.y * ${SPEEDS}.0);
    world.xz += form.z * sin(drift.y * floor(vec2(0.9, 0.7) / turn) * turn + speck.zx * 40.0);
    vec4 view = viewMatrix * vec4(corner + mod(world - corner, box), 1.0);
    vec2 streak = (mat3(viewMatrix) * wind).xy;
    vec2 along = normalize(streak);
    float size = form.x * (0.6 + speck.w * speck.w);
    view.xy += along * position.x * (size + length(streak) * form.y * speck.w) + vec2(-along.y, along.x) * position.y * size;
    gl_Position = projectionMatrix * view;
    spot = position.xy;
    opacity = (0.35 + 0.45 * speck.w) * smoothstep(2.0, 7.0, -view.z);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec4 paint;
  varying vec2 spot;
  varying float opacity;
  void main() { gl_FragColor = paint * opacity * (1.0 - smoothstep(0.3, 1.0, length(spot))); }
`;

export interface WeatherParticleOptions {
  count: number;
  /** In metres: its half-width, how far it wanders, and how high the highest flies. */
  size: number;
  wander: number;
  ceiling: number;
  /** It is drawn out over this many seconds of its way. */
  blur: number;
  /** 1 covers like paint, 0 adds light. */
  solidity: number;
}

/** Whatever the wind carries: snowflakes, raindrops, motes. */
export class WeatherParticles extends QuadBatch {
  private readonly uniforms;

  constructor(
    focus: Vector3,
    private readonly speck: WeatherParticleOptions,
  ) {
    const { count, size, blur, wander, ceiling } = speck;
    const uniforms = {
      focus: { value: focus },
      drift: { value: new Vector3() },
      wind: { value: new Vector3(1, -1, 0) },
      form: { value: [size, blur, wander, ceiling] },
      paint: { value: new Vector4(0, 0, 0, 0) },
    };
    super({
      layer: RENDER_ORDER.effects,
      capacity: count,
      fields: ["speck"],
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    });
    this.uniforms = uniforms;
    const dice = createRandomRange(2);
    this.clear();
    for (let index = 0; index < count; index++) this.push(dice(0, 1), dice(0, 1), dice(0, 1), dice(0, 1));
  }

  /** `share` of the specks are shown, blown at `velocity` metres a second. */
  draw(share: number, velocity: Vec3Tuple, colour: Rgb, deltaSeconds: number): void {
    const { wind, drift, paint } = this.uniforms;
    this.geometry.instanceCount = Math.round(this.speck.count * share);
    const { x, y, z } = drift.value.addScaledVector(wind.value.set(...velocity), deltaSeconds);
    // Or hours of snow would outgrow a shader's precision.
    drift.value.set(x % (WIDTH * SPEEDS), y % (this.speck.ceiling * SPEEDS), z % (DEPTH * SPEEDS));
    paint.value.set(...colour, this.speck.solidity);
  }
}
