import type { Vector3 } from "three";
import { QuadBatch } from "../effects/quad-batch.ts";
import { ENVIRONMENT_GLSL, type Environment } from "../primitives/environment.ts";
import { createRandomRange, TAU } from "../primitives/maths.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";

const PUDDLES = 44;
const SPLASHES = 260;

// Like weather particles, they fill a patch that wraps around the camera's focus. A splash moves each time it
// ends.
const VERTEX = /* glsl */ `
  ${ENVIRONMENT_GLSL}
  attribute vec4 drop;
  uniform vec3 focus;
  uniform float level;
  varying vec2 spot;
  varying vec4 tone, form;
  const vec2 PATCH = vec2(44.0, 32.0);
  const float SPLASHES_A_LAP = 1380.0;

  void main() {
    float isSplash = drop.w, time = lap() * SPLASHES_A_LAP + drop.z * 9.0, life = fract(time);
    vec2 place = drop.xy + isSplash * vec2(0.618, 0.382 + drop.z) * mod(floor(time), SPLASHES_A_LAP);
    vec2 fromFocus = (fract(place - focus.xz / PATCH) - 0.5) * PATCH, at = focus.xz + fromFocus;
    vec2 inside = smoothstep(0.0, 3.0, PATCH / 2.0 - abs(fromFocus));
    float shown = inside.x * inside.y * smoothstep(0.0, 1.5, level - length(at));
    vec2 size = mix(vec2(1.35, 0.95) * (0.5 + drop.z) * smoothstep(0.02, 1.0, env.wet), vec2(0.08 + 0.3 * life), isSplash);
    spot = position.xy;
    at += spot * size * shown;
    gl_Position = projectionMatrix * viewMatrix * vec4(at.x, 0.017, at.y, 1.0);
    vec3 sky = mix(env.horizon, env.ambient, 0.5) + 0.07 + 0.3 * env.flash;
    tone = mix(vec4(sky, 1.0) * 0.62, vec4(sky + 0.4, 0.6) * (1.0 - life) * 0.8, isSplash);
    form = vec4(drop.z, isSplash, at);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec2 spot;
  varying vec4 tone, form;
  void main() {
    float away = length(spot), angle = atan(spot.y, spot.x) + form.x * 40.0;
    float shore = 0.74 + 0.15 * sin(angle * 2.0) + 0.1 * sin(angle * 3.0 + form.x * 17.0);
    float facet = cos((fract(angle * 9.0 / ${TAU}) - 0.5) * ${TAU} / 9.0);
    float depth = shore - away * facet - 0.06;
    float glint = step(0.8, fract((form.z + form.w) * 0.45)) * 0.16 + 0.22 * (1.0 - smoothstep(0.03, 0.07, depth)) - 0.14 * spot.y;
    vec4 puddle = vec4(tone.rgb * (1.0 + glint), tone.a) * smoothstep(0.0, 0.03, depth);
    gl_FragColor = mix(puddle, tone * (1.0 - smoothstep(0.0, 0.18, abs(away - 0.8))), form.y);
  }
`;

/** Rain on the ground: puddles that fill and dry, and the rings of the drops. */
export class PuddleBatch extends QuadBatch {
  /** None lies further than `level` metres from the middle of the world. */
  constructor(focus: Vector3, level: number) {
    super({
      layer: RENDER_ORDER.puddles,
      capacity: PUDDLES + SPLASHES,
      fields: ["drop"],
      uniforms: { focus: { value: focus }, level: { value: level } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    });
    const random = createRandomRange(4);
    this.clear();
    // Steps of these two lengths spread points evenly, so that puddles do not pile up.
    for (let index = 0; index < PUDDLES + SPLASHES; index++)
      this.push((index * 0.7549) % 1, (index * 0.5698) % 1, random(0, 1), Number(index >= PUDDLES));
  }

  draw({ wet, rain }: Environment, density: number): void {
    if (wet > 0.02) this.geometry.instanceCount = PUDDLES + Math.round(SPLASHES * rain * density);
  }
}
