// The format of a boss's fight. Lengths are in metres, times in seconds and angles in degrees.

import type { Point } from "../../math/geometry.ts";
import type { Sky } from "../../weather/climate.ts";
import type { WeatherKind } from "../../weather/rules.ts";
import type { SpeciesId } from "../bestiary/species.ts";
import type { LocalisedText } from "../bestiary/types.ts";
import type { DifficultyName } from "../difficulties.ts";
import { HERO_CLASSES, type HeroClass } from "../looks.ts";

/** One number, or one for each size of party from 1. The last stands for all larger parties. */
export type ByPartySize = number | readonly number[];

/** A disc, which `inner` makes a ring and `angle` a cone. */
export interface Sector {
  radius: number;
  inner?: number;
  angle?: number;
}

/** It starts at its origin, and runs ahead. */
export interface Rectangle {
  length: number;
  width: number;
}

/** `target` starts with the hero who is being chased, and a class with its members. Both go on at random. */
export const HERO_PICKS = ["target", "random", "nearest", "farthest", "pairs", ...HERO_CLASSES] as const;
export type HeroPick = (typeof HERO_PICKS)[number];

/** Who is hurt when an area blasts. */
export const JUDGES = [
  /** Each hero in it. */
  "inside",
  /** Each hero out of it. */
  "outside",
  /** Each hero in it, but the one whom it follows. */
  "others",
  /** Those in it split the damage. It is passed if `needs` do. */
  "share",
  /** Everyone, unless `needs` heroes are in it. */
  "count",
  /** Each hero in it, less and less towards its edge. */
  "distance",
  /** Each hero in it who has no obstacle between them and its origin. */
  "sheltered",
  /** Each hero in it who is moving. */
  "still",
  /** Each hero in it who is not. */
  "moving",
  /** Everyone, unless the boss is first struck from within it for `needs` seconds of one hero's attacks. */
  "blows",
  /** Everyone, unless every creature dies first. */
  "creatures",
] as const;
export type Judge = (typeof JUDGES)[number];

/** What the attacker's body does. Every rig can play every pose. */
export const POSES = [
  "swing",
  "cast",
  "jump",
  "rush",
  "raise",
  "slam",
  "point",
  "howl",
  "breathe",
  "guard",
] as const;
export type Pose = (typeof POSES)[number];

export const ELEMENTS = ["none", "frost", "fire", "blood", "stone", "water", "storm", "shadow"] as const;
export type Element = (typeof ELEMENTS)[number];

/** How a blast looks and sounds. */
export const BLAST_STYLES = [
  "burst",
  "claws",
  "eruption",
  "impact",
  "trample",
  "fall",
  "wave",
  "beam",
  "gust",
  "bolt",
  /** The floor falls away. An area that lingers is a pit. */
  "collapse",
] as const;
export type BlastStyle = (typeof BLAST_STYLES)[number];

/** Each has its own scenery, light, obstacles and music. */
export const ARENA_THEMES = ["plateau", "caldera", "forge", "shrine"] as const;
export type ArenaTheme = (typeof ARENA_THEMES)[number];

/** Where a boss is during an attack, if not on the ground. It counts as flying above, and cannot be struck below. */
export const STANCES = ["above", "below"] as const;
export type Stance = (typeof STANCES)[number];

/** An attack, or one part of it: some areas on the ground, a rule that judges the heroes, and its effects. */
export interface Mechanic {
  names: LocalisedText;
  /** One line on what to do, in place of its marker's usual one. */
  hint?: LocalisedText;
  look?: { pose?: Pose; element?: Element; blast?: BlastStyle };
  /** Below this difficulty, or with fewer heroes standing, it is left out wherever it is named. */
  difficulty?: DifficultyName;
  minHeroes?: number;

  /** Without one, it covers the whole arena. */
  shape?: Sector | Rectangle;
  /** It has one area for each of these heroes, or each pair. By default, that is the target alone. */
  heroes?: { pick?: HeroPick; count?: ByPartySize };
  /** An area's origin: the attacker by default, its hero, or a place in the arena. */
  at?: "self" | "hero" | Point;
  /** Where it points: at its hero by default. 0 is to the right, and 90 down the screen. */
  aim?: "hero" | "random" | number;
  /** Added to the aim. */
  turn?: number;
  /** Moves the origin along the aim. */
  offset?: number;
  /** Puts each area beside a hero drawn afresh, at most this far away. */
  scatter?: number;
  /** Copies of each area, which turn through `arc` in all. Each is `move` farther on, and a band `grow` farther out. */
  repeat?: { count: ByPartySize; every?: number; arc?: number; move?: number; grow?: number };

  /** Before the first area appears. */
  delay?: number;
  /** From an area's appearance to its blast. */
  warning: number;
  /** How long an area moves with its hero, or if it is elsewhere, turns with them. */
  follows?: number;
  /** The blast spreads from the origin at this many metres a second. */
  speed?: number;
  /** The area stays after its blast. It hurts twice a second, or blocks the way and gives shelter. */
  lingers?: { seconds: number; damage?: number; solid?: boolean };
  /** The attacker leaps to its first area for this long, or at 0 runs down it with the blast. */
  travel?: number;
  /** The boss makes this attack from the air, or from under the ground. A leap brings it back as it lands. */
  from?: Stance;
  /** How long the attacker stands still afterwards. */
  recovery?: number;
  /** The boss's next attack, which begins as this one ends, unless it has been staggered. */
  next?: string;

  judge?: Judge;
  needs?: ByPartySize;
  /** A dash is no escape. Otherwise it avoids whatever is judged by `inside`. */
  pierces?: boolean;

  /** Percent of the attacker's base damage. At a strength of 100, that is percent of a warrior's health. */
  damage?: ByPartySize;
  /** How far it throws those in it, away from its origin or along a rectangle. A negative one pulls. */
  push?: number;
  /** Percent of the damage that the boss takes from heroes in it, during its warning. */
  bossTakes?: number;
  /** The species come in this order, over and over. */
  summon?: { species: readonly SpeciesId[]; count: ByPartySize };
  /** Percent of the break gauge that passing all of its areas fills. */
  gauge?: number;
  /** Other mechanics that start with it, once all of its areas are passed, and for each that is failed. */
  with?: readonly string[];
  onPass?: string;
  onFail?: string;
}

export interface Phase {
  /** The title that opens it. */
  names: LocalisedText;
  /** It begins once the boss's health is below this percent, or this long into the fight. The first needs neither. */
  below?: number;
  after?: number;
  weather?: WeatherKind;
  /** The boss glows, and the music quickens. */
  enraged?: boolean;
  /** The mechanics that it casts: in this order over and over, or drawn by their weights. */
  casts: readonly string[] | Readonly<Record<string, number>>;
  /** The pause between two casts, which it fills with its basic attacks. */
  pause: number;
  /** The least time spent chasing between any two attacks. */
  rest: number;
  /** In metres a second. */
  speed: number;
}

export interface Boss {
  /** Gives its rig and its fixed trait. */
  species: SpeciesId;
  /** At level 1, for each hero. */
  health: number;
  strength: number;
  height: number;
  /** Heroes cannot walk closer than this to its centre. */
  radius: number;
  /** Between casts, it uses the first of these whose range its target is in. */
  basics: readonly { mechanic: string; within?: number; beyond?: number }[];
}

export interface Creature {
  /** At level 1, for each hero, if the whole pack were of its kind. */
  health: number;
  radius: number;
  speed: number;
  /** Its mechanic on the ground, begun once its target is within `range`. */
  attack: string;
  range: number;
  /** The least time spent chasing between two attacks. */
  rest: number;
  /** A flyer takes off after each attack, and comes down with this mechanic. */
  dive?: string;
}

/** In percent. Warnings last as long on every difficulty. */
export interface DifficultyScale {
  health: ByPartySize;
  damage: ByPartySize;
  pauses: number;
}

/** A round rock that blocks the way and gives shelter, all through the fight. */
export interface Obstacle extends Point {
  radius: number;
}

/** A whole fight, as immutable JSON. The rules, the bots and the screens know a boss only through this. */
export interface RaidEncounter {
  id: string;
  /** With its article, as a title: "The Yeti". */
  names: LocalisedText;
  /** One line that tells it from the others, where a boss is chosen. */
  about?: LocalisedText;
  /** The plateau by default. The colours are `#rrggbb`, and take the place of the rig's own. */
  look?: { arena?: ArenaTheme; skin?: string; accent?: string };
  boss: Boss;
  sky: Sky;
  obstacles?: readonly Obstacle[];
  phases: readonly [Phase, ...Phase[]];
  /** Each is cast once, in this order, when the boss's health falls below that percent. */
  interludes?: readonly { below: number; mechanic: string }[];
  mechanics: Readonly<Record<string, Mechanic>>;
  creatures?: Readonly<Partial<Record<SpeciesId, Creature>>>;
  difficulties: Readonly<Record<DifficultyName, DifficultyScale>>;
  /** What each class does best in this fight, in one line. */
  jobs?: Readonly<Record<HeroClass, LocalisedText>>;
}
