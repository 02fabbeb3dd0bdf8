import { Matrix4 } from "three";
import type { Outfit } from "../../../../shared/content/looks.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { HERO_BONE } from "../models/parts.ts";
import { CLOAKS } from "./cloaks.ts";
import { HELMS } from "./helms.ts";

export { VICTORY_POSES } from "./poses.ts";

const PIECES = [
  ...Object.entries(HELMS).map(([name, build]) => ({ name, build, on: BIPED_BONE.head })),
  ...Object.entries(CLOAKS).map(([name, { build, hanging }]) => ({
    name,
    build,
    on: hanging ? HERO_BONE.cloak : BIPED_BONE.chest,
  })),
];

const isWorn = (name: string, { helm, cloak }: Outfit): boolean => name === helm || name === cloak;

/** Adds what is worn to a hero's model, on the hero's own bones. */
export function addOutfit(model: ModelBuilder, outfit: Outfit): ModelBuilder {
  for (const { build, on } of PIECES.filter(({ name }) => isWorn(name, outfit))) {
    model.bone = on;
    build(model);
  }
  return model;
}

export const OUTFIT_BONE_COUNT = PIECES.length;

/**
 * Every helm and cloak, each on a bone of its own that shrinks to nothing unless it is worn. So a whole party's
 * outfits are one draw call.
 */
export function addEveryOutfit(model: ModelBuilder): ModelBuilder {
  PIECES.forEach(({ build }, index) => {
    model.bone = index;
    build(model);
  });
  return model;
}

const bones = PIECES.map(() => new Matrix4());

/** For a hero that has been posed. They are valid until the next call. */
export function outfitBones(heroBones: readonly Matrix4[], outfit: Outfit): readonly Matrix4[] {
  PIECES.forEach(({ name, on }, index) => {
    const [bone, parent] = [bones[index], heroBones[on]];
    if (parent && isWorn(name, outfit)) bone?.copy(parent);
    else bone?.makeScale(0, 0, 0);
  });
  return bones;
}
