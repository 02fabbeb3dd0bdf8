import type { Texture, Vector2, Vector3Like } from "three";
import type { Rgb } from "../primitives/palette.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import { ATLAS_CELL, ATLAS_COLUMNS } from "./atlas.ts";
import { QuadBatch } from "./quad-batch.ts";

const VERTEX = /* glsl */ `
  attribute vec4 anchor, box, paint, style;
  uniform vec2 screen;
  varying vec2 spot;
  varying vec4 tone;

  void main() {
    vec2 corner = position.xy * box.xy * 0.5;
    corner = mat2(cos(style.x), sin(style.x), -sin(style.x), cos(style.x)) * corner + box.zw;
    vec4 view = viewMatrix * vec4(anchor.xyz, 1.0);
    if (screen.x > 0.0) {
      gl_Position = projectionMatrix * view;
      gl_Position.xy += corner * 2.0 / screen * gl_Position.w;
    } else {
      // Drawn a little nearer than it is, so that the ground does not slice a big sprite in two.
      vec3 nearer = view.xyz - normalize(view.xyz) * min(box.y * 0.4, 1.5);
      gl_Position = projectionMatrix * vec4(nearer + vec3(corner, 0.0), 1.0);
    }
    float row = floor((anchor.w + 0.5) / ${ATLAS_COLUMNS}.0);
    vec2 within = anchor.w == ${ATLAS_CELL.solid}.0 ? vec2(0.0) : position.xy * vec2(0.5, -0.5);
    spot = (vec2(anchor.w - row * ${ATLAS_COLUMNS}.0, row) + 0.5 + within) / ${ATLAS_COLUMNS}.0;
    tone = vec4(paint.rgb, 1.0 - style.y) * paint.a;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 spot;
  varying vec4 tone;
  void main() { gl_FragColor = texture2D(atlas, spot) * tone; }
`;

export interface SpriteOptions {
  cell: number;
  width: number;
  height?: number;
  colour: Rgb;
  opacity?: number;
  /** 1 blends additively, 0 normally. */
  light?: number;
  turn?: number;
  /** An offset across the screen, in the same unit as the size. */
  right?: number;
  up?: number;
}

/** Pictures that face the camera, sized in metres. Given the `screen`, they are sized in its pixels and drawn over everything. */
export class SpriteBatch extends QuadBatch {
  constructor(atlas: Texture, capacity: number, screen?: Vector2) {
    super({
      layer: screen ? RENDER_ORDER.overlay : RENDER_ORDER.effects,
      capacity,
      fields: ["anchor", "box", "paint", "style"],
      uniforms: { atlas: { value: atlas }, screen: { value: screen ?? [0, 0] } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthTest: !screen,
    });
  }

  add({ x, y, z }: Vector3Like, sprite: SpriteOptions): void {
    const {
      cell,
      width,
      height = width,
      colour,
      opacity = 1,
      light = 0,
      turn = 0,
      right = 0,
      up = 0,
    } = sprite;
    this.push(
      x,
      y,
      z,
      cell,
      width,
      height,
      right,
      up,
      colour[0],
      colour[1],
      colour[2],
      opacity,
      turn,
      light,
      0,
      0,
    );
  }

  glow(at: Vector3Like, width: number, colour: Rgb, opacity: number): void {
    if (opacity > 0.01) this.add(at, { cell: ATLAS_CELL.glow, width, colour, opacity, light: 1 });
  }
}
