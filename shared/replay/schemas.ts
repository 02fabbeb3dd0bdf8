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
import { BOON_LIMITS } from "../content/boon-rules.ts";
import { encounterSchema } from "../content/bosses/schema.ts";
import { cosmeticsFor } from "../content/cosmetics.ts";
import {
  BOON_CONDITIONS,
  BOON_EFFECTS,
  BOON_RECEIVERS,
  BOON_TRIGGERS,
  HANDICAP_EFFECTS,
  type Boon,
  type Handicap,
} from "../content/descent/types.ts";
import { FEAT_NAMES } from "../content/feats.ts";
import type { ClassKit, DashStats, SwingStats } from "../content/hero-attack-and-dash.ts";
import { GLOW_NAMES, HERO_CLASSES, RACES, type HeroLook } from "../content/looks.ts";
import { MODEL_NAMES } from "../content/models.ts";
import { CLIMATES, HOURS_PER_DAY, SEASONS, type Sky } from "../weather/climate.ts";
import { WEATHER_KINDS } from "../weather/rules.ts";
import {
  arrayOf,
  booleanSchema,
  enumOf,
  integerIn,
  numberIn,
  objectOf,
  optionalOf,
  recordOf,
  stringMatching,
  tupleOf,
  unionByType,
  type FieldSchemas,
} from "./file/schema.ts";
import { RECORDING_LIMITS } from "./limits.ts";
import type { ContentExcerpt } from "./types.ts";

export const SEAT_KEY_PATTERN = /^-?\d{1,9}$/;
export const seatSchema = integerIn(-1e9, 1e9);
export const seedSchema = integerIn(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const nameSchema = stringMatching(/^\P{Cc}{1,64}$/u);

export const ID_PATTERN = /^[a-z][a-z\d-]{0,39}$/;
export const idSchema = stringMatching(ID_PATTERN);
export const statusSchema = enumOf(STATUS_NAMES);
export const statSchema = enumOf(STATS);

export const LOOK_FIELDS: FieldSchemas<HeroLook> = {
  race: enumOf(RACES),
  heroClass: enumOf(HERO_CLASSES),
  glow: enumOf(GLOW_NAMES),
  helm: optionalOf(enumOf(["", ...cosmeticsFor("helm")])),
  cloak: optionalOf(enumOf(["", ...cosmeticsFor("cloak")])),
  pose: optionalOf(enumOf(["", ...cosmeticsFor("pose")])),
  title: optionalOf(enumOf(["", ...FEAT_NAMES])),
};

export const SKY_FIELDS: FieldSchemas<Sky> = {
  weather: enumOf(WEATHER_KINDS),
  climate: enumOf(CLIMATES),
  season: enumOf(SEASONS),
  hour: numberIn(0, HOURS_PER_DAY),
};

// The bounds here are what a screen can draw, and looser than what today's content may say.
const amount = integerIn(0, 10_000);
const small = integerIn(-20, 20);
const ticks = integerIn(1, 1000);
const names = objectOf<LocalisedText>({ en: nameSchema, fr: nameSchema });
const percent = { percent: amount };

const effect = unionByType<MoveEffect>({
  ...{ guard: {}, "take-off": {}, cure: {}, interrupt: {}, dispel: {} },
  ...{ heal: percent, drain: percent, recoil: percent },
  status: { status: statusSchema },
  stage: { stat: statSchema, by: small, onUser: optionalOf(booleanSchema) },
});

const move = objectOf<Move>({
  names,
  affinity: optionalOf(enumOf(AFFINITIES)),
  target: enumOf(MOVE_TARGETS),
  power: optionalOf(amount),
  hits: optionalOf(integerIn(1, 20)),
  bonus: optionalOf(objectOf({ when: enumOf(BONUS_CONDITIONS), ...percent })),
  priority: optionalOf(small),
  cooldown: optionalOf(integerIn(0, 99)),
  windUp: optionalOf(booleanSchema),
  ground: optionalOf(booleanSchema),
  pierces: optionalOf(booleanSchema),
  effects: optionalOf(arrayOf(effect, 16)),
});

const species = objectOf<Species>({
  names,
  model: enumOf(MODEL_NAMES),
  colour: optionalOf(stringMatching(/^#[\da-f]{6}$/i)),
  size: optionalOf(numberIn(0.1, 10)),
  biome: enumOf(BIOMES),
  affinity: enumOf(AFFINITIES),
  stats: objectOf({
    health: integerIn(1, 10_000),
    strength: integerIn(1, 10_000),
    speed: integerIn(1, 10_000),
  }),
  traits: objectOf<SpeciesTraits>({
    resistance: optionalOf(integerIn(0, 100)),
    cancelChance: optionalOf(integerIn(0, 100)),
    momentum: optionalOf(integerIn(0, 100)),
    momentumCap: optionalOf(integerIn(0, 1000)),
    flyer: optionalOf(booleanSchema),
  }),
  learnset: arrayOf(objectOf({ level: amount, move: idSchema }), 200),
});

const combo = tupleOf<ClassKit["combo"]>(
  objectOf<SwingStats>({ ticks, strikeTick: ticks, power: amount }),
  3,
);

export const boonSchema = objectOf<Boon>({
  id: idSchema,
  names,
  heroClass: optionalOf(LOOK_FIELDS.heroClass),
  when: optionalOf(enumOf(BOON_TRIGGERS)),
  if: optionalOf(enumOf(BOON_CONDITIONS)),
  does: enumOf(BOON_EFFECTS),
  amount: optionalOf(amount),
  to: optionalOf(enumOf(BOON_RECEIVERS)),
});

export const handicapSchema = objectOf<Handicap>({
  id: idSchema,
  names,
  weight: amount,
  does: enumOf(HANDICAP_EFFECTS),
  amount: optionalOf(amount),
});

const kit = objectOf<ClassKit>({
  healthPercent: amount,
  combo,
  swingingSpeedPercent: amount,
  reach: integerIn(1, 65_535),
  cleave: optionalOf(integerIn(0, 128)),
  cleavePercent: optionalOf(amount),
  boltTicks: optionalOf(ticks),
  backstabPercent: optionalOf(amount),
  guardPercent: optionalOf(amount),
  breakPercent: optionalOf(amount),
  dash: objectOf<DashStats>({
    speed: amount,
    ticks,
    invulnerableTicks: ticks,
    charges: integerIn(1, 8),
    cooldownTicks: ticks,
    effect: optionalOf(enumOf(["taunt", "rune"])),
  }),
  boons: optionalOf(arrayOf(boonSchema, BOON_LIMITS.perHero)),
});

export const contentExcerptSchema = objectOf<ContentExcerpt>({
  encounter: optionalOf(encounterSchema),
  heroKits: optionalOf(arrayOf(kit, RECORDING_LIMITS.heroes)),
  kits: optionalOf(recordOf(new RegExp(`^(${HERO_CLASSES.join("|")})$`), kit)),
  species: optionalOf(recordOf(ID_PATTERN, species)),
  moves: optionalOf(recordOf(ID_PATTERN, move)),
  natures: optionalOf(
    recordOf(
      ID_PATTERN,
      objectOf<Nature>({ names, raises: optionalOf(statSchema), lowers: optionalOf(statSchema) }),
    ),
  ),
});

/** The mechanic that an audience chose, or nothing for a gift. */
export const trickSchema = stringMatching(/^[\w-]{0,64}$/);
