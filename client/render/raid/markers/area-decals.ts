import { GreaterDepth, LessEqualDepth } from "three";
import { ARENA } from "../../../../shared/content/arena.ts";
import { distance, HALF_TURN, ORIGIN } from "../../../../shared/math/geometry.ts";
import type { Area } from "../../../../shared/raid/telegraph.ts";
import { QuadBatch } from "../../effects/quad-batch.ts";
import { headingToRadians, lerp, TAU, toMetres } from "../../primitives/maths.ts";
import type { Rgb } from "../../primitives/palette.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import type { RenderStage } from "../../stage/stage.ts";
import {
  AREA_ATTRIBUTES,
  AREA_FRAGMENT_SHADER,
  AREA_VERTEX_SHADER,
  FLOOR_FRAGMENT_SHADER,
  patternIndex,
  type Pattern,
} from "./area-shader.ts";

const CAPACITY = 512;
/** A ring or a cone is drawn in pieces of at most this angle, so that no pixel is spent on its hole. */
const PIECE_ANGLE = TAU / 16;

export interface AreaStyle {
  colour: Rgb;
  /** The opacity of its inside. */
  wash: number;
  /** Its border is striped, as a danger's is. */
  taped?: boolean;
  dashed?: boolean;
  pattern?: Pattern | undefined;
  /** It weakens towards its edge. */
  fallsOff?: boolean;
}

export interface AreaTiming {
  /** From 0 to 1 through the warning. The fill covers this share. */
  grown: number;
  /** In seconds. */
  age: number;
  /** What a travelling blow has left behind fades out. In metres from the origin. */
  front: number;
  opacity: number;
}

class DecalBatch extends QuadBatch {
  /** With `occluded`, it draws little more than the border, and only where the boss is in front. */
  constructor(layer: number, fragmentShader: string, occluded = false) {
    super({
      layer,
      capacity: CAPACITY,
      fields: AREA_ATTRIBUTES,
      uniforms: { occluded: { value: Number(occluded) } },
      vertexShader: AREA_VERTEX_SHADER,
      fragmentShader,
      depthFunc: occluded ? GreaterDepth : LessEqualDepth,
    });
  }

  add(area: Area, style: AreaStyle, { grown, age, front, opacity }: AreaTiming): void {
    const [reach, inner, angle] = [
      toMetres(area.reach),
      toMetres(area.inner),
      headingToRadians(area.heading),
    ];
    const isLane = area.shape === "lane";
    const isCone = area.shape === "cone" && area.spread < HALF_TURN;
    const spread = isLane ? toMetres(area.spread) : isCone ? headingToRadians(area.spread) : 0;
    const { colour, wash, taped = false, dashed = false, pattern, fallsOff = false } = style;
    const origin = [toMetres(area.x), toMetres(area.y), Math.cos(angle), Math.sin(angle)];
    const form = [reach, inner, spread, Number(isLane), grown, age, front, opacity];
    const look = [...colour, wash, Number(taped), Number(dashed), patternIndex(pattern), Number(fallsOff)];
    const addPiece = (...corners: number[]) => this.push(...origin, ...corners, ...form, ...look);

    if (isLane) return addPiece(0, -spread, 0, spread, reach, -spread, reach, spread);
    if (!isCone && inner === 0) return addPiece(-reach, -reach, -reach, reach, reach, -reach, reach, reach);
    const half = spread || Math.PI;
    const pieces = Math.ceil((2 * half) / PIECE_ANGLE);
    const corner = (radius: number, side: number) => {
      const turn = lerp(-half, half, side / pieces);
      return [radius * Math.cos(turn), radius * Math.sin(turn)];
    };
    const far = reach / Math.cos(half / pieces);
    for (let piece = 0; piece < pieces; piece++)
      addPiece(...[inner, far].flatMap((radius) => [...corner(radius, piece), ...corner(radius, piece + 1)]));
  }
}

/** Draws areas on the ground, from the same numbers that the rules use for hits. */
export class AreaDecals {
  private readonly floor: DecalBatch;
  private readonly passes: DecalBatch[];

  constructor(stage: RenderStage) {
    this.floor = stage.mount(new DecalBatch(RENDER_ORDER.threatenedFloor, FLOOR_FRAGMENT_SHADER));
    this.passes = [
      stage.mount(new DecalBatch(RENDER_ORDER.dangers, AREA_FRAGMENT_SHADER)),
      stage.mount(new DecalBatch(RENDER_ORDER.occluded, AREA_FRAGMENT_SHADER, true)),
    ];
  }

  add(area: Area, style: AreaStyle, timing: AreaTiming): void {
    for (const pass of this.passes) pass.add(area, style, timing);
  }

  /** Stripes the whole arena, with a fill that grows from the area's origin. One is enough, however many threaten it. */
  addFloor(area: Area, style: AreaStyle, timing: AreaTiming): void {
    const reach = distance(area, ORIGIN) + ARENA.radius * 1.1;
    this.floor.clear();
    this.floor.add({ ...area, shape: "circle", reach, inner: 0 }, style, timing);
  }
}
