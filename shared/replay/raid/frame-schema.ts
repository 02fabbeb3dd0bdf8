import { ARENA_SKY, MAX_HEROES } from "../../content/arena.ts";
import { DIFFICULTY_NAMES } from "../../content/difficulties.ts";
import {
  CREATURE_ATTACKS,
  CREATURE_RULES,
  HAZARD_ATTACKS,
  MAX_CREATURES,
} from "../../content/yeti-summons.ts";
import { YETI_ATTACKS, type AttackShape } from "../../content/yeti.ts";
import { FULL_TURN } from "../../math/geometry.ts";
import type { CreatureActionKind, EnemyAction } from "../../raid/enemy-action.ts";
import { NO_RECORD_REASONS } from "../../raid/record-eligibility.ts";
import type { Telegraph } from "../../raid/telegraph.ts";
import type { YetiActionKind } from "../../raid/yeti-action.ts";
import type {
  CreatureFrame,
  HeroFrame,
  RaidStage,
  Rune,
  ScoreboardRow,
  BossFrame,
} from "../../view/raid-frame.ts";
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
  uint32Schema,
  type ReplaySchema,
} from "../file/schema.ts";
import { LOOK_FIELDS, nameSchema, SEAT_KEY_PATTERN, seatSchema, SKY_FIELDS } from "../schemas.ts";
import type { RecordedFrame } from "../types.ts";

const coordinate = numberIn(-32_768, 32_767);
const place = { x: coordinate, y: coordinate };
const angle = numberIn(-FULL_TURN, FULL_TURN);
const length = numberIn(0, 65_535);
const share = numberIn(0, 1);
const body = { ...place, facing: angle, health: uint32Schema, maxHealth: integerIn(1, 0xffffffff) };
/** A number that the recorder cannot hold, such as the end of what never ends, is stored as a very large one. */
const tick = integerIn(0, 1e11);

const action = <Kind extends string>(kind: ReplaySchema<Kind>) =>
  objectOf<EnemyAction<Kind>>({
    kind,
    ...{ startTick: tick, strikeTick: tick, settleTick: tick, endTick: tick },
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

const hero = objectOf<HeroFrame>({
  ...body,
  ...LOOK_FIELDS,
  ...score,
  bot: booleanSchema,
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
  invulnerable: booleanSchema,
  dashesReady: integerIn(0, 8),
  dashCharge: share,
  reviveProgress: share,
  frost: integerIn(0, 100),
  gold: uint32Schema,
  openedChest: booleanSchema,
  wantsAgain: booleanSchema,
});

const yeti = objectOf<BossFrame>({
  ...body,
  id: integerIn(0, 0),
  action: action(
    enumOfKeys<YetiActionKind>({
      sleep: 0,
      roar: 0,
      call: 0,
      chase: 0,
      stagger: 0,
      gloat: 0,
      dead: 0,
      ...YETI_ATTACKS,
    }),
  ),
});

const creature = objectOf<CreatureFrame>({
  ...body,
  id: integerIn(1, 0xffffffff),
  species: enumOfKeys(CREATURE_RULES),
  flying: booleanSchema,
  altitude: share,
  action: action(
    enumOfKeys<CreatureActionKind>({
      chase: 0,
      arrive: 0,
      takeOff: 0,
      dead: 0,
      vanish: 0,
      ...CREATURE_ATTACKS,
    }),
  ),
  wounds: recordOf(SEAT_KEY_PATTERN, uint32Schema),
});

const telegraph = objectOf<Telegraph>({
  ...place,
  id: uint32Schema,
  attack: enumOfKeys(HAZARD_ATTACKS),
  shape: enumOfKeys<AttackShape>({ circle: 0, cone: 0, lane: 0, ring: 0 }),
  heading: angle,
  reach: length,
  spread: length,
  speed: length,
  startTick: tick,
  blastTick: tick,
});

/** A field that is added to a frame is recorded by itself. It needs a line here, which gives old files their default. */
export const frameSchema = objectOf<RecordedFrame>({
  tick,
  round: uint32Schema,
  stage: enumOfKeys<RaidStage>({ sleeping: 0, fighting: 0, won: 0, lost: 0 }),
  stageTick: tick,
  difficulty: enumOf(DIFFICULTY_NAMES),
  phase: integerIn(0, 7),
  readyProgress: optionalOf(share),
  fightTicks: tick,
  unchangedParty: booleanSchema,
  noRecord: optionalOf(enumOf(NO_RECORD_REASONS)),
  noRecordSeat: uint32Schema,
  againTick: tick,
  sky: objectOf<Sky>({
    ...SKY_FIELDS,
    weather: enumOf(WEATHER_KINDS, ARENA_SKY.weather),
    season: enumOf(SEASONS, ARENA_SKY.season),
  }),
  machineTick: tick,
  boss: yeti,
  heroes: arrayOf(hero, MAX_HEROES),
  departed: arrayOf(objectOf<ScoreboardRow>(score), MAX_HEROES),
  creatures: arrayOf(creature, 2 * MAX_CREATURES),
  runes: arrayOf(objectOf<Rune>({ ...place, seat: seatSchema, startTick: tick }), 4 * MAX_HEROES),
  telegraphs: arrayOf(telegraph, 128),
});
