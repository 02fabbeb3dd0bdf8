import { ARENA_RADIUS } from "../arena/ground.ts";
import { TAU } from "../primitives/maths.ts";
import { DANGER_RED, toGlslVec3 } from "../primitives/palette.ts";
import type { Area } from "../../../shared/raid/telegraph.ts";

/** Each design is a shader of its own, so that a pixel pays only for what it shows. */
export type TelegraphDesign =
  "swipe" | "spell" | "leap" | "charge" | "shards" | "ring" | "mark" | "lightning" | "ringWarning";

/**
 * One quad. `origin` is a place and a direction, from which `spot` is measured in metres, x ahead. The quad runs
 * from `extent.x` to `extent.y` ahead, and is `extent.z` and `extent.w` wide on either side at those two ends.
 */
export const TELEGRAPH_ATTRIBUTES = ["origin", "extent", "size", "timing"];

export const TELEGRAPH_VERTEX_SHADER = /* glsl */ `
  attribute vec4 origin, extent, size, timing;
  varying vec2 spot, ground;
  varying vec4 form, phase;
  void main() {
    form = size;
    phase = timing;
    spot = (position.x < 0.0 ? extent.xz : extent.yw) * vec2(1.0, position.y);
    ground = origin.xy + mat2(origin.z, origin.w, -origin.w, origin.z) * spot;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, 0.02, ground.y, 1.0);
  }
`;

/** How far outside its edge a marked circle's arrows start, in metres, since a group of heroes hides the inside. */
export const MARK_ARROW_MARGIN = 1.7;

/** `edge` is the signed distance to the edge of what the rules call covered, and `filled` to the growing fill's. */
const SHAPES: Record<Area["shape"], string> = {
  circle: "edge = away - reach;",
  cone: "edge = max(away - reach, abs(spot.y) * cos(spread) - spot.x * sin(spread));",
  lane: /* glsl */ `
    edge = max(max(-spot.x, spot.x - reach), abs(spot.y) - spread);
    filled = spot.x - grown * reach;
    fade *= smoothstep(-4.0, 0.0, spot.x - front);`,
  ring: "edge = abs(away - front) - spread; filled = -pixel;",
};

/** `ink` is each attack's own emblem, so that none is told from another by colour alone. */
const EMBLEMS: Record<TelegraphDesign, string> = {
  spell: /* glsl */ `
    vec2 rune = wedge(14.0, age * 0.5) - vec2(reach * 0.84, 0.0);
    float seal = max(stroke(wedge(3.0, -age * 0.4).x - reach * 0.35, 0.06), stroke(abs(away - reach * 0.525) - reach * 0.175, 0.06));
    ink = 0.6 * max(seal, stroke(abs(rune.x) + rune.y * 1.3 - 0.18, 0.08));`,
  leap: /* glsl */ `
    vec2 sight = vec2(max(abs(spot.x), abs(spot.y)), min(abs(spot.x), abs(spot.y)));
    float hairs = within(sight.y - (sight.x - reach * mix(0.75, 0.45, grown)) * 0.25);
    ink = 0.6 * max(hairs, max(stroke(away - reach * 0.38, 0.12), within(away - 0.3)));`,
  swipe: /* glsl */ `
    float aside = spot.y / (away * sin(spread) * 0.88), gap = reach / 5.8, claw = abs(fract(away / gap) - 0.5) * gap;
    ink = 0.6 * within(claw - 0.12 * gap * (1.0 - aside * aside) + pixel / 2.0) * step(3.0 * gap, away) * step(away, 5.3 * gap) * within(edge);`,
  charge:
    "ink = 0.6 * chevron(vec2((fract((spot.x - age * 5.0) / (spread * 1.4)) - 0.8) * spread * 1.4, abs(spot.y)), spread * 0.55);",
  shards: /* glsl */ `
    vec2 arm = wedge(6.0, age);
    ink = 0.7 * within(arm.y - 0.3 * min(arm.x, (reach * 0.6 - arm.x) * 0.6) + pixel / 2.0);`,
  mark: /* glsl */ `
    vec2 arrow = wedge(8.0, 0.0);
    ink = chevron(vec2(1.0 - mod(arrow.x + age * 1.6, 1.4), arrow.y), 0.45);
    ink *= smoothstep(0.9, 1.4, away) * fading(1.0, ${MARK_ARROW_MARGIN.toFixed(2)}, away - reach);
    inkColour = vec3(1.0);`,
  lightning: /* glsl */ `
    vec2 zig = spot / reach;
    float upper = max(max(-zig.x - 0.68 * zig.y - 0.28, zig.x + 0.2 * zig.y - 0.06), zig.y - 0.1);
    float lower = max(max(zig.x + 0.68 * zig.y - 0.28, -zig.x - 0.2 * zig.y - 0.06), -zig.y - 0.1);
    ink = 0.6 * within(reach * min(upper, lower));`,
  ring: "",
  // One spoke: an arrowhead at the Yeti's feet that lights up in its turn, and arrows streaming outwards.
  ringWarning: /* glsl */ `
    edge = max(spot.x + abs(spot.y) * 1.3 - 3.9, 2.9 - spot.x);
    filled = 0.5 - grown;
    ink = chevron(vec2(mod(spot.x - age * 2.1, 2.6) - 2.0, abs(spot.y)), 0.5);
    ink *= smoothstep(4.0, 4.8, spot.x) * fading(reach * 0.6, reach, spot.x);
    inkColour = ${toGlslVec3(DANGER_RED)};`,
};

export const TELEGRAPH_DESIGNS = Object.keys(EMBLEMS) as TelegraphDesign[];

export const telegraphFragmentShader = (design: TelegraphDesign): string => /* glsl */ `
  uniform float occluded;
  varying vec2 spot, ground;
  varying vec4 form, phase;
  float pixel;

  float fading(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
  float within(float distance) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }
  float stroke(float distance, float width) { return within(abs(distance) - width / 2.0); }

  // Folds the plane into one of so many wedges round the origin, lying along x.
  vec2 wedge(float count, float turn) {
    float angle = (fract((atan(spot.y, spot.x) + turn) * count / ${TAU}) - 0.5) * ${TAU} / count;
    return length(spot) * vec2(cos(angle), abs(sin(angle)));
  }

  // An arrowhead with its point at the origin, pointing along x.
  float chevron(vec2 at, float size) { return stroke(at.x + at.y * 0.8, size * 0.6) * within(at.y - size); }

  void main() {
    pixel = length(fwidth(spot)) * 0.7;
    float reach = form.x, spread = form.y, grown = phase.x, age = phase.y, front = phase.z, fade = phase.w;
    float away = length(spot), filled = away - grown * reach, edge, ink = 0.0;
    vec3 inkColour = vec3(1.0, 0.72, 0.68);
    ${design === "ringWarning" ? "" : SHAPES[design === "swipe" ? "cone" : design === "charge" ? "lane" : design === "ring" ? "ring" : "circle"]}
    ${EMBLEMS[design]}

    float wash = 0.3 + 0.2 * smoothstep(-0.7, 0.0, edge) + within(filled) * (0.28 + 0.3 * smoothstep(-0.6, 0.0, filled));
    float rim = 1.0 - within(edge + max(0.13, 1.5 * pixel)), hot = 1.0 - within(edge + max(0.05, 0.7 * pixel));
    vec3 red = ${toGlslVec3(DANGER_RED)} * mix(vec3(0.95, 0.5, 0.4), vec3(1.0), rim);
    vec4 paint = vec4(mix(red, inkColour, 0.7 * hot), 1.0) * within(edge);
    paint *= mix(min(1.0, max(wash, rim)), max(rim * 0.75, wash * 0.2), occluded);
    paint = mix(paint, vec4(inkColour, 1.0), ink * (1.0 - 0.8 * occluded));
    gl_FragColor = paint * fade * fading(0.4, 1.2, length(ground) - ${ARENA_RADIUS.toFixed(2)});
  }
`;
