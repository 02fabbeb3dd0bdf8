import type { AiLevel } from "../../battle/ai/levels.ts";
import type { Point } from "../../math/geometry.ts";
import type { Bestiary, Biome, LocalisedText } from "../bestiary/types.ts";
import type { Race } from "../looks.ts";

// Content as the game uses it: defaults filled in, and lengths in millimetres. `schema.ts` has what authors write.

export const RANDOM_NATURE = "random";
/** The hero's id in a party, where the others go by their species. */
export const HERO_MEMBER_ID = "hero";

/** A template: each battle builds a fresh fighter from it. */
export interface FighterTemplate {
  species: string;
  level: number;
  /** Empty for the species' name. */
  nickname: string;
  /** An id, or `RANDOM_NATURE`. */
  nature: string;
  /** Empty for the last four that the species has learned by that level. */
  moves: string[];
  race?: Race;
}

export interface Trainer {
  names: LocalisedText;
  /** In order of entry. */
  party: FighterTemplate[];
}

export const DIALOGUE_CUES = ["intro", "locked", "won", "lost", "fled", "draw"] as const;
export type DialogueCue = (typeof DIALOGUE_CUES)[number];

export interface Encounter {
  names?: LocalisedText;
  /** Empty if there is a trainer. */
  wild: FighterTemplate[];
  trainer?: string;
  playerSlots: number;
  trainerSlots: number;
  canFlee: boolean;
  healOnDefeat: boolean;
  ai: AiLevel;
  rewards: { gold: number; firstWinGold: number; recruit: boolean };
  dialogue: Partial<Record<DialogueCue, LocalisedText>>;
}

export interface WildsTarget extends Point {
  encounter: string;
  /** The species that stands there. */
  actor: string;
  removeOnWin: boolean;
  /** How long it stays away once beaten. With none, that is for ever if `removeOnWin`, and otherwise not at all. */
  returnSeconds?: number;
  detectionRadius?: number;
  beatFirst: string[];
  /** A host added it beside the campaign. It is never the goal, nor the ending. */
  optional?: true;
}

export interface Circle extends Point {
  radius: number;
}

export interface NamedPlace extends Circle {
  names: LocalisedText;
  biome: Biome;
}

export interface Obstacle extends Circle {
  kind: "tree" | "rock" | "pillar" | "tent" | "fire";
}

export interface Valley {
  /** It spans from minus to plus each of these. */
  halfSize: Point;
  /** Whoever comes within its radius is healed. Players start, and wake, at `bed`, which is outside it. */
  camp: Circle & { bed: Point };
  places: Record<string, NamedPlace>;
  /** The middle of the trodden path, from the camp to the lair. */
  route: Point[];
  obstacles: Obstacle[];
  herbs: Record<string, Point>;
  braziers: Point[];
  /** The species that a new player sets out with. */
  starter: string;
}

/** Plain data, which `GET /api/content` sends as it is. */
export interface WildsContent {
  bestiary: Bestiary;
  trainers: Record<string, Trainer>;
  encounters: Record<string, Encounter>;
  targets: Record<string, WildsTarget>;
  valley: Valley;
}
