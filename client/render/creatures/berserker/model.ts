import { loft, pair, shard, vane } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import { onCircle, TAU } from "../../kit/maths.ts";
import { Model } from "../../kit/model.ts";
import { fur, placement, spike, type Station } from "../../kit/shapes.ts";
import { EYE, FANG, shade, SOOT } from "../paints.ts";
import { ball } from "../sculpting.ts";
import { axe, beard, head, IRON, LEATHER, PELT, SKIN } from "./gear.ts";

export const [JAW, EYES, AXE] = [BIPED_BONES, BIPED_BONES + 1, BIPED_BONES + 2];

const WOOL = shade("#2f3446", "#434a60");
const WOAD = shade("#28406e");

const cuff = (model: Model, y: number, radius: number, tuftsPerRow: number, length: number): void =>
  fur(
    model,
    [
      [0, y + 0.02, 0, radius],
      [0, y - 0.02, 0, radius],
    ],
    { rows: 1, tuftsPerRow, length, width: 0.11, flow: [0, -1, 0], lift: 0.5, paintAt: () => PELT },
  );

function trunk(model: Model): void {
  model.bone = BONE.hips;
  loft(model, 8, LEATHER, [0, -0.2, 0, 0.42, 0.33], [0, 0, 0, 0.47, 0.39], [0, 0.17, 0, 0.46, 0.38]);
  for (let flap = 0; flap < 10; flap++) {
    const angle = ((flap + 0.5) / 10) * TAU;
    vane(
      model,
      onCircle(angle, 0.38, 0.1),
      onCircle(angle, 0.64, flap % 2 ? -0.45 : -0.58),
      0.19,
      flap % 2 ? PELT : LEATHER,
      onCircle(angle, 1),
    );
  }
  ball(model, [0, 0.08, 0.4], [0.17, 0.17, 0.1], FANG);
  model.mirrored(() => shard(model, [0.02, 0.06, 0.49], [0.13, 0.12, 0.46], 0.04, SOOT));

  model.bone = BONE.chest;
  loft(
    model,
    8,
    SKIN,
    [0, 0.1, 0, 0.42, 0.34],
    [0, 0.42, 0.02, 0.5, 0.38],
    [0, 0.85, -0.03, 0.76, 0.45],
    [0, 1.12, -0.05, 0.66, 0.38],
    [0, 1.32, -0.02, 0.24],
  );
  model.mirrored(() => {
    ball(model, [0.3, 0.86, 0.27], [0.36, 0.27, 0.25], SKIN);
    for (const y of [0.3, 0.5])
      loft(model, 4, SKIN, [0.12, y, 0.28, 0.18, 0.15], [0.115, y, 0.42, 0.12, 0.09]);
    for (const x of [0.24, 0.38])
      shard(model, [x + 0.14, 1.08, 0.46 - x * 0.15], [x - 0.04, 0.66, 0.54 - x * 0.15], 0.055, WOAD);
  });
  const mantle: Station[] = [
    [0, 1.32, -0.1, 0.35, 0.22],
    [0, 1.15, -0.1, 0.66, 0.36],
    [0, 0.6, -0.08, 0.56, 0.38],
  ];
  fur(model, mantle, {
    rows: 4,
    tuftsPerRow: 14,
    length: 0.44,
    width: 0.15,
    flow: [0, -0.7, -0.3],
    lift: 0.6,
    paintAt: ({ y, z }) => (z < (y > 1.1 ? 0 : -0.2) ? PELT : undefined),
  });
}

function limbs(model: Model): void {
  pair(model, BONE.arm, () => {
    ball(model, [0.02, 0, 0], [0.33, 0.32, 0.32], SKIN);
    ball(model, [0.04, 0.17, 0], [0.37, 0.2, 0.36], IRON);
    spike(model, [0.1, 0.28, 0], [0.28, 0.66, 0], 0.11, FANG);
    cuff(model, 0.14, 0.33, 10, 0.24);
    loft(
      model,
      6,
      (_, ring) => (ring === 1 ? WOAD : SKIN),
      [0, -0.1, 0, 0.22],
      [0, -0.32, 0.03, 0.26, 0.29],
      [0, -0.41, 0.03, 0.255, 0.28],
      [0, -0.68, 0, 0.17],
    );
  });
  pair(model, BONE.forearm, () => {
    loft(model, 6, SKIN, [0, 0.08, 0, 0.16], [0, -0.16, 0, 0.23]);
    loft(model, 6, LEATHER, [0, -0.16, 0, 0.26], [0, -0.48, 0, 0.18]);
    spike(model, [0.18, -0.28, 0], [0.44, -0.2, 0], 0.08, IRON);
    ball(model, [0, -0.62, 0], [0.2, 0.2, 0.21], SKIN);
  });
  pair(model, AXE, axe);
  pair(model, BONE.thigh, () =>
    loft(model, 6, WOOL, [0, 0.05, 0, 0.22], [0, -0.28, 0, 0.27], [0, -0.58, 0, 0.19]),
  );
  pair(model, BONE.shin, () => {
    loft(model, 6, LEATHER, [0, 0.04, 0, 0.21], [0, -0.48, 0, 0.17]);
    cuff(model, 0, 0.21, 8, 0.28);
  });
  pair(model, BONE.foot, () =>
    loft(
      model,
      6,
      (_, ring) => (ring ? IRON : LEATHER),
      [0, 0.02, -0.2, 0.16],
      [0, 0.01, 0.15, 0.21, 0.15],
      [0, -0.04, 0.4, 0.15, 0.09],
    ),
  );
}

export function berserkerModel(): Model {
  const model = new Model(16);
  trunk(model);
  limbs(model);
  model.placed(placement([0, 0, 0], 0, 0, 1.15), () => {
    model.bone = BONE.head;
    head(model);
    model.bone = JAW;
    beard(model);
    model.bone = EYES;
    model.mirrored(() =>
      shard(model, [0.05, -0.015, 0.27], [0.19, 0.02, 0.215], 0.036, { ...EYE, dye: 0.5 }),
    );
  });
  return model;
}
