import type { Element, RaidEncounter } from "../../../../shared/content/bosses/types.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
import { ICICLE_COLOUR } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import type { ParticlePreset } from "../../effects/particles.ts";
import {
  DANGER_RED,
  FROST_BLUE,
  hexToRgb,
  type Rgb,
  GROUND_DUST,
  SNOW_COLOUR,
} from "../../primitives/palette.ts";
import { LIGHTNING_COLOUR } from "../../weather/lightning.ts";

/** What an element looks like, whatever the attack. */
export interface ElementLook {
  /** Of its light. */
  colour: Rgb;
  /** Of its blocks, and of its spikes if it has any. */
  dye: Rgb;
  hasSpikes?: true;
  /** What a blow stirs up, and what it scatters. */
  cloud: ParticlePreset;
  debris: ParticlePreset;
  /** What rises from it slowly, and what spouts from it. */
  mote: ParticlePreset;
  jet: ParticlePreset;
}

const { powder, ice, tufts, sparkle, fury, hellfire, embers, smoke, shade, breath } = PARTICLE_PRESETS;
const [FIRE, STONE, ROCK, WATER, FOAM, SHADOW] = [
  hexToRgb("#ff7a1f"),
  hexToRgb("#d9b680"),
  hexToRgb("#8d7a62"),
  hexToRgb("#22a4f0"),
  hexToRgb("#b8efff"),
  hexToRgb("#a468ff"),
];
const DUST = { ...powder, colour: STONE, light: 0 };
const DROPS = { ...ice, cell: ATLAS_CELL.drop, colour: FOAM, spin: 0.1 };
const SPOUT = { ...powder, speed: 1.2, rise: 17 };

export const ELEMENT_LOOKS: Record<Element, ElementLook> = {
  none: {
    colour: hexToRgb("#e6ecf7"),
    dye: ROCK,
    cloud: powder,
    debris: { ...tufts, colour: GROUND_DUST },
    mote: { ...breath, colour: GROUND_DUST },
    jet: SPOUT,
  },
  frost: {
    colour: FROST_BLUE,
    dye: ICICLE_COLOUR,
    hasSpikes: true,
    cloud: { ...powder, colour: SNOW_COLOUR },
    debris: ice,
    mote: { ...sparkle, speed: 1, seconds: 0.7 },
    jet: { ...SPOUT, colour: SNOW_COLOUR },
  },
  fire: {
    colour: FIRE,
    dye: hexToRgb("#d4481a"),
    cloud: { ...smoke, size: 1, opacity: 0.4, speed: 5, rise: 4 },
    debris: { ...embers, colour: hexToRgb("#ffc457") },
    mote: { ...fury, colour: FIRE, size: 0.7, light: 0.4 },
    jet: { ...hellfire, colour: FIRE, light: 0.4 },
  },
  blood: {
    colour: DANGER_RED,
    dye: hexToRgb("#ff2a24"),
    hasSpikes: true,
    cloud: { ...smoke, size: 1.2, opacity: 0.35 },
    debris: embers,
    mote: fury,
    jet: hellfire,
  },
  stone: {
    colour: STONE,
    dye: ROCK,
    hasSpikes: true,
    cloud: DUST,
    debris: { ...ice, colour: ROCK },
    mote: { ...breath, colour: STONE, opacity: 0.4, light: 0 },
    jet: { ...SPOUT, colour: STONE, light: 0 },
  },
  water: {
    colour: WATER,
    dye: WATER,
    cloud: { ...powder, colour: FOAM },
    debris: DROPS,
    mote: { ...fury, cell: ATLAS_CELL.bubble, colour: FOAM, growth: 1.3, rise: 2 },
    jet: { ...DROPS, colour: WATER, light: 0.3, opacity: 0.85, size: 1, seconds: 0.7, speed: 1.5, rise: 14 },
  },
  storm: {
    colour: LIGHTNING_COLOUR,
    dye: hexToRgb("#7f78d8"),
    cloud: { ...powder, colour: LIGHTNING_COLOUR },
    debris: { ...sparkle, colour: LIGHTNING_COLOUR, speed: 9, rise: 7 },
    mote: { ...sparkle, colour: LIGHTNING_COLOUR },
    jet: { ...hellfire, cell: ATLAS_CELL.lightning, colour: LIGHTNING_COLOUR, light: 1, size: 1.2 },
  },
  shadow: {
    colour: SHADOW,
    dye: hexToRgb("#5a34a8"),
    hasSpikes: true,
    cloud: shade,
    debris: { ...embers, colour: SHADOW },
    mote: { ...fury, colour: SHADOW },
    jet: { ...hellfire, colour: SHADOW, light: 0.3 },
  },
};

/** For what belongs to no attack, such as a creature's arrival: the element that the encounter uses most. */
export function elementLookOf({ mechanics }: RaidEncounter): ElementLook {
  const used = Object.values(mechanics).flatMap(({ look }) =>
    look?.element === "none" ? [] : (look?.element ?? []),
  );
  const uses = (element: Element) => used.filter((other) => other === element).length;
  return ELEMENT_LOOKS[used.reduce<Element>((most, next) => (uses(next) > uses(most) ? next : most), "none")];
}
