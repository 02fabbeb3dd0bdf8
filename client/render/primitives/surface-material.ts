import {
  AlwaysDepth,
  CustomBlending,
  DoubleSide,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type Texture,
} from "three";
import { DEFAULT_ENVIRONMENT, ENVIRONMENT_GLSL } from "./environment.ts";

/** An instance's row of the texture holds this many texels of style, then four for each bone's matrix. */
export const INSTANCE_STYLE_TEXELS = 3;

/** In metres. Kerbs and braziers are lower, and never shrink for the camera. */
const TALL_PROP = 2.3;

const POSING = /* glsl */ `
  attribute vec3 centre, colour, traits;
  uniform highp sampler2D copies;
  vec4 dye = vec4(1.0);
  float flash = 0.0, shine = 1.0, crumbled = 0.0, rime = 0.0, wash = 0.0;
  vec3 trim = vec3(1.0), facing;

  vec4 texel(int index) { return texelFetch(copies, ivec2(index, gl_InstanceID), 0); }

  vec4 pose(vec3 point) {
    facing = normal;
    #ifndef RIGGED
      return vec4(point, 1.0);
    #else
      int first = ${INSTANCE_STYLE_TEXELS} + 4 * int(traits.x);
      mat4 bone = mat4(texel(first), texel(first + 1), texel(first + 2), texel(first + 3));
      vec4 look = texel(1);
      dye = texel(0);
      trim = texel(2).rgb;
      wash = texel(2).a;
      flash = look.x;
      shine = look.y;
      facing = normalize(mat3(bone) * normal + 1e-6);
      // Dissolving, each face comes loose in its turn, from the top down, and shrinks as it drifts up.
      float chance = fract(dot(centre, vec3(127.1, 311.7, 74.7)));
      float height = (bone * vec4(centre, 1.0)).y;
      crumbled = clamp(look.z * 3.0 - 2.0 + min(height * 0.3, 1.4) + chance * 0.6, 0.0, 1.0);
      rime = step(0.01, look.w) * smoothstep(0.0, 0.3, look.w * 2.3 + 0.2 - height - 0.4 * chance) * (0.55 + 0.3 * chance);
      vec4 world = bone * vec4(mix(point, centre, crumbled), 1.0);
      world.xyz += (facing * 1.4 + vec3(0.0, 2.0 + 3.0 * chance, 0.0)) * crumbled * crumbled;
      return world;
    #endif
  }
`;

// Faces are flat, so all the lighting is done per vertex. A pixel costs one shadow lookup and one mix.
const LIT_VERTEX = /* glsl */ `
  ${ENVIRONMENT_GLSL}
  ${POSING}
  struct DirectionalLight { vec3 direction; vec3 color; };
  uniform DirectionalLight directionalLights[1];
  uniform mat4 directionalShadowMatrix[1];
  uniform vec3 ambientLightColor, fogColor;
  uniform float fogDensity;
  varying vec3 shaded, moonlit, shadowPoint;
  #ifdef RIGGED
    // Keeps tufts and plates from speckling their neighbours with shadow.
    #define SHADOW_OFFSET 0.3
  #else
    #define SHADOW_OFFSET 0.06
  #endif
  uniform float clearDepth;

  // How far a tall prop has shrunk: it is nearer than the subject, and reaches into the middle of the picture.
  float givenWay() {
    if (clearDepth == 0.0 || traits.x < ${TALL_PROP}) return 0.0;
    vec4 top = projectionMatrix * viewMatrix * vec4(centre + vec3(0.0, traits.x, 0.0), 1.0);
    float nearer = smoothstep(0.0, 3.0, clearDepth + (viewMatrix * vec4(centre, 1.0)).z);
    vec2 screen = top.xy / max(top.w, 0.1);
    float intrusion = smoothstep(-0.8, -0.5, screen.y) * (1.0 - smoothstep(0.7, 1.0, abs(screen.x)));
    return nearer * max(intrusion, 1.0 - smoothstep(4.0, 7.0, top.w));
  }

  // Scenery darkens in the rain, whitens where snow can lie, and takes on the hue of the hour.
  vec3 weathered(vec3 paint, vec3 world) {
    float hollow = 0.5 + 0.3 * swell(world.xz * 0.9) + 0.2 * swell(centre.zx * 2.3);
    float lying = smoothstep(0.2, 0.55, facing.y) * smoothstep(0.0, 0.3, env.cover * 1.15 - hollow);
    paint = mix(paint * (1.0 - 0.16 * env.wet), vec3(0.6, 0.65, 0.73) + 0.2 * paint + 0.06 * hollow, lying * 0.94);
    return mix(paint, dot(paint, vec3(0.3, 0.55, 0.15)) * env.grade, env.gradeShare);
  }

  void main() {
    #ifdef RIGGED
      vec4 world = pose(position);
    #else
      vec4 world = pose(mix(position, centre, givenWay()));
    #endif
    vec4 view = viewMatrix * world;
    vec3 viewNormal = mat3(viewMatrix) * facing;
    gl_Position = projectionMatrix * view;
    shadowPoint = (directionalShadowMatrix[0] * vec4(world.xyz + facing * SHADOW_OFFSET, 1.0)).xyz;

    // A paint's share of the trim is kept as a negative share of the dye.
    vec3 paint = colour * mix(vec3(1.0), traits.z < 0.0 ? trim : dye.rgb, abs(traits.z));
    paint = mix(mix(paint, trim, wash * (1.0 - abs(traits.z))), vec3(0.72, 0.92, 1.0), rime);
    float glow = min(1.0, traits.y * shine);
    #ifndef RIGGED
      paint = mix(weathered(paint, world.xyz), paint, min(1.0, glow * 1.4));
      gl_Position.x += env.shimmer * 0.07 * smoothstep(0.2, 2.0, world.y) * sin(world.y * 3.0 + world.x - clock * 5.0);
    #endif
    float toViewer = clamp(dot(viewNormal, -normalize(view.xyz)), 0.0, 1.0);
    shaded = paint * ambientLightColor * (0.72 + 0.22 * facing.y + 0.36 * toViewer);
    moonlit = paint * directionalLights[0].color * max(0.0, dot(viewNormal, directionalLights[0].direction));
    float clouded = env.cloudShadows * smoothstep(0.0, 0.25, swell(world.xz * 0.36 - clock * vec2(0.3, 0.1)));
    moonlit *= 1.0 - 0.85 * clouded;
    #ifdef RIGGED
      // Creatures get a cold rim, and a fill that makes up for a dim sky, so that they stand out in any weather.
      vec3 fill = max(vec3(0.0), vec3(0.94, 0.99, 1.11) - env.ambient - env.light * (0.53 - 0.3 * clouded));
      shaded += paint * fill * toViewer + vec3(0.1, 0.18, 0.3) * pow(1.0 - toViewer, 3.0) * (0.6 + 0.4 * facing.y);
    #endif
    float whiteness = max(flash, min(1.0, crumbled * 4.0));
    shaded = mix(mix(shaded, paint, glow), mix(vec3(1.0), dye.rgb, wash), whiteness);
    moonlit *= 1.0 - glow;

    // Fog thickens away from its centre, and downwards, so the fight itself stays crisp.
    float depth = max(0.0, distance(world.xz, env.fogCentre.xz) - 9.0) * 0.95 + max(0.0, -world.y) * 2.5 - view.z * 0.07;
    float haze = fogDensity * depth * (1.0 - 0.35 * glow), clear = exp(-haze * haze);
    shaded = mix(fogColor, shaded, clear);
    vec2 screen = gl_Position.xy / max(gl_Position.w, 0.1);
    float vignette = env.vignette * smoothstep(0.08, 1.6, dot(screen, screen)) * clear * (1.0 - glow);
    shaded = mix(shaded, env.vignetteRgb, vignette);
    moonlit *= clear * (1.0 - vignette);
  }
`;

const LIT_FRAGMENT = /* glsl */ `
  uniform sampler2DShadow directionalShadowMap[1];
  varying vec3 shaded, moonlit, shadowPoint;
  void main() {
    gl_FragColor = vec4(shaded + moonlit * (0.15 + 0.85 * texture(directionalShadowMap[0], shadowPoint)), 1.0);
  }
`;

const FLAT_VERTEX = /* glsl */ `
  ${POSING}
  varying vec4 tone;
  void main() {
    gl_Position = projectionMatrix * viewMatrix * pose(position);
    float edge = 1.0 - abs((mat3(viewMatrix) * facing).z);
    tone = vec4(mix(dye.rgb * (0.55 + 0.3 * facing.y + 0.5 * edge), vec3(1.0), 0.5 * traits.y), dye.a);
  }
`;

/** `more` is GLSL that runs last. */
const swollenVertex = (metres: number | string, more = "") => /* glsl */ `
  ${POSING}
  varying vec4 tone;
  void main() {
    vec4 world = pose(position + ${metres} * (normal + normalize(position - centre + 1e-6)));
    gl_Position = projectionMatrix * viewMatrix * vec4(world.x, max(world.y, 0.03), world.zw);
    tone = dye;
    ${more}
  }
`;

const FLAT_FRAGMENT = "varying vec4 tone; void main() { gl_FragColor = tone; }";

/** Lambert shading by the ambient light and the moon. With `copies`, the model is posed by that texture. */
export const litMaterial = (copies?: Texture): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: {
      ...UniformsUtils.merge([UniformsLib.lights, UniformsLib.fog]),
      copies: { value: copies },
      clearDepth: { value: 0 },
      env: { value: DEFAULT_ENVIRONMENT },
    },
    defines: copies ? { RIGGED: "" } : {},
    vertexShader: LIT_VERTEX,
    fragmentShader: LIT_FRAGMENT,
    lights: true,
    fog: true,
  });

/** A posed model in its dye alone. It also serves for the shadow pass, which keeps only the depth. */
export const flatMaterial = (copies: Texture): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { copies: { value: copies } },
    defines: { RIGGED: "" },
    vertexShader: FLAT_VERTEX,
    fragmentShader: FLAT_FRAGMENT,
  });

export const ghostMaterial = (copies: Texture): ShaderMaterial =>
  Object.assign(flatMaterial(copies), { blending: CustomBlending, depthWrite: false });

/**
 * A copy of the model that is enlarged by its `shine`, in metres, over whatever came before. It clears the depth, so
 * the model itself, drawn next, shows in full, with an outline.
 */
export const cutoutMaterial = (copies: Texture): ShaderMaterial =>
  Object.assign(flatMaterial(copies), {
    vertexShader: swollenVertex("texel(1).y", "gl_Position.z = 0.9999 * gl_Position.w;"),
    depthFunc: AlwaysDepth,
    side: DoubleSide,
    forceSinglePass: true,
  });

/** An enlarged copy of the model, over whatever came before. The model itself, drawn next, leaves an outline of it. */
export const outlineMaterial = (copies: Texture): ShaderMaterial =>
  Object.assign(flatMaterial(copies), {
    vertexShader: swollenVertex(0.13),
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
