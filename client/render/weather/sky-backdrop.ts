import { BufferAttribute, BufferGeometry, ShaderMaterial, type PerspectiveCamera } from "three";
import { ENVIRONMENT_GLSL } from "../primitives/environment.ts";
import { inverseLerp, type Vec3Tuple } from "../primitives/maths.ts";
import { toGlslVec3 } from "../primitives/palette.ts";
import { createOrderedMesh, RENDER_ORDER } from "../primitives/render-order.ts";

/** Where the moon or the sun is painted. Its light comes from higher up and in front, or the fight would be in shade. */
export const MOON_DIRECTION: Vec3Tuple = [0.46, 0.26, -0.89];

const VERTEX = /* glsl */ `
  uniform float dip;
  varying vec3 ray;
  varying vec2 fromMoon;
  varying float across;
  void main() {
    vec2 lens = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]) + vec2(0.0, dip);
    ray = vec3(lens, -1.0) * mat3(viewMatrix);
    // Measured in screen space, since a wide lens would otherwise stretch the moon.
    vec3 moon = mat3(viewMatrix) * ${toGlslVec3(MOON_DIRECTION)};
    fromMoon = lens + moon.xy / min(moon.z, -0.01) + step(0.0, moon.z) * 1e3;
    across = lens.x;
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${ENVIRONMENT_GLSL}
  varying vec3 ray;
  varying vec2 fromMoon;
  varying float across;

  float peaks(float x) { return mix(luck(floor(x)), luck(floor(x) + 1.0), fract(x)); }
  // Peaks that repeat. The half keeps a whole number clear of the rounding in mod().
  float loop(float x, float span) {
    vec2 ends = floor(mod(floor(x) + vec2(0.5, 1.5), span));
    return mix(luck(ends.x), luck(ends.y), fract(x));
  }

  vec3 range(vec3 behind, vec2 sky, float shift, float scale, float height, vec3 rock) {
    // The two ends of the panorama meet in the south, where the mountains sink to hide the seam.
    height *= 0.001 + smoothstep(0.0, 0.16, 3.1416 - abs(sky.x));
    sky.x += shift;
    float crest = height * (0.25 + 0.75 * peaks(sky.x * scale) + 0.16 * peaks(sky.x * scale * 4.3));
    float slant = (sky.x + (crest - sky.y) * (peaks(sky.y * 70.0) - 0.5) * 0.5) * scale;
    float lit = step(luck(floor(slant)), luck(floor(slant) + 1.0));
    vec3 slope = mix(mix(env.fog, vec3(0.36, 0.36, 0.62), env.flash), rock * (1.0 + 0.28 * lit), smoothstep(0.0, height, sky.y));
    return mix(slope, behind, smoothstep(0.0, 0.0015, sky.y - crest));
  }

  void main() {
    vec3 way = normalize(ray);
    vec2 sky = vec2(atan(way.x, -way.z), way.y);
    float clear = 1.0 - env.overcast, starlight = clear * (1.0 - env.day) * (1.0 - env.day);
    sky.y += env.shimmer * 0.002 * sin(sky.x * 90.0 + clock * 4.0);
    vec3 colour = mix(env.horizon, env.zenith, smoothstep(0.0, 0.5 - 0.15 * env.day, sky.y));

    vec2 cell = floor(sky * 60.0);
    float star = luck(cell.x + cell.y * 0.137);
    vec2 spot = fract(sky * 60.0) - 0.2 - 0.6 * vec2(luck(star), luck(star + 1.0));
    float starry = min(1.0, env.rays * 3.0) * (1.0 - smoothstep(0.0, 0.3, env.day));
    float twinkle = 1.0 - smoothstep(0.0, 0.09 + 0.06 * starry, length(spot));
    colour += twinkle * smoothstep(0.8 - 0.3 * starry, 1.0, star) * (sky.y * 3.0 + 0.6 * starry) * starlight;

    float hem = sky.y - 0.2 - 0.05 * sin(sky.x * 4.0 + clock * 0.11) - 0.015 * sin(sky.x * 13.0 - clock * 0.2);
    float folds = 0.65 + 0.35 * sin(sky.x * 47.0 + 3.0 * sin(sky.x * 19.0 + clock * 0.4));
    float aurora = smoothstep(-0.02, 0.015, hem) * (1.0 - smoothstep(-0.05, 0.24 * folds, hem));
    colour += vec3(0.04, 0.2, 0.24) * aurora * env.aurora * starlight;

    float away = length(fromMoon), warmth = max(env.day, env.heat);
    colour += mix(vec3(0.36, 0.5, 0.72), env.glow * 0.7, warmth) * exp(-away * 6.0) * (0.3 + 0.7 * clear);
    vec2 face = fromMoon * 34.0;
    float seas = smoothstep(0.1, 0.9, sin(face.x + 1.5 * sin(face.y * 1.3)) * sin(face.y * 0.9 + sin(face.x * 1.7)));
    vec3 disc = mix(vec3(0.88, 0.93, 1.0), 0.55 + 0.6 * env.glow, warmth) - vec3(0.09, 0.075, 0.04) * seas * (1.0 - env.day);
    colour = mix(colour, disc, (1.0 - smoothstep(0.128, 0.13, away)) * min(1.0, clear * 1.5));

    // Rows of flat-bottomed clouds, which thin out towards the join in the south.
    for (float bank = 0.0; bank < 2.0; bank++) {
      float rows = sky.y * 11.0 + bank * 0.5, up = fract(rows), span = 19.0 + 12.0 * bank;
      float along = sky.x * 5.0 + floor(rows) * 7.3 + bank * 31.0 - lap() * span;
      float top = 1.5 * (loop(along, span) - 0.78 + 0.6 * env.overcast) + 0.3 * loop(along * 5.0, span * 5.0) - 3.0 * smoothstep(2.9, 3.14, abs(sky.x));
      vec3 cloud = mix(env.horizon, env.zenith, env.overcast * (0.85 - 0.45 * bank - 0.3 * up)) + 0.14 * env.day * clear;
      colour = mix(colour, cloud, smoothstep(0.0, 0.02, min(up, min(top, 1.0) - up)) * min(0.85, env.overcast * 7.0));
    }
    colour += vec3(0.5, 0.48, 0.7) * env.flash;

    colour = range(colour, sky, 0.0, 7.0, 0.17, env.mountains);
    float fork = across - (luck(env.forkSeed + 0.5) - 0.5) * 0.7 - 0.05 * peaks(sky.y * 42.0 + env.forkSeed * 7.0);
    fork = min(abs(fork), abs(fork + 0.6 * max(0.0, 0.13 - sky.y) * peaks(sky.y * 30.0 + 5.0)) + 0.001);
    colour += vec3(0.85, 0.82, 1.0) * env.fork * (0.4 * exp(-fork * 50.0) + 1.0 - smoothstep(0.001, 0.004, fork)) * step(0.0, sky.y);
    colour = range(colour, sky, 3.0, 11.0, 0.09, env.mountains * mix(vec3(0.47, 0.54, 0.67), vec3(0.82), warmth));
    gl_FragColor = vec4(colour, 1.0);
  }
`;

/** Sun or moon, stars, aurora, clouds, lightning and mountains, painted behind everything by one triangle. */
export class SkyBackdrop {
  private readonly uniforms = { dip: { value: 0 } };
  readonly mesh = createOrderedMesh(
    RENDER_ORDER.sky,
    new BufferGeometry().setAttribute(
      "position",
      new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3),
    ),
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthWrite: false,
    }),
  );

  /**
   * Below the horizon the sky is the colour of the fog, so a camera that looks down can skip it. Given
   * `horizonRadius`, the horizon is lowered to the plateau's edge, or only a level camera would ever see the sky.
   */
  update({ position, rotation, fov }: PerspectiveCamera, horizonRadius?: number): void {
    const [pitch, yaw] = [-rotation.x, rotation.y];
    const back = position.x * Math.sin(yaw) + position.z * Math.cos(yaw);
    const toHorizon = horizonRadius === undefined ? 0 : Math.atan2(position.y, back + horizonRadius);
    // From overhead there is only fog to see.
    const dip = (Math.tan(pitch) - Math.tan(pitch - toHorizon)) * inverseLerp(pitch, 1.1, 0.75);
    this.uniforms.dip.value = dip;
    this.mesh.visible = Math.tan(pitch) - dip < Math.tan((fov * Math.PI) / 360);
  }
}
