import { AFFINITIES } from "../content/bestiary/affinities.ts";
import { STATUS_NAMES } from "../content/bestiary/statuses.ts";
import {
  BIOMES,
  BONUS_CONDITIONS,
  MOVE_TARGETS,
  STATS,
  type LocalisedText,
  type Move,
  type MoveEffect,
  type Nature,
  type Species,
  type SpeciesTraits,
} from "../content/bestiary/types.ts";
import type { ClassKit, DashStats, SwingStats } from "../content/hero-attack-and-dash.ts";
import { GLOW_NAMES, HERO_CLASSES, RACES, type HeroLook } from "../content/looks.ts";
import { MODEL_NAMES } from "../content/models.ts";
import { CLIMATES, HOURS_PER_DAY, SEASONS, type Sky } from "../weather/climate.ts";
import { WEATHER_KINDS } from "../weather/table.ts";
import { damagedReplayError } from "./error.ts";
import { byType, flag, list, number, object, oneOf, optional, table, text, whole } from "./file/shape.ts";
import type { Fields, Shape } from "./file/shape.ts";
import type { ContentExcerpt } from "./types.ts";

export const SEAT_KEY = /^-?\d{1,9}$/;
export const seat = whole(-1e9, 1e9);
export const seed = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const name = text(/^\P{Cc}{1,64}$/u);

export const ID = /^[a-z][a-z\d-]{0,39}$/;
export const id = text(ID);
export const status = oneOf(STATUS_NAMES);
export const stat = oneOf(STATS);

export const LOOK: Fields<HeroLook> = {
  race: oneOf(RACES),
  heroClass: oneOf(HERO_CLASSES),
  glow: oneOf(GLOW_NAMES),
};

export const SKY: Fields<Sky> = {
  weather: oneOf(WEATHER_KINDS),
  climate: oneOf(CLIMATES),
  season: oneOf(SEASONS),
  hour: number(0, HOURS_PER_DAY),
};

// The bounds here are what a screen can draw, and looser than what today's content may say.
const amount = whole(0, 10_000);
const small = whole(-20, 20);
const ticks = whole(1, 1000);
const names = object<LocalisedText>({ en: name, fr: name });
const percent = { percent: amount };

const effect = byType<MoveEffect>({
  ...{ guard: {}, "take-off": {}, cure: {}, interrupt: {}, dispel: {} },
  ...{ heal: percent, drain: percent, recoil: percent },
  status: { status },
  stage: { stat, by: small, onUser: optional(flag) },
});

const move = object<Move>({
  names,
  affinity: optional(oneOf(AFFINITIES)),
  target: oneOf(MOVE_TARGETS),
  power: optional(amount),
  hits: optional(whole(1, 20)),
  bonus: optional(object({ when: oneOf(BONUS_CONDITIONS), ...percent })),
  priority: optional(small),
  cooldown: optional(whole(0, 99)),
  windUp: optional(flag),
  ground: optional(flag),
  pierces: optional(flag),
  effects: optional(list(effect, 16)),
});

const species = object<Species>({
  names,
  model: oneOf(MODEL_NAMES),
  colour: optional(text(/^#[\da-f]{6}$/i)),
  size: optional(number(0.1, 10)),
  biome: oneOf(BIOMES),
  affinity: oneOf(AFFINITIES),
  stats: object({ health: whole(1, 10_000), strength: whole(1, 10_000), speed: whole(1, 10_000) }),
  traits: object<SpeciesTraits>({
    resistance: optional(whole(0, 100)),
    cancelChance: optional(whole(0, 100)),
    momentum: optional(whole(0, 100)),
    momentumCap: optional(whole(0, 1000)),
    flyer: optional(flag),
  }),
  learnset: list(object({ level: amount, move: id }), 200),
});

const swings = list(object<SwingStats>({ ticks, strikeTick: ticks, power: amount }), 3);
const combo: Shape<ClassKit["combo"]> = {
  read(found) {
    const [first, second, third] = swings.read(found);
    if (!first || !second || !third) throw damagedReplayError("not three swings");
    return [first, second, third];
  },
};

const kit = object<ClassKit>({
  healthPercent: amount,
  combo,
  swingingSpeedPercent: amount,
  reach: whole(1, 65_535),
  cleave: optional(whole(0, 128)),
  cleavePercent: optional(amount),
  boltTicks: optional(ticks),
  backstabPercent: optional(amount),
  dash: object<DashStats>({
    speed: amount,
    ticks,
    invulnerableTicks: ticks,
    charges: whole(1, 8),
    cooldownTicks: ticks,
    effect: optional(oneOf(["taunt", "rune"])),
  }),
});

export const contentExcerpt = object<ContentExcerpt>({
  kits: optional(table(new RegExp(`^(${HERO_CLASSES.join("|")})$`), kit)),
  species: optional(table(ID, species)),
  moves: optional(table(ID, move)),
  natures: optional(table(ID, object<Nature>({ names, raises: optional(stat), lowers: optional(stat) }))),
});
