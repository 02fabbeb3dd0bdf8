import { CanvasTexture, LinearMipmapNearestFilter } from "three";
import { TAU } from "../primitives/maths.ts";

export const ATLAS_COLUMNS = 6;
const CELL_PIXELS = 100;
export const INK = "#0a0d1a";

/** Cells 0 to 9 are the digits. */
export const ATLAS_CELL = {
  plus: 10,
  glow: 11,
  puff: 12,
  shard: 13,
  star: 14,
  solid: 15,
  flame: 16,
  bubble: 17,
  coin: 18,
  alert: 19,
  glare: 20,
  pointer: 21,
  shield: 22,
  sword: 23,
  haste: 24,
  arrow: 25,
  barred: 26,
  drop: 27,
  lock: 28,
  lightning: 29,
  enemy: 30,
} as const;

type Context2D = CanvasRenderingContext2D;

// Drawn as strokes rather than with a font, so that they look the same on every phone. A cell spans ±50.
const GLYPHS = [
  "M-6-30H6L15-20V20L6 30H-6L-15 20V-20Z",
  "M-12-19L3-30V30",
  "M-15-19L-6-30H6L15-20V-9L-15 21V30H17",
  "M-15-22L-7-30H6L15-21V-10L4-1H-4H4L15 8V21L6 30H-7L-15 22",
  "M9 30V-30H4L-17 8V13H18",
  "M15-30H-13V-4H6L15 5V21L6 30H-7L-15 23",
  "M11-30H-3L-15-16V21L-6 30H6L15 21V5L6-4H-15",
  "M-16-30H15V-22L-5 30",
  "M-6-30H6L14-22V-10L-15 9V21L-6 30H6L15 21V9L-14-10V-22Z",
  "M-11 30H3L15 16V-21L6-30H-6L-15-21V-5L-6 4H15",
  "M-15 0H15M0-15V15",
];

function outlined(pen: Context2D, path: string): void {
  pen.lineJoin = pen.lineCap = "round";
  pen.transform(1, 0, -0.12, 1, 0, 0);
  for (const [colour, width] of [
    [INK, 28],
    ["#fff", 13],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(new Path2D(path));
  }
}

function haze(pen: Context2D, x: number, y: number, radius: number, opacities: readonly number[]): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  opacities.forEach((opacity, index) =>
    gradient.addColorStop(index / (opacities.length - 1), `rgba(255,255,255,${opacity})`),
  );
  pen.fillStyle = gradient;
  pen.fillRect(-50, -50, 100, 100);
}

function fill(pen: Context2D, path: string, colour = "#fff"): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function inked(pen: Context2D, path: string): void {
  Object.assign(pen, { strokeStyle: INK, lineWidth: 15, lineJoin: "round" }).stroke(new Path2D(path));
  fill(pen, path);
}

const PICTURES: Record<Exclude<keyof typeof ATLAS_CELL, "plus">, (pen: Context2D) => void> = {
  glow: (pen) => haze(pen, 0, 0, 47, [1, 0.55, 0.24, 0.07, 0]),
  puff(pen) {
    for (let lobe = 0; lobe < 5; lobe++)
      haze(
        pen,
        17 * Math.cos((lobe * TAU) / 5),
        17 * Math.sin((lobe * TAU) / 5),
        22 + 2 * lobe,
        [0.7, 0.45, 0],
      );
  },
  shard(pen) {
    fill(pen, "M0-44L26 4L4 44L-24 10Z");
    fill(pen, "M0-44L26 4L4 44Z", "#aab");
  },
  star: (pen) => fill(pen, "M0-46Q4-4 46 0Q4 4 0 46Q-4 4-46 0Q-4-4 0-46"),
  coin(pen) {
    fill(pen, "M0-42A32 42 0 1 0 0 42A32 42 0 1 0 0-42", "#b98");
    fill(pen, "M-4-38A26 37 0 1 0-4 36A26 37 0 1 0-4-38");
  },
  alert: (pen) => outlined(pen, "M0-30V6M0 29V30"),
  glare: (pen) => inked(pen, "M-40-16L-8 4L-16 15L-34 9ZM40-16L8 4L16 15L34 9Z"),
  pointer: (pen) => inked(pen, "M-28-18H28L0 20Z"),
  shield(pen) {
    inked(pen, "M0-38L31-27Q33 20 0 39Q-33 20-31-27Z");
    fill(pen, "M0-38L31-27Q33 20 0 39Z", "#bbc");
  },
  sword: (pen) => inked(pen, "M0-40L10-27V11H23V21H5V39H-5V21H-23V11H-10V-27Z"),
  haste: (pen) => inked(pen, "M-36-27H-18L4 0L-18 27H-36L-14 0ZM-2-27H16L38 0L16 27H-2L20 0Z"),
  arrow: (pen) => inked(pen, "M0-36L32 2H13V35H-13V2H-32Z"),
  barred: (pen) => outlined(pen, "M0-29A29 29 0 1 0 0 29A29 29 0 1 0 0-29M-20 20L20-20"),
  drop: (pen) => fill(pen, "M0-44Q28 0 28 16A28 28 0 0 1-28 16Q-28 0 0-44"),
  lock(pen) {
    outlined(pen, "M-16 0V-17L-8-29H8L16-17V0");
    inked(pen, "M-29-4H29V36H-29Z");
    fill(pen, "M-5 6H5V26H-5Z", INK);
  },
  lightning: (pen) => inked(pen, "M12-40L-24 7H-3L-12 40L24-9H3Z"),
  enemy(pen) {
    inked(pen, "M-36-40L-14-18H14L36-40L34 8L14 40H-14L-34 8Z");
    fill(pen, "M-26-6L-4 8L-20 17ZM26-6L4 8L20 17Z", INK);
  },
  solid: (pen) => fill(pen, "M-49-49H49V49H-49Z"),
  flame(pen) {
    fill(pen, "M4-46L14-12L30 14L16 40H-14L-30 16L-18-14L-10-4Z", "#fff9");
    fill(pen, "M2-14L16 18L8 36H-8L-15 18Z");
  },
  bubble: (pen) => haze(pen, 0, 0, 47, [0.05, 0.05, 0.05, 0.06, 0.08, 0.1, 0.14, 0.2, 0.3, 0.45, 0.9, 0]),
};

/** A texture of cells. `enter` gives a pen whose origin is in the middle of one. */
export function createAtlas(paint: (enter: (cell: number) => Context2D) => void): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = ATLAS_COLUMNS * CELL_PIXELS;
  // Kept off the GPU, so that the atlas survives a lost context.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("A 2D canvas is not available");
  const enter = (cell: number) => {
    pen.resetTransform();
    pen.translate(
      ((cell % ATLAS_COLUMNS) + 0.5) * CELL_PIXELS,
      (Math.floor(cell / ATLAS_COLUMNS) + 0.5) * CELL_PIXELS,
    );
    return pen;
  };
  paint(enter);
  return Object.assign(new CanvasTexture(canvas), {
    premultiplyAlpha: true,
    flipY: false,
    minFilter: LinearMipmapNearestFilter,
  });
}

/** Every picture that a sprite can show, in white, to be tinted. */
export const createSpriteAtlas = (): CanvasTexture =>
  createAtlas((enter) => {
    GLYPHS.forEach((path, cell) => outlined(enter(cell), path));
    for (const [name, draw] of Object.entries(PICTURES))
      draw(enter(ATLAS_CELL[name as keyof typeof PICTURES]));
  });
