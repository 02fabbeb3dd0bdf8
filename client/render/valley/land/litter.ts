import { flagstone, STONE } from "../../arena/props.ts";
import { onCircle, TAU } from "../../kit/maths.ts";
import type { Model, Paint } from "../../kit/model.ts";
import { rgb } from "../../kit/palette.ts";
import { box, crystal, plate, spike, tube } from "../../kit/shapes.ts";
import { WOOD } from "./props.ts";

// What lies underfoot: all of it low or slight enough to walk through. Each piece stands on the origin.

export type Litter = (model: Model) => void;

const shade = (root: string, tip = root, glow = 0): Paint => ({ colour: rgb(root), tip: rgb(tip), glow });
const BONE = shade("#b8b4a6", "#f1eee2", 0.15);

/** Single blades, which all face the camera's side. */
const tuft =
  (paint: Paint, blades: number, height: number, width: number): Litter =>
  (model) => {
    for (let blade = 0; blade < blades; blade++) {
      const [x, z] = [model.dice(-0.16, 0.16), model.dice(-0.16, 0.16)];
      const tip = [x * 2.8, height * model.dice(0.6, 1), z * 2.8] as const;
      spike(model, [x, -0.1, z], tip, width, paint, 3);
    }
  };

export const grass = tuft(shade("#6d6248", "#d2c08a"), 3, 0.5, 0.06);
export const fern = tuft(shade("#1c463d", "#6aa583"), 4, 0.5, 0.11);

export function reeds(model: Model): void {
  tuft(shade("#3c5a36", "#b9b86c"), 3, 1.15, 0.055)(model);
  spike(model, [0, -0.1, 0], [0, 1.5, 0], 0.035, shade("#5c6b3c"), 3);
  spike(model, [0, 0.95, 0], [0, 1.35, 0], 0.075, WOOD, 3);
}

export function lilyPad(model: Model): void {
  const radius = model.dice(0.22, 0.4);
  const outline = Array.from({ length: 6 }, (_, side) => onCircle((side / 7) * TAU, radius, 0.02));
  plate(model, outline, [0, -1, 0], { colour: rgb("#5f9a5c"), grain: 0.15 });
}

export function toadstools(model: Model): void {
  for (const [x, z, size] of [
    [0, 0, 1],
    [0.3, 0.15, 0.65],
  ] as const) {
    spike(model, [x, 0, z], [x, 0.32 * size, z], 0.06, BONE, 3);
    spike(model, [x, 0.2 * size, z], [x, 0.36 * size, z], 0.2 * size, shade("#b0602c", "#f0b060", 0.4), 5);
  }
}

export function pebble(model: Model): void {
  const radius = model.dice(0.14, 0.3);
  tube(
    model,
    4,
    [
      [0, -0.1, 0, radius * 1.2],
      [0, radius * 0.6, 0, radius * 0.7],
    ],
    STONE,
    0.25,
  );
}

export function rubble(model: Model): void {
  box(model, [0, 0.04, 0], [model.dice(0.4, 0.7), 0.26, 0.36], STONE);
}

export function bones(model: Model): void {
  tube(
    model,
    3,
    [
      [0, 0.05, -0.5, 0.06],
      [0, 0.05, 0.5, 0.05],
    ],
    BONE,
  );
  for (const z of [-0.28, 0, 0.28])
    for (const side of [-1, 1]) spike(model, [0, 0.04, z], [side * 0.36, 0.3, z], 0.06, BONE, 3);
}

export function shard(model: Model): void {
  crystal(model, [0, -0.15, 0], [0.15, model.dice(0.3, 0.55), 0], 0.13, shade("#3d7cc4", "#d5f3ff", 0.5));
}

export { flagstone };

/** A pelt to sit on, by the fire. */
export function pelt(model: Model): void {
  for (const [size, height, paint] of [
    [1, 0.013, shade("#d8cdb8")],
    [0.8, 0.016, shade("#6b4636")],
  ] as const) {
    const outline = Array.from({ length: 8 }, (_, side) => onCircle(((side + 0.5) / 8) * TAU, size, height));
    plate(
      model,
      outline.map(([x, y, z]) => [x * 0.95, y, z * 0.55]),
      [0, -1, 0],
      paint,
    );
  }
  tube(
    model,
    5,
    [
      [-0.68, 0.12, -0.36, 0.15],
      [-0.68, 0.12, 0.36, 0.15],
    ],
    shade("#3f6f8c"),
  );
}
