import type { AttackKind, ShapeKind } from "../../../shared/content/yeti.ts";
import { ARENA_RADIUS } from "../arena/ground.ts";
import { TAU } from "../kit/maths.ts";
import { DANGER, glsl } from "../kit/palette.ts";

export const SHAPE_CODES: Record<ShapeKind, number> = { circle: 0, cone: 1, lane: 2, ring: 3 };
export const ATTACK_CODES: Record<AttackKind, number> = {
  swipe: 0,
  spell: 1,
  leap: 2,
  charge: 3,
  shards: 4,
  ring: 5,
  mark: 6,
};

const DEFINES = Object.entries({ SHAPE: SHAPE_CODES, ATTACK: ATTACK_CODES })
  .flatMap(([group, codes]) =>
    Object.entries(codes).map(([name, code]) => `#define ${group}_${name.toUpperCase()} ${code}.0`),
  )
  .join("\n");

export const TELEGRAPH_FIELDS = ["origin", "outline", "timing"];

// `spot` is in metres from the telegraph's origin, with x along its heading.
const SHARED = /* glsl */ `
  ${DEFINES}
  // A marked circle beckons from this far outside its edge, since a huddle hides what lies inside.
  #define BECKONING 1.7
  varying vec2 spot, ground;
  flat varying vec4 form, phase;
`;

export const TELEGRAPH_VERTEX = /* glsl */ `
  ${SHARED}
  attribute vec4 origin, outline, timing;
  void main() {
    form = outline;
    phase = timing;
    float shape = outline.x, reach = outline.z, spread = outline.w, front = timing.z;
    spot = position.xy * (shape == SHAPE_RING && front > 0.0 ? front + spread : reach);
    if (outline.y == ATTACK_MARK) spot = position.xy * (reach + BECKONING);
    if (shape == SHAPE_LANE) spot = vec2((position.x + 1.0) * reach / 2.0, position.y * spread);
    ground = origin.xy + mat2(origin.z, origin.w, -origin.w, origin.z) * spot;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, 0.02, ground.y, 1.0);
  }
`;

export const TELEGRAPH_FRAGMENT = /* glsl */ `
  ${SHARED}
  uniform float seenThrough;
  float pixel;

  float within(float distance) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }
  float stroke(float distance, float width) { return within(abs(distance) - width / 2.0); }

  /** Folds the plane into one of 'count' wedges round the origin, lying along x. */
  vec2 wedge(float count, float turn) {
    float angle = (fract((atan(spot.y, spot.x) + turn) * count / ${TAU}) - 0.5) * ${TAU} / count;
    return length(spot) * vec2(cos(angle), abs(sin(angle)));
  }

  /** An arrowhead with its point at the origin, pointing along x. */
  float chevron(vec2 at, float size) { return stroke(at.x + at.y * 0.8, size * 0.6) * within(at.y - size); }

  /** The signed distance to the edge of what the rules call covered: negative inside. */
  float beyondEdge(float shape, float reach, float spread) {
    vec2 at = vec2(spot.x, abs(spot.y));
    if (shape == SHAPE_LANE) return max(max(-at.x, at.x - reach), at.y - spread);
    if (shape == SHAPE_CONE) return max(length(at) - reach, dot(at, vec2(-sin(spread), cos(spread))));
    return length(at) - reach;
  }

  /** Each attack's own emblem, so that none is told from another by colour alone. */
  float emblem(float attack, float reach, float away, float age) {
    if (attack == ATTACK_SPELL) {
      vec2 rune = wedge(14.0, age * 0.5) - vec2(reach * 0.82, 0.0), star = wedge(3.0, -age * 0.4);
      float runes = stroke(abs(rune.x) + rune.y * 1.3 - 0.18, 0.07);
      float seal = max(stroke(star.x - reach * 0.35, 0.06), stroke(away - reach * 0.35, 0.06));
      return max(max(runes, seal), stroke(away - reach * 0.7, 0.06));
    }
    if (attack == ATTACK_LEAP) {
      vec2 sight = wedge(4.0, 0.0);
      float hairs = within(sight.y - (sight.x - reach * 0.55) * 0.25);
      return max(hairs, max(stroke(away - reach * 0.38, 0.12), within(away - 0.3)));
    }
    if (attack == ATTACK_SWIPE) {
      float claw = abs(fract(away / 0.85) - 0.5) * 0.85, taper = 1.0 - pow(abs(atan(spot.y, spot.x)) / (form.w * 0.85), 2.0);
      return within(claw - 0.1 * taper + pixel / 2.0) * step(2.55, away) * step(away, reach - 0.4);
    }
    if (attack == ATTACK_CHARGE) return chevron(vec2(mod(spot.x - age * 5.0, 2.4) - 1.9, abs(spot.y)), form.w * 0.55);
    if (attack == ATTACK_SHARDS) {
      vec2 arm = wedge(6.0, age);
      return within(arm.y - 0.3 * min(arm.x, (reach * 0.55 - arm.x) * 0.6) + pixel / 2.0);
    }
    vec2 arrow = wedge(8.0, 0.0);
    float arrows = chevron(vec2(1.0 - mod(arrow.x + age * 1.6, 1.4), arrow.y), 0.45);
    return max(arrows * smoothstep(0.9, 1.4, away) * smoothstep(reach + BECKONING, reach + 1.0, away), stroke(away - 0.4, 0.14));
  }

  void main() {
    float shape = form.x, attack = form.y, reach = form.z, spread = form.w;
    float grown = phase.x, age = phase.y, front = phase.z, fade = phase.w, away = length(spot);
    pixel = length(fwidth(spot)) * 0.7;
    float edge, wash, ink = 0.0;

    if (shape != SHAPE_RING) {
      edge = beyondEdge(shape, reach, spread);
      float filled = (shape == SHAPE_LANE ? spot.x : away) - grown * reach;
      wash = 0.3 + 0.2 * smoothstep(-0.7, 0.0, edge) + within(filled) * (0.28 + 0.3 * smoothstep(-0.6, 0.0, filled));
      ink = emblem(attack, reach, away, age) * (attack == ATTACK_MARK ? 1.0 : 0.55);
      if (attack == ATTACK_MARK) wash *= 0.7;
      if (shape == SHAPE_LANE && front > 0.0) fade *= smoothstep(-4.0, 0.0, spot.x - front);
    } else if (front > 0.0) {
      edge = abs(away - front) - spread;
      wash = 0.95;
    } else {
      // While it winds up: a dial of arrowheads round the Yeti, arrows streaming out, and a dashed line where the wave will die.
      float outwards = fract(age * 0.8);
      float turn = 0.5 - atan(spot.y, -spot.x) / ${TAU};
      vec2 ray = wedge(12.0, 0.0);
      float dial = max(ray.x + ray.y * 1.3 - 3.9, 2.9 - ray.x);
      float arrows = chevron(vec2(mod(ray.x - outwards * 2.6, 2.6) - 2.0, ray.y), 0.5) * smoothstep(4.0, 4.8, away) * smoothstep(reach, reach * 0.5, away);
      float limit = stroke(away - reach + 0.08, 0.16) * step(fract(turn * 72.0), 0.6);
      edge = max(arrows, limit) > 0.0 ? -1.0 : dial;
      wash = dial < 0.0 ? 0.15 + 0.75 * step(turn, grown) : max(arrows, limit) * 0.9;
    }

    float rim = 1.0 - within(edge + max(0.13, 1.5 * pixel)), hot = 1.0 - within(edge + max(0.05, 0.7 * pixel));
    vec3 colour = mix(${glsl(DANGER)} * vec3(0.95, 0.5, 0.4), ${glsl(DANGER)}, rim);
    colour = mix(colour, attack == ATTACK_MARK ? vec3(1.0) : vec3(1.0, 0.72, 0.68), max(ink, hot * 0.8));
    float opacity = mix(max(max(wash, ink), rim), max(rim * 0.75, wash * 0.2), seenThrough);
    if (attack == ATTACK_MARK && edge > 0.0) opacity = ink * (1.0 - 0.7 * seenThrough);
    else opacity *= within(edge);
    opacity *= fade * smoothstep(${ARENA_RADIUS + 1.2}, ${ARENA_RADIUS + 0.4}, length(ground));
    gl_FragColor = vec4(colour, 1.0) * opacity;
  }
`;
