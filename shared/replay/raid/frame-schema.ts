import { MAX_HEROES } from "../../content/arena.ts";
import { MAX_PHASES } from "../../content/bosses/schema.ts";
import { DIFFICULTY_NAMES } from "../../content/difficulties.ts";
import { MAX_CREATURES } from "../../content/enemy-rules.ts";
import { CREATURE_MODELS } from "../../content/models.ts";
import { FULL_TURN } from "../../math/geometry.ts";
import { BOSS_KEY } from "../../protocol/raid-state.ts";
import type { EnemyAction } from "../../raid/enemy-action.ts";
import { NO_RECORD_REASONS } from "../../raid/record-eligibility.ts";
import { AREA_SHAPES, FOLLOW_MODES, TELEGRAPH_OUTCOMES, type Telegraph } from "../../raid/telegraph.ts";
import { AUDIENCE_CHOICES, type AudienceChoice } from "../../view/audience-choice.ts";
import type { BossFrame, CreatureFrame, RaidStage, Rune, ScoreboardRow } from "../../view/raid-frame.ts";
import { SEASONS, type Sky } from "../../weather/climate.ts";
import { WEATHER_KINDS } from "../../weather/rules.ts";
import {
  arrayOf,
  booleanSchema,
  enumOf,
  enumOfKeys,
  integerIn,
  numberIn,
  objectOf,
  optionalOf,
  recordOf,
  stringMatching,
  uint32Schema,
} from "../file/schema.ts";
import {
  LOOK_FIELDS,
  nameSchema,
  SEAT_KEY_PATTERN,
  seatSchema,
  SKY_FIELDS,
  trickSchema,
} from "../schemas.ts";
import type { RecordedFrame, RecordedHero } from "../types.ts";

const coordinate = numberIn(-32_768, 32_767);
const place = { x: coordinate, y: coordinate };
const angle = numberIn(-FULL_TURN, FULL_TURN);
const length = numberIn(0, 65_535);
const share = numberIn(0, 1);
const body = { ...place, facing: angle, health: uint32Schema, maxHealth: integerIn(1, 0xffffffff) };
/** A number that the recorder cannot hold, such as the end of what never ends, is stored as a very large one. */
const tick = integerIn(0, 1e11);

/** A mechanic's id or a plain action, or empty. */
const kind = stringMatching(/^[a-zA-Z\d-]{0,40}$/);

const action = objectOf<EnemyAction>({
  kind,
  ...{
    startTick: tick,
    departTick: tick,
    arrivalTick: tick,
    strikeTick: tick,
    settleTick: tick,
    endTick: tick,
  },
  ...{ fromX: coordinate, fromY: coordinate, toX: coordinate, toY: coordinate },
});

const score = {
  seat: seatSchema,
  name: nameSchema,
  colour: integerIn(0, MAX_HEROES - 1),
  damage: uint32Schema,
  dodges: uint32Schema,
  revives: uint32Schema,
};

const hero = objectOf<RecordedHero>({
  ...body,
  ...LOOK_FIELDS,
  ...score,
  bot: booleanSchema,
  kit: optionalOf(uint32Schema),
  mendable: uint32Schema,
  away: booleanSchema,
  absent: booleanSchema,
  idle: booleanSchema,
  idleIn: integerIn(0, 255),
  shielded: booleanSchema,
  combo: integerIn(0, 3),
  swingProgress: share,
  target: optionalOf(uint32Schema),
  backstabbing: booleanSchema,
  taunting: booleanSchema,
  dashing: booleanSchema,
  pushed: booleanSchema,
  invulnerable: booleanSchema,
  dashesReady: integerIn(0, 8),
  dashCharge: share,
  reviveProgress: share,
  frost: integerIn(0, 100),
  firings: uint32Schema,
  warded: booleanSchema,
  furious: booleanSchema,
  perfects: uint32Schema,
  played: uint32Schema,
  blocked: uint32Schema,
  lastPassed: kind,
  hurtBy: kind,
  gold: uint32Schema,
  openedChest: booleanSchema,
  wantsAgain: booleanSchema,
});

const boss = objectOf<BossFrame>({
  ...body,
  id: integerIn(0, 0),
  radius: length,
  action,
  burning: booleanSchema,
});

const creature = objectOf<CreatureFrame>({
  ...body,
  id: integerIn(1, 0xffffffff),
  species: enumOf(CREATURE_MODELS),
  radius: length,
  flying: booleanSchema,
  altitude: share,
  burning: booleanSchema,
  action,
  wounds: recordOf(SEAT_KEY_PATTERN, uint32Schema),
});

const telegraph = objectOf<Telegraph>({
  ...place,
  id: uint32Schema,
  attack: kind,
  shape: enumOf(AREA_SHAPES),
  heading: angle,
  reach: length,
  spread: length,
  speed: length,
  startTick: tick,
  blastTick: tick,
  inner: length,
  lingerTick: tick,
  seat: seatSchema,
  follows: enumOf(FOLLOW_MODES),
  linked: seatSchema,
  needs: integerIn(0, MAX_HEROES),
  progress: integerIn(0, 100),
  outcome: enumOf(TELEGRAPH_OUTCOMES),
});

const runes = arrayOf(objectOf<Rune>({ ...place, seat: seatSchema, startTick: tick }), 4 * MAX_HEROES);

/** A field that is added to a frame is recorded by itself. It needs a line here, which gives old files their default. */
export const frameSchema = objectOf<RecordedFrame>({
  tick,
  round: uint32Schema,
  stage: enumOfKeys<RaidStage>({ sleeping: 0, fighting: 0, won: 0, lost: 0 }),
  stageTick: tick,
  difficulty: enumOf(DIFFICULTY_NAMES),
  phase: integerIn(0, MAX_PHASES - 1),
  gauge: integerIn(0, 100),
  breaks: uint32Schema,
  readyProgress: optionalOf(share),
  fightTicks: tick,
  unchangedParty: booleanSchema,
  noRecord: optionalOf(enumOf(NO_RECORD_REASONS)),
  noRecordSeat: seatSchema,
  againTick: tick,
  sky: objectOf<Sky>({
    ...SKY_FIELDS,
    weather: enumOf(WEATHER_KINDS, "snow"),
    season: enumOf(SEASONS, "winter"),
  }),
  machineTick: tick,
  audienceChoice: optionalOf(
    objectOf<AudienceChoice>({
      ...place,
      kind: enumOf(AUDIENCE_CHOICES),
      attack: trickSchema,
      startTick: tick,
      takenTick: tick,
    }),
  ),
  [BOSS_KEY]: boss,
  heroes: arrayOf(hero, MAX_HEROES),
  departed: arrayOf(objectOf<ScoreboardRow>(score), MAX_HEROES),
  creatures: arrayOf(creature, 2 * MAX_CREATURES),
  runes,
  fires: runes,
  telegraphs: arrayOf(telegraph, 128),
});
