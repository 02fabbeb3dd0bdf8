import { Vector3 } from "three";
import { LAYER } from "../kit/layers.ts";
import { createDice, mix } from "../kit/maths.ts";
import { QuadBatch } from "./quad-batch.ts";

const FLAKES = 900;

// Flakes fill a box that wraps around the camera's focus, so that none is ever simulated or wasted.
const VERTEX = /* glsl */ `
  attribute vec4 flake;
  uniform vec3 focus, drift, wind;
  varying vec2 spot;
  varying float opacity;
  const vec3 BOX = vec3(36.0, 12.0, 28.0);

  void main() {
    vec3 corner = vec3(focus.x - BOX.x / 2.0, 0.0, focus.z - BOX.z / 2.0);
    vec3 world = flake.xyz * BOX + drift * (0.6 + 0.8 * flake.w);
    world.xz += 0.35 * sin(drift.y * vec2(0.9, 0.7) + flake.zx * 40.0);
    vec4 view = viewMatrix * vec4(corner + mod(world - corner, BOX), 1.0);
    vec2 streak = (mat3(viewMatrix) * wind).xy;
    vec2 along = normalize(streak);
    float size = 0.025 + 0.04 * flake.w * flake.w;
    view.xy += along * position.x * (size + length(streak) * 0.018 * flake.w) + vec2(-along.y, along.x) * position.y * size;
    gl_Position = projectionMatrix * view;
    spot = position.xy;
    opacity = (0.35 + 0.45 * flake.w) * smoothstep(2.0, 7.0, -view.z);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec2 spot;
  varying float opacity;
  void main() { gl_FragColor = vec4(0.88, 0.94, 1.0, 0.8) * opacity * (1.0 - smoothstep(0.3, 1.0, length(spot))); }
`;

export class Snowfall extends QuadBatch {
  private readonly drift: Vector3;
  private readonly wind: Vector3;

  constructor(focus: Vector3) {
    const [drift, wind] = [new Vector3(), new Vector3(1, -1, 0)];
    super({
      layer: LAYER.effects,
      capacity: FLAKES,
      fields: ["flake"],
      uniforms: { focus: { value: focus }, drift: { value: drift }, wind: { value: wind } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    });
    this.drift = drift;
    this.wind = wind;
    const dice = createDice(2);
    this.clear();
    for (let flake = 0; flake < FLAKES; flake++) this.push(dice(0, 1), dice(0, 1), dice(0, 1), dice(0, 1));
  }

  /** `storm` goes from 0, a gentle fall, to 1, a blizzard. */
  update(storm: number, density: number, deltaSeconds: number): void {
    const gust = 1 + 0.35 * Math.sin(this.drift.y * 0.3);
    this.wind.set(mix(1, 13, storm) * gust, -mix(1.3, 3.5, storm), mix(0.2, 2, storm));
    this.drift.addScaledVector(this.wind, deltaSeconds);
    this.geometry.instanceCount = Math.round(FLAKES * density * mix(0.55, 1, storm));
  }
}
