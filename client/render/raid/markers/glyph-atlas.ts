import type { CanvasTexture } from "three";
import { createAtlas, INK } from "../../effects/atlas.ts";
import { ICON_PATHS, type IconName } from "../../../platform/icon-paths.ts";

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
  thrown: ["M22-38a12 12 0 1 0 .1 0Z", "M10-8L-6 14L-34 16M-6 14L-2 38M-18-28L10-8L38 8", 12],
  wind: ["", "M-38-12H10a11 11 0 1 0-10-15M-38 6H28a11 11 0 1 0-6-20M-30 23H8a8 8 0 1 1-6 13", 8],
  magnet: ["M-36-12V6a36 35 0 0 0 72 0V-12H13V6a13 13 0 0 1-26 0V-12ZM-36-38H-13V-19H-36ZM13-38H36V-19H13Z"],
  hurt: ["M-5-26C-30-54-68-10-4 38L-9 14L1-2L-11-12ZM4-26C30-54 68-10 4 38L0 15L11-4L-1-14Z"],
  noWalking: ["M-25-31H3L1-6L24 3Q35 7 33 24H-2L-9 18V24H-26Q-22 0-25-31Z"],
  noStopping: ["M-23-26H-6V26H-23ZM6-26H23V26H6Z"],
  disc: ["M0-42a42 42 0 1 0 .1 0Z"],
  hoop: ["", "M0-42a42 42 0 1 0 .1 0", 4],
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

/** These are crossed out. */
const BARRED: readonly string[] = ["noWalking", "noStopping"];
/** The dash buttons' own icons, and the finger that presses them. */
const ICONS = ["taunt", "blink", "dash", "finger"] as const satisfies IconName[];

export type Glyph = keyof typeof PATHS | (typeof ICONS)[number];
export const GLYPHS = [...Object.keys(PATHS), ...ICONS] as Glyph[];

/** Each is white with a dark outline, so that it reads on any ground. */
export const createGlyphAtlas = (): CanvasTexture =>
  createAtlas((enter) =>
    GLYPHS.forEach((glyph, cell) => {
      const pen = Object.assign(enter(cell), { lineJoin: "round", lineCap: "round", fillStyle: "#fff" });
      const trace = (path: string | undefined, strokeStyle: string, lineWidth: number) =>
        Object.assign(pen, { strokeStyle, lineWidth }).stroke(new Path2D(path));
      if (!(glyph in PATHS)) {
        const path = ICON_PATHS[glyph as IconName];
        pen.transform(3.8, 0, 0, 3.8, -46, -46);
        if (glyph !== "finger") return trace(path, "#fff", 2.2);
        pen.fill(new Path2D(path));
        return trace(path, INK, 1.8);
      }
      const [fill, stroke, width = 10] = PATHS[glyph as keyof typeof PATHS];
      trace(fill, INK, 10);
      trace(stroke, INK, width + 9);
      pen.fill(new Path2D(fill), "evenodd");
      trace(stroke, "#fff", width);
      if (!BARRED.includes(glyph)) return;
      const bar = "M0-44a44 44 0 1 0 .1 0M-31 31L31-31";
      trace(bar, INK, 8);
      trace(bar, "#ff8078", 5);
    }),
  );
