import { Vector3, Vector4 } from "three";
import { QuadBatch } from "../effects/quad-batch.ts";
import { createRandomRange, TAU, type Vec3Tuple } from "../primitives/maths.ts";
import type { Rgb } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";

const WIDTH = 36;
const DEPTH = 28;
/** A particle's speed is a whole number of these parts of the wind's, so the drift can wrap after that many boxes. */
const SPEEDS = 40;

// Particles fill a box that wraps around the camera's focus, so that none is simulated or wasted.
const VERTEX = /* glsl */ `
  attribute vec4 particle;
  uniform vec3 focus, drift, wind;
  uniform vec4 form;
  varying vec2 spot;
  varying float opacity;

  void main() {
    vec3 box = vec3(${WIDTH}, form.w, ${DEPTH}), corner = vec3(focus.x - box.x / 2.0, 0.0, focus.z - box.z / 2.0);
    vec3 world = particle.xyz * box + drift * floor((0.6 + 0.8 * particle.w) * ${SPEEDS}.0) / ${SPEEDS}.0;
    float turn = ${TAU} / (box.y * ${SPEEDS}.0);
    world.xz += form.z * sin(drift.y * floor(vec2(0.9, 0.7) / turn) * turn + particle.zx * 40.0);
    vec4 view = viewMatrix * vec4(corner + mod(world - corner, box), 1.0);
    vec2 streak = (mat3(viewMatrix) * wind).xy;
    vec2 along = normalize(streak);
    float size = form.x * (0.6 + particle.w * particle.w);
    view.xy += along * position.x * (size + length(streak) * form.y * particle.w) + vec2(-along.y, along.x) * position.y * size;
    gl_Position = projectionMatrix * view;
    spot = position.xy;
    opacity = (0.35 + 0.45 * particle.w) * smoothstep(2.0, 7.0, -view.z);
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
  /** Motion blur, in seconds. */
  blur: number;
  /** 1 blends normally, 0 additively. */
  solidity: number;
}

/** Snowflakes, raindrops or motes, carried by the wind. */
export class WeatherParticles extends QuadBatch {
  private readonly uniforms;

  constructor(
    focus: Vector3,
    private readonly particle: WeatherParticleOptions,
  ) {
    const { count, size, blur, wander, ceiling } = particle;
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
      fields: ["particle"],
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    });
    this.uniforms = uniforms;
    const random = createRandomRange(2);
    this.clear();
    for (let index = 0; index < count; index++)
      this.push(random(0, 1), random(0, 1), random(0, 1), random(0, 1));
  }

  /** Shows `share` of the particles, moving at `velocity` metres a second. */
  draw(share: number, velocity: Vec3Tuple, colour: Rgb, deltaSeconds: number): void {
    const { wind, drift, paint } = this.uniforms;
    this.geometry.instanceCount = Math.round(this.particle.count * share);
    const { x, y, z } = drift.value.addScaledVector(wind.value.set(...velocity), deltaSeconds);
    // Or hours of snow would outgrow a shader's precision.
    drift.value.set(x % (WIDTH * SPEEDS), y % (this.particle.ceiling * SPEEDS), z % (DEPTH * SPEEDS));
    paint.value.set(...colour, this.particle.solidity);
  }
}
