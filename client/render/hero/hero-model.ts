import { GLOWS, type HeroClass, type HeroLook } from "../../../shared/content/looks.ts";
import { Model } from "../kit/model.ts";
import { rgb, type Rgb } from "../kit/palette.ts";
import { marksOfRace } from "./models/parts.ts";
import { SORCERER_PARTS } from "./models/sorcerer.ts";
import { THIEF_PARTS } from "./models/thief.ts";
import { WARRIOR_PARTS } from "./models/warrior.ts";

export { HERO_BONES } from "./models/parts.ts";

const PARTS = { warrior: WARRIOR_PARTS, sorcerer: SORCERER_PARTS, thief: THIEF_PARTS };

/** One model serves a class's three races, which `HeroRig` shapes. Its dye is the party's colour, its trim the glow. */
export function heroModel(heroClass: HeroClass): Model {
  const model = new Model(11);
  for (const part of [...PARTS[heroClass], marksOfRace]) part(model);
  return model;
}

export const glowOf = ({ glow }: Pick<HeroLook, "glow">): Rgb => rgb(GLOWS[glow].colour);
