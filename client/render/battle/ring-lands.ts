import type { Climate } from "../../../shared/weather/climate.ts";
import { deadPine, iceSpire, KERB, SNOW_CAP, snowyPine, STONE } from "../arena/props.ts";
import { onCircle, TAU, type Triple } from "../kit/maths.ts";
import type { Model, Paint } from "../kit/model.ts";
import { rgb, type Rgb } from "../kit/palette.ts";
import { placement, plate, spike, tube, type Station } from "../kit/shapes.ts";

export type Prop = (model: Model) => void;

/** What the ring is built of, and what grows round it. */
export interface Land {
  slabs: readonly [dark: Rgb, pale: Rgb];
  joint: Rgb;
  soil: readonly [deep: Rgb, bright: Rgb];
  stone: Paint;
  kerb: Paint;
  /** What lies on top of the stones. */
  cap: Paint;
  shrub: Prop;
  tree: Prop;
  rareTree: Prop;
  /** Scattered along the paving's edge. */
  tuft?: Prop;
}

const shaded = (foot: string, tip: string): Paint => ({ colour: rgb(foot), tip: rgb(tip), grain: 0.09 });
const WOOD = shaded("#4a3524", "#80603f");
const LEAVES = shaded("#2c6130", "#86bd4a");
const FRONDS = shaded("#17733f", "#6fd14f");

// prettier-ignore
function clump(model: Model, [x, y, z]: Triple, size: number, paint: Paint): void {
  tube(model, 5, [[x, y - size * 0.7, z, size * 0.55], [x, y - size * 0.1, z, size], [x, y + size * 0.5, z, size * 0.75], [x, y + size * 0.85, z, 0]], paint, 0.16);
}

const broadleaf =
  (leaves: Paint): Prop =>
  (model) => {
    spike(model, [0, -1, 0], [0, 5, 0], 0.45, WOOD, 5);
    clump(model, [0, 4.5, 0], 1.7, leaves);
    for (const x of [-1.2, 1.2]) clump(model, [x, model.dice(2.9, 3.6), 0.3], 1.25, leaves);
  };

function bush(model: Model): void {
  clump(model, [0, 0.7, 0], 1.3, LEAVES);
  clump(model, [1.3, 0.4, 0.5], 0.85, LEAVES);
}

/** Leaves that arch out from `crown`, seen from above and below. */
function fronds(model: Model, crown: Triple, length: number, rise: number): void {
  for (let frond = 0; frond < 7; frond++) {
    model.placed(
      placement(crown, (frond / 7) * TAU + model.dice(-0.2, 0.2), model.dice(-0.3, 0.1), length),
      () => {
        for (const side of [-0.17, 0.17]) {
          const half: Triple[] = [
            [0, 0, 0],
            [side, rise - 0.1, 0.5],
            [0, rise - 0.42, 1],
            [0, rise, 0.5],
          ];
          for (const y of [-9, 9])
            plate(model, half, [0, y, 0.5], { ...FRONDS, colour: rgb(side > 0 ? "#2f9e48" : "#58c24c") });
        }
      },
    );
  }
}

function palm(model: Model): void {
  const [lean, height] = [model.dice(-1.3, 1.3), model.dice(3.8, 5)];
  const trunk = [-0.2, 0.35, 0.7, 1].map((up): Station => [lean * up * up, height * up, 0, 0.28 - 0.12 * up]);
  tube(model, 5, trunk, shaded("#7a5a38", "#b8935e"));
  fronds(model, [lean, height, 0], 2.6, 0.25);
}

const flowers =
  (petals: string): Prop =>
  (model) => {
    for (let blade = 0; blade < 3; blade++)
      spike(
        model,
        onCircle(blade * 2.1, 0.1),
        onCircle(blade * 2.1, 0.3, model.dice(0.35, 0.6)),
        0.08,
        LEAVES,
        3,
      );
    spike(model, [0, 0.62, 0], [0, 0.4, 0], 0.15, { colour: rgb(petals) }, 3);
  };

export const LANDS: Readonly<Record<Climate, Land>> = {
  polar: {
    slabs: [rgb("#364763"), rgb("#5a6f92")],
    joint: rgb("#7a90b5"),
    soil: [rgb("#7890b6"), rgb("#b4c6dc")],
    stone: STONE,
    kerb: KERB,
    cap: SNOW_CAP,
    shrub: iceSpire,
    tree: snowyPine,
    rareTree: deadPine,
  },
  temperate: {
    slabs: [rgb("#62665f"), rgb("#94958a")],
    joint: rgb("#4c7038"),
    soil: [rgb("#356e2c"), rgb("#7db345")],
    stone: shaded("#565c5c", "#969c96"),
    kerb: shaded("#484d4a", "#858a80"),
    cap: { colour: rgb("#5f9440") },
    shrub: bush,
    tree: broadleaf(LEAVES),
    rareTree: broadleaf(shaded("#9c4f1f", "#edb040")),
    tuft: flowers("#fff3c4"),
  },
  tropical: {
    slabs: [rgb("#8f6646"), rgb("#bd9564")],
    joint: rgb("#cfb682"),
    soil: [rgb("#bfa068"), rgb("#e3cf9a")],
    stone: shaded("#8a5a3c", "#cf9f6b"),
    kerb: shaded("#7a4f36", "#b98a5c"),
    cap: { colour: rgb("#2fa896") },
    shrub: (model) => fronds(model, [0, 0.2, 0], 2.3, 0.75),
    tree: palm,
    rareTree: palm,
    tuft: flowers("#ff5f9e"),
  },
};
