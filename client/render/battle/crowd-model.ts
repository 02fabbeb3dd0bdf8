import type { Vec3Tuple } from "../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../primitives/model-builder.ts";
import { hexToRgb } from "../primitives/palette.ts";
import { addBox, addPolygon, addSpike, addTube } from "../primitives/shapes.ts";

export const VILLAGER_SHOULDER: Vec3Tuple = [0.24, 1.08, 0];
export const SHELTER_LAYOUT = { halfWidth: 5, z: -14.6 };

const CLOAK: FacePaint = { colour: hexToRgb("#8c8c8c"), tip: hexToRgb("#d9d9d9"), dye: 1, glow: 0.3 };
const SKIN: FacePaint = { colour: hexToRgb("#e6e6e6"), trim: 1, glow: 0.4 };
const TIMBER: FacePaint = { colour: hexToRgb("#4f3a29") };

/** A cloaked villager on the first bone, and an arm on each of the next two. */
// prettier-ignore
export function villagerModel(): ModelBuilder {
  const model = new ModelBuilder(35);
  addTube(model, 5, [[0, -0.1, 0, 0.4, 0.33], [0, 1.2, 0, 0.23, 0.18]], CLOAK);
  addBox(model, [0, 1.37, 0.02], [0.34, 0.34, 0.32], SKIN);
  addSpike(model, [0, 1.49, 0], [0, 1.9, -0.1], 0.3, CLOAK, 5);
  for (const x of [-0.08, 0.08])
    addPolygon(model, [[x - 0.03, 1.34, 0.19], [x + 0.03, 1.34, 0.19], [x, 1.44, 0.19]], [0, 1.4, 0], TIMBER);
  for (model.bone = 1; model.bone <= 2; model.bone++) {
    addSpike(model, [0, -0.52, 0], [0, 0.15, 0], 0.13, CLOAK, 3);
    addSpike(model, [0, -0.52, 0], [0, -0.72, 0], 0.1, SKIN, 3);
  }
  return model;
}

/** A striped awning on posts. */
// prettier-ignore
export function shelterModel(): ModelBuilder {
  const model = new ModelBuilder(36);
  const { halfWidth } = SHELTER_LAYOUT;
  const stripes = 12;
  const width = (2 * halfWidth) / stripes;
  for (const x of [-1, -0.5, 0.5, 1]) for (const z of [-1, 1]) addBox(model, [x * halfWidth, 1, z], [0.13, 3.2, 0.13], TIMBER);
  for (let stripe = 0; stripe < stripes; stripe++) {
    const [left, right] = [stripe * width - halfWidth, (stripe + 1) * width - halfWidth];
    const cloth = { colour: hexToRgb(stripe % 2 ? "#b8b09c" : "#4f6b75") };
    for (const z of [-1.3, 1.3]) {
      addPolygon(model, [[left, 3.2, 0], [right, 3.2, 0], [right, 2.6, z], [left, 2.6, z]], [0, 0, 0], cloth);
      addPolygon(model, [[left, 2.6, z], [right, 2.6, z], [(left + right) / 2, 2.3, z]], [0, 0, 0], cloth);
    }
  }
  return model;
}
