import type { Climate } from "../../../shared/weather/climate.ts";
import {
  buildDeadPine,
  buildIceSpire,
  buildSnowyPine,
  KERB_PAINT,
  SNOW_PAINT,
  STONE_PAINT,
} from "../arena/props.ts";
import { pointOnCircle, TAU, type Vec3Tuple } from "../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, type Rgb } from "../primitives/palette.ts";
import { addPolygon, addSpike, addTube, transformMatrix, type TubeSection } from "../primitives/shapes.ts";

export type PropBuilder = (model: ModelBuilder) => void;

/** What the ring is built of, and what grows round it. */
export interface RingTheme {
  slabs: readonly [dark: Rgb, pale: Rgb];
  joint: Rgb;
  soil: readonly [deep: Rgb, bright: Rgb];
  stone: FacePaint;
  kerb: FacePaint;
  /** What lies on top of the stones. */
  cap: FacePaint;
  shrub: PropBuilder;
  tree: PropBuilder;
  rareTree: PropBuilder;
  /** Scattered along the paving's edge. */
  tuft?: PropBuilder;
}

const shaded = (foot: string, tip: string): FacePaint => ({
  colour: hexToRgb(foot),
  tip: hexToRgb(tip),
  grain: 0.09,
});
const WOOD = shaded("#4a3524", "#80603f");
const LEAVES = shaded("#2c6130", "#86bd4a");
const FRONDS = shaded("#17733f", "#6fd14f");

// prettier-ignore
function clump(model: ModelBuilder, [x, y, z]: Vec3Tuple, size: number, paint: FacePaint): void {
  addTube(model, 5, [[x, y - size * 0.7, z, size * 0.55], [x, y - size * 0.1, z, size], [x, y + size * 0.5, z, size * 0.75], [x, y + size * 0.85, z, 0]], paint, 0.16);
}

const broadleaf =
  (leaves: FacePaint): PropBuilder =>
  (model) => {
    addSpike(model, [0, -1, 0], [0, 5, 0], 0.45, WOOD, 5);
    clump(model, [0, 4.5, 0], 1.7, leaves);
    for (const x of [-1.2, 1.2]) clump(model, [x, model.random(2.9, 3.6), 0.3], 1.25, leaves);
  };

function bush(model: ModelBuilder): void {
  clump(model, [0, 0.7, 0], 1.3, LEAVES);
  clump(model, [1.3, 0.4, 0.5], 0.85, LEAVES);
}

/** Leaves that arch out from `crown`, seen from above and below. */
function fronds(model: ModelBuilder, crown: Vec3Tuple, length: number, rise: number): void {
  for (let frond = 0; frond < 7; frond++) {
    model.placed(
      transformMatrix(crown, (frond / 7) * TAU + model.random(-0.2, 0.2), model.random(-0.3, 0.1), length),
      () => {
        for (const side of [-0.17, 0.17]) {
          const half: Vec3Tuple[] = [
            [0, 0, 0],
            [side, rise - 0.1, 0.5],
            [0, rise - 0.42, 1],
            [0, rise, 0.5],
          ];
          for (const y of [-9, 9])
            addPolygon(model, half, [0, y, 0.5], {
              ...FRONDS,
              colour: hexToRgb(side > 0 ? "#2f9e48" : "#58c24c"),
            });
        }
      },
    );
  }
}

function palm(model: ModelBuilder): void {
  const [lean, height] = [model.random(-1.3, 1.3), model.random(3.8, 5)];
  const trunk = [-0.2, 0.35, 0.7, 1].map((up): TubeSection => [
    lean * up * up,
    height * up,
    0,
    0.28 - 0.12 * up,
  ]);
  addTube(model, 5, trunk, shaded("#7a5a38", "#b8935e"));
  fronds(model, [lean, height, 0], 2.6, 0.25);
}

const flowers =
  (petals: string): PropBuilder =>
  (model) => {
    for (let blade = 0; blade < 3; blade++)
      addSpike(
        model,
        pointOnCircle(blade * 2.1, 0.1),
        pointOnCircle(blade * 2.1, 0.3, model.random(0.35, 0.6)),
        0.08,
        LEAVES,
        3,
      );
    addSpike(model, [0, 0.62, 0], [0, 0.4, 0], 0.15, { colour: hexToRgb(petals) }, 3);
  };

export const RING_THEMES: Readonly<Record<Climate, RingTheme>> = {
  polar: {
    slabs: [hexToRgb("#364763"), hexToRgb("#5a6f92")],
    joint: hexToRgb("#7a90b5"),
    soil: [hexToRgb("#7890b6"), hexToRgb("#b4c6dc")],
    stone: STONE_PAINT,
    kerb: KERB_PAINT,
    cap: SNOW_PAINT,
    shrub: buildIceSpire,
    tree: buildSnowyPine,
    rareTree: buildDeadPine,
  },
  temperate: {
    slabs: [hexToRgb("#62665f"), hexToRgb("#94958a")],
    joint: hexToRgb("#4c7038"),
    soil: [hexToRgb("#356e2c"), hexToRgb("#7db345")],
    stone: shaded("#565c5c", "#969c96"),
    kerb: shaded("#484d4a", "#858a80"),
    cap: { colour: hexToRgb("#5f9440") },
    shrub: bush,
    tree: broadleaf(LEAVES),
    rareTree: broadleaf(shaded("#9c4f1f", "#edb040")),
    tuft: flowers("#fff3c4"),
  },
  tropical: {
    slabs: [hexToRgb("#8f6646"), hexToRgb("#bd9564")],
    joint: hexToRgb("#cfb682"),
    soil: [hexToRgb("#bfa068"), hexToRgb("#e3cf9a")],
    stone: shaded("#8a5a3c", "#cf9f6b"),
    kerb: shaded("#7a4f36", "#b98a5c"),
    cap: { colour: hexToRgb("#2fa896") },
    shrub: (model) => fronds(model, [0, 0.2, 0], 2.3, 0.75),
    tree: palm,
    rareTree: palm,
    tuft: flowers("#ff5f9e"),
  },
};
