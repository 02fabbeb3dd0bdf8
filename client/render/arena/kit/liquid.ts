import { BufferGeometry, CustomBlending, OneFactor, ShaderMaterial, type Mesh } from "three";
import { ENVIRONMENT_GLSL } from "../../primitives/environment.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import type { Rgb } from "../../primitives/palette.ts";
import { createOrderedMesh, RENDER_ORDER } from "../../primitives/render-order.ts";
import { ARENA_RADIUS } from "../ground.ts";

const VERTEX = /* glsl */ `
  ${ENVIRONMENT_GLSL}
  attribute vec3 centre, colour, traits;
  uniform vec3 crest;
  uniform vec4 flow;
  varying vec4 tone, veins;
  varying vec3 spot;

  float waves(vec2 at, float time) { return 0.6 * swell(at * 0.5 + 0.2 * sin(time)) * sin(time + at.y * 0.4) + 0.4 * sin(at.x * 1.3 + at.y + time * 2.0); }

  void main() {
    float time = clock * flow.x, offshore = smoothstep(1.0, 4.0, length(position.xz) - ${ARENA_RADIUS.toFixed(2)});
    vec3 world = position + vec3(0.0, flow.y * (1.0 + env.wind) * offshore * waves(position.xz, time), 0.0);
    vec4 view = viewMatrix * vec4(world, 1.0);
    gl_Position = projectionMatrix * view;

    // Each face takes one shade, from its middle, so that the surface is faceted like the rest.
    float facet = waves(centre.xz + 0.6, time) * (1.0 - traits.z);
    vec3 light = mix(env.ambient + 0.5 * env.light + 0.4 * env.flash, vec3(1.0), traits.y);
    vec3 paint = mix(colour * (1.0 + 0.25 * facet), crest, 0.3 * smoothstep(0.3, 1.0, facet)) * light;
    float depth = max(0.0, distance(world.xz, env.fogCentre.xz) - 9.0) * 0.95 - view.z * 0.07;
    float haze = env.density * depth * (1.0 - 0.35 * traits.y);
    float clear = exp(-haze * haze) * (1.0 - smoothstep(27.0, 36.0, length(world.xz)));
    tone = vec4(mix(env.fog, paint, clear), 1.0) * (1.0 - traits.z);
    veins = vec4(crest * light * clear * flow.w, 0.0);
    spot = vec3((world.xz + world.y * 0.3) * flow.z, time);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 tone, veins;
  varying vec3 spot;
  void main() {
    vec2 bent = spot.xy + 0.7 * sin(spot.yx * 1.3 + spot.z) + 0.9 * sin(spot.yx * 0.43 - spot.z);
    vec3 net = abs(sin(vec3(bent.x, dot(bent, vec2(0.5, 0.87)) + 1.0, dot(bent, vec2(-0.5, 0.87)))));
    float line = 1.0 - smoothstep(0.0, 0.22, min(net.x, min(net.y, net.z)));
    gl_FragColor = tone + veins * line * (0.55 + 0.45 * sin(bent.x * 0.6 + bent.y * 0.9));
  }
`;

export interface LiquidStyle {
  /** The colour of its highlights. */
  crest: Rgb;
  /** Radians a second, in hundredths, as the shaders' clock needs. */
  pace: number;
  /** How high its waves are away from the arena, in metres. */
  swell: number;
  /** The net of light on it: how fine it is, and how bright. */
  veinScale: number;
  veinStrength: number;
}

/** Water or molten rock, in one draw call. A paint's `dye` is how much of the ground shows through it. */
export function createLiquid(
  model: ModelBuilder,
  { crest, pace, swell, veinScale, veinStrength }: LiquidStyle,
): Mesh {
  const material = new ShaderMaterial({
    uniforms: { crest: { value: crest }, flow: { value: [pace, swell, veinScale, veinStrength] } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    blending: CustomBlending,
    blendSrc: OneFactor,
  });
  return createOrderedMesh(RENDER_ORDER.liquid, model.into(new BufferGeometry()), material);
}
