import type { Texture } from "three";
import { distance, lerpPoint, type Point } from "../../../../shared/math/geometry.ts";
import type { HeroFrame } from "../../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { healthBarHeight } from "../../hero/hero-rig.ts";
import { toMetres } from "../../primitives/maths.ts";
import { lerpColour, NIGHT_BLUE, WHITE, type Rgb } from "../../primitives/palette.ts";
import type { RenderStage } from "../../stage/stage.ts";
import type { DashCue } from "./dash-cue.ts";
import type { Glyph } from "./glyph-atlas.ts";
import { GlyphBatch } from "./glyphs.ts";
import { CLASS_ICONS } from "../../../platform/class-icons.ts";

/** In pixels on a phone. `top` keeps a sign from under the boss's bar and the weather, and `pointer` is over the viewer's hero. */
const SIZE = { glyph: 29, padding: 5, stem: 9, top: 76, pointer: 26, hero: 40, button: 46 };
const QUIET_SCALE = 0.68;
const LARGE_SCALE = 1.4;
const NARROW_GLYPHS: readonly Glyph[] = ["person", "vacancy"];

/** A row of pictograms that says what to do. */
export interface Sign {
  glyphs: readonly Glyph[];
  colour: Rgb;
  /** From 0 to 1: a line along its foot, for the time that is left. */
  left?: number | undefined;
  /** From 0 to 1: a bar beside the pictograms. */
  progress?: number | undefined;
  /** It is one of many, or about somebody else. */
  quiet?: boolean;
  /** Its pictograms have fine detail. */
  large?: boolean;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** Puts signs on the screen, clear of each other and of the viewer's hero. */
export class Signs {
  readonly glyphs: GlyphBatch;
  private own: HeroFrame | undefined;
  private taken: Box[] = [];
  private shown = new Set<string>();

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
    atlas: Texture,
  ) {
    this.glyphs = stage.mount(new GlyphBatch(atlas, stage.size));
  }

  begin(own: HeroFrame | undefined): void {
    this.own = own;
    this.shown.clear();
    this.taken = [];
    if (!own) return;
    const { pixelScale } = this.effects;
    const feet = this.project(own, 0);
    const top = this.project(own, healthBarHeight(own)).y - SIZE.pointer * pixelScale;
    this.taken.push({
      x: feet.x,
      y: (top + feet.y) / 2,
      width: SIZE.hero * pixelScale,
      height: feet.y - top,
    });
  }

  /** Where the place `height` metres above a point of the game is on the screen. */
  project({ x, y }: Point, height: number): Point {
    return this.stage.project(toMetres(x), height, toMetres(y));
  }

  add(at: Point, height: number, { glyphs, colour, left, progress, quiet, large }: Sign): void {
    const key = [at.x, at.y, glyphs].join();
    const anchor = this.project(at, height);
    // A sign that is far off the screen would be brought back with a stem across it.
    if (this.shown.has(key) || anchor.y < -SIZE.top) return;
    this.shown.add(key);
    const scale = this.effects.pixelScale * (quiet ? QUIET_SCALE : large ? LARGE_SCALE : 1);
    const [size, padding] = [SIZE.glyph * scale, SIZE.padding * scale];
    const widthOf = (glyph: Glyph) => size * (NARROW_GLYPHS.includes(glyph) ? 0.64 : 0.98);
    const bar = progress === undefined ? 0 : 2 * size;
    const width = glyphs.reduce((sum, glyph) => sum + widthOf(glyph), bar + 2 * padding);
    const box = {
      x: anchor.x,
      y: anchor.y - SIZE.stem * scale - size / 2 - padding,
      width,
      height: size + 2 * padding,
    };
    this.makeRoom(box);

    const batch = this.glyphs;
    // Over the viewer's hero, the pointer is the stem.
    if (at !== this.own) {
      const turn = Math.atan2(box.y - anchor.y, box.x - anchor.x);
      batch.addPlate(lerpPoint(anchor, box, 0.5), distance(anchor, box), 3.5, colour, 1, turn);
    }
    batch.addPlate(box, width + 2, box.height + 2, colour);
    batch.addPlate(box, width - 2, box.height - 2, NIGHT_BLUE, 0.94);
    let x = box.x - width / 2 + padding;
    for (const glyph of glyphs) {
      batch.add(
        glyph,
        { x: x + widthOf(glyph) / 2, y: box.y - scale },
        size,
        WHITE,
        glyph === "vacancy" ? 0.8 : 1,
      );
      x += widthOf(glyph);
    }
    const line = (from: number, y: number, length: number, thickness: number, opacity = 1) =>
      batch.addPlate({ x: from + length / 2, y }, length, thickness, lerpColour(colour, WHITE, 0.4), opacity);
    if (left)
      line(box.x - width / 2 + padding, box.y + size / 2 + scale, (width - 2 * padding) * left, 3 * scale);
    if (progress === undefined) return;
    line(x, box.y, bar, size / 2, 0.3);
    line(x, box.y, bar * progress, size / 2);
  }

  /** A pictogram with no plate. It is left out where it would cover the viewer's hero or a sign. */
  addBare(glyph: Glyph, at: Point, height: number, pixels: number, colour: Rgb, turn = 0): void {
    const [place, size] = [this.project(at, height), pixels * this.effects.pixelScale];
    if (!this.coveredBy({ ...place, width: size / 2, height: size / 2 }))
      this.glyphs.add(glyph, place, size, colour, 1, turn);
  }

  /** The hero's dash button, looking as the real one does meanwhile. */
  addDashButton(hero: HeroFrame, { gap, isNow }: DashCue): void {
    const size = SIZE.button * this.effects.pixelScale;
    const box = { ...this.project(hero, healthBarHeight(hero)), width: 1.3 * size, height: 1.3 * size };
    this.makeRoom(box);
    const { glyphs } = this;
    const [face, ink] = isNow ? [WHITE, NIGHT_BLUE] : [NIGHT_BLUE, WHITE];
    glyphs.add("hoop", box, size * (1 + gap), WHITE);
    glyphs.add("disc", box, size * 1.1, WHITE);
    glyphs.add("disc", box, size * 0.9, face);
    glyphs.add(CLASS_ICONS[hero.heroClass].dash, box, size * 0.56, ink);
    glyphs.add("finger", { x: box.x + size * 0.5, y: box.y + size * 0.4 }, size * 0.75, WHITE);
  }

  private coveredBy(box: Box): Box | undefined {
    return this.taken.find(
      ({ x, y, width, height }) =>
        2 * Math.abs(x - box.x) < width + box.width && 2 * Math.abs(y - box.y) < height + box.height,
    );
  }

  /** Moves a box up from whatever it covers, or aside where there is no room above. */
  private makeRoom(box: Box): void {
    const highest = SIZE.top + box.height / 2;
    box.y = Math.max(box.y, highest);
    for (let moves = 0; moves < 4; moves++) {
      const other = this.coveredBy(box);
      if (!other) break;
      const above = other.y - (other.height + box.height) / 2 - 3;
      if (above >= highest) box.y = above;
      else box.x = other.x + ((other.width + box.width) / 2 + 3) * (box.x < other.x ? -1 : 1);
    }
    this.taken.push(box);
  }
}
