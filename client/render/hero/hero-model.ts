import { WEAPON_GLOWS, type HeroClass, type HeroLook } from "../../../shared/content/looks.ts";
import { ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, type Rgb } from "../primitives/palette.ts";
import { addEarsAndBeard } from "./models/parts.ts";
import { SORCERER_PARTS } from "./models/sorcerer.ts";
import { THIEF_PARTS } from "./models/thief.ts";
import { WARRIOR_PARTS } from "./models/warrior.ts";

export { HERO_BONE_COUNT } from "./models/parts.ts";

const PARTS = { warrior: WARRIOR_PARTS, sorcerer: SORCERER_PARTS, thief: THIEF_PARTS };

/** One model serves a class's three races, which `HeroRig` shapes. Its dye is the party's colour, its trim the glow. */
export function heroModel(heroClass: HeroClass): ModelBuilder {
  const model = new ModelBuilder(11);
  for (const part of [...PARTS[heroClass], addEarsAndBeard]) part(model);
  return model;
}

export const weaponGlowColour = ({ glow }: Pick<HeroLook, "glow">): Rgb =>
  hexToRgb(WEAPON_GLOWS[glow].colour);
