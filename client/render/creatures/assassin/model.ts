import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import { addFeather, addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../../primitives/model-builder.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { addSpike } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, EYE_PAINT, gradientPaint } from "../paints.ts";

export const [EYES_BONE, SHROUD_BONE, WISP_BONE, SCARF_BONE, BLADE_BONE] = [
  BIPED_BONE_COUNT,
  BIPED_BONE_COUNT + 1,
  BIPED_BONE_COUNT + 2,
  BIPED_BONE_COUNT + 3,
  BIPED_BONE_COUNT + 4,
];

const CLOTH = gradientPaint("#261c30", "#40304c", 0.2);
const RAG = gradientPaint("#1c1424", "#7a3f88", 0.25);
const BONES = gradientPaint("#b9b3c4", "#f1edf5", 0.25);
const STEEL = gradientPaint("#3a3350", "#d9d0ee", 0.3);
const SMOKE: FacePaint = { ...ACCENT_PAINT, colour: hexToRgb("#2c3a40"), glow: 0.6 };

/** A ring of rags that hang from a circle and spread to a wider one. */
function rags(
  model: ModelBuilder,
  count: number,
  [top, inner]: [number, number],
  drop: number,
  outer: number,
  width: number,
): void {
  for (let rag = 0; rag < count; rag++) {
    const angle = (rag / count) * TAU;
    const tip = pointOnCircle(angle, outer * model.random(0.85, 1.15), top - drop * model.random(0.75, 1.15));
    addFeather(model, pointOnCircle(angle, inner, top), tip, width, RAG, pointOnCircle(angle, 1));
  }
}

function robe(model: ModelBuilder): void {
  model.bone = BIPED_BONE.chest;
  addLoft(
    model,
    6,
    CLOTH,
    [0, -0.05, 0, 0.1],
    [0, 0.25, 0.02, 0.17, 0.14],
    [0, 0.52, 0, 0.29, 0.18],
    [0, 0.68, 0, 0.1],
  );
  rags(model, 8, [0.7, 0.1], 0.42, 0.42, 0.13);
  addShard(model, [0, 0.14, 0.17], [0, 0.42, 0.25], 0.07, EYE_PAINT);
  model.mirrored(() => {
    addLoft(model, 4, BONES, [0.2, 0.55, 0, 0.11], [0.45, 0.68, -0.04, 0.08], [0.56, 1, -0.14, 0]);
    for (const y of [0.12, 0.22]) addShard(model, [0.03, y, 0.15], [0.2, y + 0.1, 0.07], 0.03, BONES);
  });
  model.bone = BIPED_BONE.hips;
  addLoft(model, 6, BONES, [0, -0.05, 0, 0.14], [0, 0.03, 0, 0.13]);
  model.bone = SHROUD_BONE;
  addLoft(model, 6, CLOTH, [0, 0, 0, 0.11], [0, -0.3, 0, 0.22], [0, -0.58, 0, 0.18]);
  rags(model, 7, [0, 0.12], 0.8, 0.42, 0.12);
  model.bone = WISP_BONE;
  addLoft(
    model,
    5,
    SMOKE,
    [0, 0.08, 0, 0.18],
    [0, -0.25, -0.06, 0.13],
    [0, -0.45, -0.28, 0.07],
    [0, -0.42, -0.7, 0],
  );
  model.bone = SCARF_BONE;
  model.mirrored(() => {
    addFeather(model, [0.04, 0, 0], [0.3, -0.25, -1.05], 0.11, RAG, [0.6, 1, 0]);
    addFeather(model, [0.04, -0.05, 0], [0.16, -0.6, -0.7], 0.1, RAG, [0.6, 1, 0]);
  });
}

function hood(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addLoft(
    model,
    6,
    (_, ring) => (ring === 0 ? RAG : CLOTH),
    [0, 0.12, 0.2, 0.19, 0.25],
    [0, 0.15, 0.08, 0.23, 0.28],
    [0, 0.22, -0.14, 0.17, 0.22],
    [0, 0.45, -0.34, 0.07],
    [0, 0.5, -0.72, 0],
  );
  addSpike(model, [0, 0.3, 0.08], [0, 0.25, 0.44], 0.15, CLOTH, 3);
  addLoft(model, 6, BLACK_PAINT, [0, 0.11, 0.19, 0.16, 0.21], [0, 0.11, 0.21, 0.16, 0.21]);
  addLoft(model, 4, BONES, [0, 0.23, 0.2, 0.13, 0.04], [0, 0.08, 0.22, 0.16, 0.08], [0, -0.22, 0.3, 0]);
  model.mirrored(() => addShard(model, [0.01, 0.08, 0.275], [0.14, 0.17, 0.25], 0.05, BLACK_PAINT));
  model.bone = EYES_BONE;
  model.mirrored(() => addShard(model, [0.02, -0.03, 0.298], [0.135, 0.04, 0.272], 0.036, EYE_PAINT));
}

function arms(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () =>
    addLoft(model, 4, CLOTH, [0, 0.05, 0, 0.09], [0, -0.46, 0, 0.06]),
  );
  addMirroredPair(model, BIPED_BONE.forearm, () => {
    addLoft(model, 5, RAG, [0, 0.04, 0, 0.05], [0, -0.32, 0, 0.12]);
    addFeather(model, [0, -0.05, -0.03], [0, -0.42, -0.36], 0.1, RAG, [1, 0, 0]);
    addLoft(model, 4, BONES, [0, -0.3, 0, 0.04], [0, -0.44, 0, 0.08], [0, -0.53, 0, 0.04]);
  });
  addMirroredPair(model, BLADE_BONE, () => {
    addLoft(model, 3, BLACK_PAINT, [0, 0, -0.18, 0.035], [0, 0, 0.12, 0.035]);
    addShard(model, [-0.16, 0, 0.16], [0.16, 0, 0.06], 0.05, BONES);
    addLoft(
      model,
      3,
      STEEL,
      [0.05, 0, 0.1, 0.05],
      [0.16, 0, 0.55, 0.07, 0.06],
      [0.12, 0, 0.98, 0.06],
      [-0.2, 0, 1.4, 0],
    );
    addLoft(
      model,
      3,
      ACCENT_PAINT,
      [0, 0, 0.12, 0.055, 0.04],
      [0.08, 0, 0.55, 0.11, 0.05],
      [0.04, 0, 0.95, 0.09, 0.04],
      [-0.2, 0, 1.35, 0],
    );
  });
}

export function assassinModel(): ModelBuilder {
  const model = new ModelBuilder(12);
  for (const build of [robe, hood, arms]) build(model);
  return model;
}
