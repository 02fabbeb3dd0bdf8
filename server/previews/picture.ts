// Draws a card. Only a worker thread may call this: it takes some tens of milliseconds.

import { createRequire } from "node:module";
import type * as ResvgModule from "@resvg/resvg-js";
import escapeHtml from "escape-html";
import { arenaThemeOf } from "../../shared/view/attack-look.ts";
import { EMBLEM_MIRROR, emblemOf, SKYLINES } from "../../shared/view/boss-emblems.ts";
import type { Card } from "./card.ts";
import { PICTURE_SIZE } from "./tags.ts";

const require = createRequire(import.meta.url);
const FONTS = ["DejaVuSans-Bold", "DejaVuSerif-Bold"];

const TEXT = { left: 56, width: 700 };
const NAMES = { most: 8, columns: 2, size: 28, top: 400, step: 42 };
/** Of these fonts, as a share of their size. Wider text is clipped. */
const LETTER_WIDTH = 0.68;

/** XML has no way to write these. */
const asXml = (text: string): string => escapeHtml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ""));
const lengthOf = (text: string): number => Array.from(text.replace(/\p{Cf}|\p{M}/gu, "")).length;

/** One line, or two that break at the space nearest the middle and outside any name. */
function linesOf(text: string, size: number): string[] {
  if (lengthOf(text) * size * LETTER_WIDTH <= TEXT.width) return [text];
  const [at] = [...text.matchAll(/ (?![^\u2068]*\u2069)/g)]
    .map(({ index }) => index)
    .sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return at === undefined ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

const fittedSize = (lines: string[], size: number, width: number): number =>
  Math.min(size, width / (Math.max(...lines.map(lengthOf)) * LETTER_WIDTH));

function paragraph(
  text: string,
  y: number,
  largest: number,
  attributes: string,
): [svg: string, bottom: number] {
  const lines = linesOf(text, largest);
  const size = fittedSize(lines, largest, TEXT.width);
  const svg = lines.map(
    (line, index) =>
      `<text x="${TEXT.left}" y="${y + size * (1 + 1.2 * index)}" font-size="${size}" ${attributes}>${asXml(line)}</text>`,
  );
  return [svg.join(""), y + size * 1.2 * lines.length];
}

function nameGrid(names: string[]): string {
  const shown =
    names.length > NAMES.most
      ? [...names.slice(0, NAMES.most - 1), `+${names.length - NAMES.most + 1}`]
      : names;
  const width = TEXT.width / NAMES.columns;
  return shown
    .map((name, index) => {
      const [x, y] = [
        TEXT.left + width * (index % NAMES.columns),
        NAMES.top + NAMES.step * Math.floor(index / NAMES.columns),
      ];
      const size = fittedSize([name], NAMES.size, width - 16);
      return `<svg x="${x}" y="${y - NAMES.size}" width="${width - 8}" height="${NAMES.step}"><text y="${NAMES.size}" font-size="${size}" fill="#c3d0ea">${asXml(name)}</text></svg>`;
    })
    .join("");
}

export function svgOfCard({ title, detail, names, art = { species: "yeti" } }: Card): string {
  const { width, height } = PICTURE_SIZE;
  const half = emblemOf(art)
    .map(({ fill, d }) => `<path fill="${asXml(fill)}" d="${d}"/>`)
    .join("");
  const [far, near] = SKYLINES[arenaThemeOf(art)];
  const [heading, bottom] = paragraph(
    title,
    names.length > 0 ? 64 : 170,
    68,
    `font-family="DejaVu Serif" fill="#ffc94a"`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="DejaVu Sans" font-weight="bold">
    <rect width="100%" height="100%" fill="#0c1638"/>
    <circle cx="980" cy="300" r="300" fill="#14265e"/><circle cx="980" cy="300" r="215" fill="#24448f"/>
    <g transform="translate(0 330) scale(6 3)" fill="#060b1c"><path d="${far}" opacity=".5"/><path d="${near}"/></g>
    <g transform="translate(980 105) scale(3.9)">${half}<g transform="${EMBLEM_MIRROR}">${half}</g></g>
    <svg width="${TEXT.left + TEXT.width + 24}" height="${height}">
      ${heading}${paragraph(detail, bottom + 20, 34, `fill="#f2f7ff"`)[0]}${nameGrid(names)}
    </svg>
    <text x="${TEXT.left}" y="598" font-family="DejaVu Serif" font-size="36" fill="#f2f7ff">down<tspan fill="#7fd4ff">World</tspan></text>
  </svg>`;
}

export function drawCard(card: Card): Uint8Array {
  // Not at the top, so that a thread which only plays bots does not load it.
  const { Resvg } = require("@resvg/resvg-js") as typeof ResvgModule;
  const fontFiles = FONTS.map((name) => require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  return new Resvg(svgOfCard(card), { font: { fontFiles, loadSystemFonts: false }, logLevel: "off" })
    .render()
    .asPng();
}
