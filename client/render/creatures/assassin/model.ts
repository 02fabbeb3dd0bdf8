import { loft, pair, shard, vane } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import { onCircle, TAU } from "../../kit/maths.ts";
import { Model, type Paint } from "../../kit/model.ts";
import { rgb } from "../../kit/palette.ts";
import { spike } from "../../kit/shapes.ts";
import { ACCENT, EYE, shade, SOOT } from "../paints.ts";

export const [EYES, SHROUD, WISP, SCARF, BLADE] = [
  BIPED_BONES,
  BIPED_BONES + 1,
  BIPED_BONES + 2,
  BIPED_BONES + 3,
  BIPED_BONES + 4,
];

const CLOTH = shade("#261c30", "#40304c", 0.2);
const RAG = shade("#1c1424", "#7a3f88", 0.25);
const BONES = shade("#b9b3c4", "#f1edf5", 0.25);
const STEEL = shade("#3a3350", "#d9d0ee", 0.3);
const SMOKE: Paint = { ...ACCENT, colour: rgb("#2c3a40"), glow: 0.6 };

/** A ring of rags that hang from a circle and spread to a wider one. */
function rags(
  model: Model,
  count: number,
  [top, inner]: [number, number],
  drop: number,
  outer: number,
  width: number,
): void {
  for (let rag = 0; rag < count; rag++) {
    const angle = (rag / count) * TAU;
    const tip = onCircle(angle, outer * model.dice(0.85, 1.15), top - drop * model.dice(0.75, 1.15));
    vane(model, onCircle(angle, inner, top), tip, width, RAG, onCircle(angle, 1));
  }
}

function robe(model: Model): void {
  model.bone = BONE.chest;
  loft(
    model,
    6,
    CLOTH,
    [0, -0.05, 0, 0.1],
    [0, 0.25, 0.02, 0.17, 0.14],
    [0, 0.52, 0, 0.29, 0.18],
    [0, 0.68, 0, 0.1],
  );
  rags(model, 8, [0.7, 0.1], 0.42, 0.42, 0.13);
  shard(model, [0, 0.14, 0.17], [0, 0.42, 0.25], 0.07, EYE);
  model.mirrored(() => {
    loft(model, 4, BONES, [0.2, 0.55, 0, 0.11], [0.45, 0.68, -0.04, 0.08], [0.56, 1, -0.14, 0]);
    for (const y of [0.12, 0.22]) shard(model, [0.03, y, 0.15], [0.2, y + 0.1, 0.07], 0.03, BONES);
  });
  model.bone = BONE.hips;
  loft(model, 6, BONES, [0, -0.05, 0, 0.14], [0, 0.03, 0, 0.13]);
  model.bone = SHROUD;
  loft(model, 6, CLOTH, [0, 0, 0, 0.11], [0, -0.3, 0, 0.22], [0, -0.58, 0, 0.18]);
  rags(model, 7, [0, 0.12], 0.8, 0.42, 0.12);
  model.bone = WISP;
  loft(
    model,
    5,
    SMOKE,
    [0, 0.08, 0, 0.18],
    [0, -0.25, -0.06, 0.13],
    [0, -0.45, -0.28, 0.07],
    [0, -0.42, -0.7, 0],
  );
  model.bone = SCARF;
  model.mirrored(() => {
    vane(model, [0.04, 0, 0], [0.3, -0.25, -1.05], 0.11, RAG, [0.6, 1, 0]);
    vane(model, [0.04, -0.05, 0], [0.16, -0.6, -0.7], 0.1, RAG, [0.6, 1, 0]);
  });
}

function hood(model: Model): void {
  model.bone = BONE.head;
  loft(
    model,
    6,
    (_, ring) => (ring === 0 ? RAG : CLOTH),
    [0, 0.12, 0.2, 0.19, 0.25],
    [0, 0.15, 0.08, 0.23, 0.28],
    [0, 0.22, -0.14, 0.17, 0.22],
    [0, 0.45, -0.34, 0.07],
    [0, 0.5, -0.72, 0],
  );
  spike(model, [0, 0.3, 0.08], [0, 0.25, 0.44], 0.15, CLOTH, 3);
  loft(model, 6, SOOT, [0, 0.11, 0.19, 0.16, 0.21], [0, 0.11, 0.21, 0.16, 0.21]);
  loft(model, 4, BONES, [0, 0.23, 0.2, 0.13, 0.04], [0, 0.08, 0.22, 0.16, 0.08], [0, -0.22, 0.3, 0]);
  model.mirrored(() => shard(model, [0.01, 0.08, 0.275], [0.14, 0.17, 0.25], 0.05, SOOT));
  model.bone = EYES;
  model.mirrored(() => shard(model, [0.02, -0.03, 0.298], [0.135, 0.04, 0.272], 0.036, EYE));
}

function arms(model: Model): void {
  pair(model, BONE.arm, () => loft(model, 4, CLOTH, [0, 0.05, 0, 0.09], [0, -0.46, 0, 0.06]));
  pair(model, BONE.forearm, () => {
    loft(model, 5, RAG, [0, 0.04, 0, 0.05], [0, -0.32, 0, 0.12]);
    vane(model, [0, -0.05, -0.03], [0, -0.42, -0.36], 0.1, RAG, [1, 0, 0]);
    loft(model, 4, BONES, [0, -0.3, 0, 0.04], [0, -0.44, 0, 0.08], [0, -0.53, 0, 0.04]);
  });
  pair(model, BLADE, () => {
    loft(model, 3, SOOT, [0, 0, -0.18, 0.035], [0, 0, 0.12, 0.035]);
    shard(model, [-0.16, 0, 0.16], [0.16, 0, 0.06], 0.05, BONES);
    loft(
      model,
      3,
      STEEL,
      [0.05, 0, 0.1, 0.05],
      [0.16, 0, 0.55, 0.07, 0.06],
      [0.12, 0, 0.98, 0.06],
      [-0.2, 0, 1.4, 0],
    );
    loft(
      model,
      3,
      ACCENT,
      [0, 0, 0.12, 0.055, 0.04],
      [0.08, 0, 0.55, 0.11, 0.05],
      [0.04, 0, 0.95, 0.09, 0.04],
      [-0.2, 0, 1.35, 0],
    );
  });
}

export function assassinModel(): Model {
  const model = new Model(12);
  for (const build of [robe, hood, arms]) build(model);
  return model;
}
