import type { BlastStyle } from "../../../../shared/content/bosses/types.ts";
import { ARENA_RADIUS } from "../../arena/ground.ts";
import { TAU } from "../../primitives/maths.ts";

/**
 * One piece of an area. `origin` is the area's place and direction, from which the four corners are measured in
 * metres, x ahead. The rest are the fields of `AreaDecals.add`.
 */
export const AREA_ATTRIBUTES = ["origin", "nearCorners", "farCorners", "size", "timing", "paint", "style"];

export const AREA_VERTEX_SHADER = /* glsl */ `
  attribute vec4 ${AREA_ATTRIBUTES.join()};
  varying vec2 spot;
  varying vec4 ground, form, phase, tint, look;
  void main() {
    form = size;
    phase = timing;
    tint = paint;
    look = style;
    vec4 corners = position.x < 0.0 ? nearCorners : farCorners;
    spot = position.y < 0.0 ? corners.xy : corners.zw;
    ground.zw = mat2(origin.z, origin.w, -origin.w, origin.z) * spot;
    ground.xy = origin.xy + ground.zw;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, 0.02, ground.y, 1.0);
  }
`;

const COMMON = /* glsl */ `
  varying vec2 spot;
  varying vec4 ground, form, phase, tint, look;
  float fading(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
  float inArena() { return fading(0.4, 1.2, length(ground.xy) - ${ARENA_RADIUS.toFixed(2)}); }
  float bands(float along) { return smoothstep(0.2, 0.3, abs(fract(along) - 0.5)); }
  float stripes(float gap) { return bands((ground.z + ground.w) / gap); }
`;

/** The whole floor is threatened. It fills the screen, so it is faint and does almost no work. */
export const FLOOR_FRAGMENT_SHADER = /* glsl */ `
  ${COMMON}
  void main() {
    float filled = step(length(spot), phase.x * form.x);
    gl_FragColor = vec4(tint.rgb * (0.1 + 0.6 * stripes(1.7)), 1.0) * tint.a * (1.0 + 0.35 * filled) * phase.w * inArena();
  }
`;

/** Drawn in a round area that is to be avoided, so that attacks can be told apart. Each sets `ink`. */
const EMBLEMS = {
  eruption: /* glsl */ `
    vec2 rune = wedge(12.0, age * 0.5) - vec2(reach * 0.72, 0.0);
    float seal = max(stroke(wedge(3.0, -age * 0.4).x - reach * 0.29, 0.06), stroke(away - reach * 0.58, 0.06));
    ink = max(seal, stroke(abs(rune.x) + rune.y * 1.3 - reach * 0.06, 0.07));`,
  impact: /* glsl */ `
    vec2 crack = wedge(7.0, 0.0);
    ink = within(abs(crack.y - 0.16 * abs(fract(away * 1.2) - 0.5)) - 0.05 * (reach * 0.75 - away) + pixel / 2.0);`,
  claws: /* glsl */ `
    float aside = spot.y / (away * sin(spread > 0.0 ? min(spread, 1.5) : 1.5) * 0.8), gap = reach / 6.2;
    ink = within(abs(fract(away / gap) - 0.5) * gap - 0.12 * gap * (1.0 - aside * aside) + pixel / 2.0) * step(2.0 * gap, away);`,
  fall: /* glsl */ `
    vec2 arm = wedge(6.0, age);
    ink = within(arm.y - 0.3 * min(arm.x, (reach * 0.6 - arm.x) * 0.6) + pixel / 2.0);`,
  bolt: /* glsl */ `
    vec2 zig = ground.zw / reach;
    float upper = max(max(-zig.x - 0.68 * zig.y - 0.28, zig.x + 0.2 * zig.y - 0.06), zig.y - 0.1);
    float lower = max(max(zig.x + 0.68 * zig.y - 0.28, -zig.x - 0.2 * zig.y - 0.06), -zig.y - 0.1);
    ink = within(reach * min(upper, lower));`,
} satisfies Partial<Record<BlastStyle, string>>;

const PATTERNS = {
  ...EMBLEMS,
  bubbles: /* glsl */ `
    vec2 cell = ground.xy + vec2(0.37 * floor(ground.y), 0.0);
    float swollen = fract(age * 0.6 + sin(dot(floor(cell), vec2(12.9, 7.3))) * 9.0);
    ink = stroke(length(fract(cell) - 0.5) - 0.42 * swollen, 0.09) * (1.0 - swollen * swollen);`,
};
export type Pattern = BlastStyle | keyof typeof PATTERNS;

/** -1 for a blast that has no emblem. */
export const patternIndex = (pattern: Pattern | undefined): number =>
  Object.keys(PATTERNS).indexOf(pattern ?? "");

/** `edge` is the signed distance to the edge of what the rules call covered, and `filled` to the growing fill's. */
export const AREA_FRAGMENT_SHADER = /* glsl */ `
  ${COMMON}
  uniform float occluded;
  float pixel;

  float within(float distance) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }
  float stroke(float distance, float width) { return within(abs(distance) - width / 2.0); }

  // Folds the plane into one of so many wedges round the origin, lying along x.
  vec2 wedge(float count, float turn) {
    float angle = (fract((atan(spot.y, spot.x) + turn) * count / ${TAU}) - 0.5) * ${TAU} / count;
    return length(spot) * vec2(cos(angle), abs(sin(angle)));
  }

  void main() {
    pixel = length(fwidth(spot)) * 0.7;
    float reach = form.x, inner = form.y, spread = form.z, grown = phase.x, age = phase.y;
    float away = length(spot), run = away, edge = max(away - reach, inner > 0.0 ? inner - away : -reach), ink = 0.0;
    if (form.w > 0.5) {
      run = spot.x;
      edge = max(max(-run, run - reach), abs(spot.y) - spread);
    } else if (spread > 0.0) {
      vec2 side = vec2(spot.x, abs(spot.y)) * mat2(cos(spread), sin(spread), -sin(spread), cos(spread));
      edge = max(edge, side.x > 0.0 ? side.y : sign(side.y) * away);
    }
    ${Object.values(PATTERNS)
      .map((code, index) => `if (abs(look.z - ${index}.0) < 0.5) {${code}}`)
      .join("")}

    float filled = run - mix(inner, reach, grown);
    float wash = tint.a * (1.0 + within(filled) * step(0.001, grown) * (0.75 + 0.6 * smoothstep(-0.6, 0.0, filled)));
    wash *= mix(1.0, 2.4 * (1.0 - run / reach), look.w);
    vec3 pale = mix(tint.rgb, vec3(1.0, 0.9, 0.85), 0.66), dark = tint.rgb * 0.3;
    // The fill's front is a pale line, since red alone is lost in greyscale.
    ink = max(ink, 1.2 * stroke(filled, 0.07) * step(0.001, grown) * step(grown, 0.999));
    vec4 colour = mix(vec4(tint.rgb * (0.95 - 0.28 * look.x * (1.0 - stripes(0.85))), 1.0) * min(wash, 0.92), vec4(pale, 1.0), 0.6 * ink) * (1.0 - 0.7 * occluded);

    // A danger is bordered with stripes, like warning tape. Anything else has a plain line, edged with dark.
    float line = max(0.13, 2.0 * pixel);
    float rim = 1.0 - within(edge + mix(line + 2.0 * pixel, min(0.42, 0.24 * reach), look.x));
    if (rim > 0.0) {
      float along = (form.w > 0.5 ? spot.y * 1.2 : atan(spot.y, spot.x) * 2.0 * ceil(reach * 3.5) / ${TAU}) + run * 1.2;
      vec3 plain = mix(dark * 0.4, mix(tint.rgb, pale, 0.5), stroke(edge + pixel + line / 2.0, line));
      vec3 tape = mix(mix(dark, pale, bands(along)), tint.rgb, 1.0 - within(edge + pixel));
      float dash = step(0.4 * look.y, fract(along / 2.0 + age));
      colour = mix(colour, vec4(mix(plain, tape, look.x), 1.0), rim * dash * (1.0 - 0.2 * occluded));
    }
    gl_FragColor = colour * within(edge) * phase.w * smoothstep(-4.0, 0.0, run - phase.z) * inArena();
  }
`;
