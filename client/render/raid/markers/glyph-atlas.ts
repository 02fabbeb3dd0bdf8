import type { CanvasTexture } from "three";
import { createAtlas, INK } from "../../effects/atlas.ts";

/** A filled path, and a stroked one. A cell spans ±50, and whatever has a direction points to the right. */
const PATHS = {
  arrow: ["M-38-10H4V-29L40 0L4 29V10H-38Z"],
  back: ["M38-10H-4V-29L-40 0L-4 29V10H38Z"],
  down: ["M-11-38V4H-30L0 40L30 4H11V-38Z"],
  apart: ["M-43 0L-15-26V-8H15V-26L43 0L15 26V8H-15V26Z"],
  chevron: ["M-26-36H-2L28 0L-2 36H-26L4 0Z"],
  person: ["M0-40a15 15 0 1 0 .1 0ZM-23 40V14Q-23-5 0-5T23 14V40Z"],
  vacancy: ["", "M0-38a13 13 0 1 0 .1 0ZM-21 38V14Q-21-3 0-3T21 14V38Z", 5],
  runner: ["M17-42a10 10 0 1 0 .1 0Z", "M-24-6L-11-17L8-14L18 0L32 2M6-12L-4 10L13 21L9 38M-4 10L-14 25H-32"],
  thrown: ["M29-36a10 10 0 1 0 .1 0Z", "M14-10L0 14L-32 10M0 14L-22 34M-18-14L14-10L-4-34"],
  speed: ["M-42-30H-20L6 0L-20 30H-42L-16 0ZM-6-30H16L42 0L16 30H-6L20 0Z"],
  wind: ["", "M-38-12H10a11 11 0 1 0-10-15M-38 6H28a11 11 0 1 0-6-20M-30 23H8a8 8 0 1 1-6 13", 8],
  magnet: ["M20-33H36V-15H20ZM20 15H36V33H20Z", "M4-24H-8a24 24 0 0 0 0 48H4", 18],
  loop: ["M12-12H42V-42ZM-12 12H-42V42Z", "M-31-8A32 32 0 0 1 26-20M31 8A32 32 0 0 1-26 20"],
  hand: ["M-19 0H28V18Q28 41 4 41Q-12 41-19 26Z", "M-14 4V-28M-2 4V-36M11 4V-33M23 4V-22M-14 28L-33 4", 9],
  pause: ["M-26-32H-7V32H-26ZM7-32H26V32H7Z"],
  feet: [
    "M-17-40C-38-38-34-4-28 8H-8C-4-8 0-38-17-40ZM17-40C38-38 34-4 28 8H8C4-8 0-38 17-40ZM-28 17H-8C-4 46-32 46-28 17ZM28 17H8C4 46 32 46 28 17Z",
  ],
  rock: ["M-32 40L-35-8L-16-40L18-34L34-4L31 40Z"],
  shield: ["M0-40L33-29Q35 20 0 41Q-35 20-33-29Z"],
  burst: ["M0-42L9-18L32-30L20-7L42 3L19 11L26 35L4 21L-10 42L-14 17L-39 20L-21 0L-37-22L-12-18Z"],
  alert: ["M0-39L42 35H-42ZM-5-14L-3 12H3L5-14ZM-5 18V28H5V18Z"],
  skull: [
    "M-18 38V22C-50 8-38-39 0-39S50 8 18 22V38H9V28H4V38H-4V28H-9V38ZM-15-13a10 10 0 1 0 .1 0ZM15-13a10 10 0 1 0 .1 0ZM0 8L-5 18H5Z",
  ],
  sword: ["M40-40L36-20L-6 20L-20 6L20-36Z", "M-28 0L0 28M-14 14L-34 34", 9],
  sight: ["", "M0-33a33 33 0 1 0 .1 0M0-42V-22M0 42V22M-42 0H-22M42 0H22", 5],
  link: ["", "M-20-16H20a16 16 0 0 1 0 32H-20a16 16 0 0 1 0-32Z"],
  chain: ["", "M-6-15H-24a15 15 0 0 0 0 30H-6ZM6-15H24a15 15 0 0 1 0 30H6ZM-20 0H20", 8],
  scissors: ["", "M-20 14a11 11 0 1 0 .1 0M20 14a11 11 0 1 0 .1 0M-13 16L22-38M13 16L-22-38", 8],
  passed: ["", "M-31 3L-10 25L32-25", 16],
  failed: ["", "M-27-27L27 27M27-27L-27 27", 16],
} satisfies Record<string, [fill: string, stroke?: string, width?: number]>;

export type Glyph = keyof typeof PATHS;
export const GLYPHS = Object.keys(PATHS) as Glyph[];

/** Each is white with a dark outline, so that it reads on any ground. */
export const createGlyphAtlas = (): CanvasTexture =>
  createAtlas((enter) =>
    GLYPHS.forEach((glyph, cell) => {
      const [fill, stroke, width = 10] = PATHS[glyph];
      const pen = Object.assign(enter(cell), { lineJoin: "round", lineCap: "round", fillStyle: "#fff" });
      const trace = (path: string | undefined, strokeStyle: string, lineWidth: number) =>
        Object.assign(pen, { strokeStyle, lineWidth }).stroke(new Path2D(path));
      trace(fill, INK, 10);
      trace(stroke, INK, width + 9);
      pen.fill(new Path2D(fill), "evenodd");
      trace(stroke, "#fff", width);
    }),
  );
