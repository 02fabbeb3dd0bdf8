import type { Texture, Vector2 } from "three";
import type { Point } from "../../../../shared/math/geometry.ts";
import { ATLAS_COLUMNS } from "../../effects/atlas.ts";
import { QuadBatch } from "../../effects/quad-batch.ts";
import type { Rgb } from "../../primitives/palette.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import { GLYPHS, type Glyph } from "./glyph-atlas.ts";

const VERTEX = /* glsl */ `
  attribute vec4 place, box, paint;
  uniform vec2 screen;
  varying vec4 spot, tone;
  varying float cell;
  void main() {
    spot = vec4(position.xy, box.xy * 0.5);
    vec2 at = place.xy + mat2(cos(box.z), sin(box.z), -sin(box.z), cos(box.z)) * (spot.xy * spot.zw);
    gl_Position = screen.x > 0.0
      ? vec4((at / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0)
      : projectionMatrix * viewMatrix * vec4(at.x, 0.0, at.y, 1.0);
    tone = vec4(paint.rgb, 1.0) * paint.a;
    cell = place.z;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas;
  varying vec4 spot, tone;
  varying float cell;
  void main() {
    float row = floor((cell + 0.5) / ${ATLAS_COLUMNS}.0), corner = min(9.0, min(spot.z, spot.w));
    vec4 picture = texture2D(atlas, (vec2(cell - row * ${ATLAS_COLUMNS}.0, row) + 0.5 + spot.xy * 0.5) / ${ATLAS_COLUMNS}.0);
    float plate = clamp(corner - length(max(abs(spot.xy * spot.zw) - spot.zw + corner, 0.0)), 0.0, 1.0);
    gl_FragColor = tone * (cell < -0.5 ? vec4(plate) : picture);
  }
`;

/**
 * Pictograms that lie on the ground, in metres, and show through the boss. Given the `screen`, they are in its pixels
 * and over everything.
 */
export class GlyphBatch extends QuadBatch {
  constructor(atlas: Texture, screen?: Vector2) {
    super({
      layer: screen ? RENDER_ORDER.signs : RENDER_ORDER.groundGlyphs,
      capacity: 400,
      fields: ["place", "box", "paint"],
      uniforms: { atlas: { value: atlas }, screen: { value: screen ?? [0, 0] } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthTest: false,
    });
  }

  add(glyph: Glyph, { x, y }: Point, size: number, colour: Rgb, opacity = 1, turn = 0): void {
    this.push(x, y, GLYPHS.indexOf(glyph), 0, size, size, turn, 0, ...colour, opacity);
  }

  /** A rectangle with round corners, by its middle. */
  addPlate({ x, y }: Point, width: number, height: number, colour: Rgb, opacity = 1, turn = 0): void {
    this.push(x, y, -1, 0, width, height, turn, 0, ...colour, opacity);
  }
}
