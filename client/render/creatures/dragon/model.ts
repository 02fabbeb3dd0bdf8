import { loft, pair, shard, sheet, vane } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import { mix } from "../../kit/maths.ts";
import { corner, Model } from "../../kit/model.ts";
import { placement, spike } from "../../kit/shapes.ts";
import { ACCENT } from "../paints.ts";
import { webbing } from "../sculpting.ts";
import { breath, eye, head, jaw } from "./head.ts";
import { BELLY, DARK_SCALES, HORN, MEMBRANE, SCALES } from "./paints.ts";

export const LINKS = 4;
export const WING_SIZE = 1.15;
export const [NECK_LINK, TAIL_LINK, WRIST] = [0.38, 0.6, 1.25];
export const [JAW, EYES, BREATH, PAW, WING] = [
  BIPED_BONES,
  BIPED_BONES + 1,
  BIPED_BONES + 2,
  BIPED_BONES + 3,
  BIPED_BONES + 5,
];
export const [NECK, TAIL] = [WING + 4, WING + 4 + LINKS];

/** Plated beneath and dark along the spine. `belly` is the side of the tube that the belly is on. */
const hide = (belly: 1 | -1) => (front: number, ring: number) =>
  front * belly > 0.55 ? BELLY[ring % 2 ? 1 : 0] : front * belly < -0.8 ? DARK_SCALES : SCALES;

function trunk(model: Model): void {
  model.bone = BONE.chest;
  loft(
    model,
    8,
    hide(1),
    [0, 0, -0.4, 0.34],
    [0, 0, 0, 0.48],
    [0, 0, 0.4, 0.47, 0.5],
    [0, -0.05, 0.8, 0.58, 0.62],
    [0, -0.05, 1.15, 0.6, 0.66],
    [0, 0.05, 1.48, 0.46, 0.52],
    [0, 0.15, 1.66, 0.25],
  );
  for (const z of [-0.15, 0.2, 0.55, 0.9])
    spike(model, [0, 0.4, z], [0, 0.85 + 0.1 * z, z - 0.25], 0.15, ACCENT);

  for (let link = 0; link < LINKS; link++) {
    const girth = (along: number) => mix(0.42, 0.22, (link + along) / LINKS);
    model.bone = NECK + link;
    loft(
      model,
      8,
      hide(1),
      [0, -0.12, 0, girth(0) * 0.9],
      [0, NECK_LINK / 2, 0, girth(0.5)],
      [0, NECK_LINK + 0.04, 0, girth(1) * 1.06],
    );
    spike(model, [0, 0.15, 0.06 - girth(0)], [0, 0.18, -0.28 - girth(0)], 0.12, ACCENT);

    const taper = (along: number) => mix(0.37, 0.07, (link + along) / LINKS);
    model.bone = TAIL + link;
    loft(model, 6, hide(-1), [0, 0, 0.14, taper(0) * 0.95], [0, 0, -TAIL_LINK - 0.04, taper(1) * 1.08]);
    spike(model, [0, taper(0.5) - 0.08, -0.25], [0, taper(0.5) + 0.26, -0.5], 0.11, ACCENT);
  }
  shard(model, [0, 0, -0.5], [0, 0, -1.25], 0.14, ACCENT);
  model.mirrored(() => vane(model, [0, 0, -0.45], [0.34, 0.1, -1], 0.13, ACCENT));
}

function paw(model: Model, floor: number): void {
  loft(
    model,
    5,
    DARK_SCALES,
    [0, floor + 0.14, -0.16, 0.13],
    [0, floor + 0.13, 0.08, 0.23, 0.15],
    [0, floor + 0.08, 0.28, 0.22, 0.08],
  );
  for (const x of [-0.14, 0, 0.14])
    spike(model, [x, floor + 0.1, 0.24], [x * 1.4, floor, 0.52], 0.075, HORN, 3);
}

function legs(model: Model): void {
  pair(model, BONE.arm, () =>
    loft(model, 6, SCALES, [0, 0.25, 0, 0.13], [0, -0.05, 0, 0.26, 0.3], [0, -0.68, 0, 0.15]),
  );
  pair(model, BONE.forearm, () => {
    loft(model, 5, SCALES, [0, 0.08, 0, 0.18], [0, -0.62, 0, 0.13]);
    spike(model, [0, -0.1, -0.08], [0, 0.2, -0.42], 0.09, HORN, 3);
  });
  pair(model, PAW, () => paw(model, -0.16));
  pair(model, BONE.thigh, () =>
    loft(model, 6, SCALES, [0, 0.3, 0, 0.15], [0, -0.08, 0, 0.3, 0.42], [0, -0.66, 0, 0.18]),
  );
  pair(model, BONE.shin, () => loft(model, 5, SCALES, [0, 0.08, 0, 0.2], [0, -0.58, 0, 0.13]));
  pair(model, BONE.foot, () => paw(model, -0.18));
}

/** The two halves of a membrane meet on a line straight back from the wrist, which is the hinge of the tip. */
function wings(model: Model): void {
  pair(model, WING, () => {
    loft(model, 5, SCALES, [-0.1, 0, 0, 0.17], [0.55, 0, -0.14, 0.11], [WRIST, 0, 0, 0.1]);
    webbing(
      model,
      [WRIST, -0.015, 0],
      [
        [WRIST + 0.1, -0.015, -1.45],
        [0, -0.015, -1.05],
      ],
      MEMBRANE,
      DARK_SCALES,
      0,
    );
    sheet(
      model,
      [corner([WRIST, -0.015, 0]), corner([0, -0.015, -1.05], 0.8), corner([-0.1, -0.015, -0.1])],
      MEMBRANE,
    );
  });
  pair(model, WING + 2, () => {
    webbing(
      model,
      [0, 0, 0],
      [
        [1.85, 0, -0.05],
        [1.6, -0.08, -1],
        [0.85, -0.06, -1.5],
        [0, 0, -1.5],
      ],
      MEMBRANE,
      DARK_SCALES,
      0.08,
    );
    spike(model, [0, 0, -0.05], [0.1, 0, 0.42], 0.1, HORN);
  });
}

export function dragonModel(): Model {
  const model = new Model(14);
  for (const build of [trunk, legs]) build(model);
  model.placed(placement([0, 0, 0], 0, 0, WING_SIZE), () => wings(model));
  for (const [bone, build] of [
    [BONE.head, head],
    [JAW, jaw],
    [BREATH, breath],
  ] as const) {
    model.bone = bone;
    build(model);
  }
  model.bone = EYES;
  model.mirrored(() => eye(model));
  return model;
}
