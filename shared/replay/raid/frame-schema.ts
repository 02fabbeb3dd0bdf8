import { ARENA_SKY, MAX_HEROES } from "../../content/arena.ts";
import { CREATURE_ATTACKS, CREATURE_RULES, HAZARD_ATTACKS, MAX_CREATURES } from "../../content/creatures.ts";
import { DIFFICULTY_NAMES } from "../../content/difficulties.ts";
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
  YetiFrame,
} from "../../view/raid-frame.ts";
import { SEASONS, type Sky } from "../../weather/climate.ts";
import { WEATHER_KINDS } from "../../weather/table.ts";
import { count, flag, keyOf, list, number, object, oneOf, optional, table, whole } from "../file/shape.ts";
import type { Shape } from "../file/shape.ts";
import { LOOK, name, seat, SEAT_KEY, SKY } from "../schemas.ts";
import type { RecordedFrame } from "../types.ts";

const coordinate = number(-32_768, 32_767);
const place = { x: coordinate, y: coordinate };
const angle = number(-FULL_TURN, FULL_TURN);
const length = number(0, 65_535);
const share = number(0, 1);
const body = { ...place, facing: angle, health: count, maxHealth: whole(1, 0xffffffff) };
/** A number that the recorder cannot hold, such as the end of what never ends, is stored as a very large one. */
const tick = whole(0, 1e11);

const action = <Kind extends string>(kind: Shape<Kind>) =>
  object<EnemyAction<Kind>>({
    kind,
    ...{ startTick: tick, strikeTick: tick, settleTick: tick, endTick: tick },
    ...{ fromX: coordinate, fromY: coordinate, toX: coordinate, toY: coordinate },
  });

const score = { seat, name, colour: whole(0, MAX_HEROES - 1), damage: count, dodges: count, revives: count };

const hero = object<HeroFrame>({
  ...body,
  ...LOOK,
  ...score,
  bot: flag,
  mendable: count,
  away: flag,
  absent: flag,
  idle: flag,
  idleIn: whole(0, 255),
  shielded: flag,
  combo: whole(0, 3),
  swingProgress: share,
  target: optional(count),
  backstabbing: flag,
  taunting: flag,
  dashing: flag,
  invulnerable: flag,
  dashesReady: whole(0, 8),
  dashCharge: share,
  reviveProgress: share,
  frost: whole(0, 100),
  gold: count,
  openedChest: flag,
  wantsAgain: flag,
});

const yeti = object<YetiFrame>({
  ...body,
  id: whole(0, 0),
  action: action(
    keyOf<YetiActionKind>({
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

const creature = object<CreatureFrame>({
  ...body,
  id: whole(1, 0xffffffff),
  species: keyOf(CREATURE_RULES),
  flying: flag,
  altitude: share,
  action: action(
    keyOf<CreatureActionKind>({ chase: 0, arrive: 0, takeOff: 0, dead: 0, vanish: 0, ...CREATURE_ATTACKS }),
  ),
  wounds: table(SEAT_KEY, count),
});

const telegraph = object<Telegraph>({
  ...place,
  id: count,
  attack: keyOf(HAZARD_ATTACKS),
  shape: keyOf<AttackShape>({ circle: 0, cone: 0, lane: 0, ring: 0 }),
  heading: angle,
  reach: length,
  spread: length,
  speed: length,
  startTick: tick,
  blastTick: tick,
});

/** A field that is added to a frame is recorded by itself. It needs a line here, which gives old files their default. */
export const frameShape = object<RecordedFrame>({
  tick,
  round: count,
  stage: keyOf<RaidStage>({ sleeping: 0, fighting: 0, won: 0, lost: 0 }),
  stageTick: tick,
  difficulty: oneOf(DIFFICULTY_NAMES),
  phase: whole(0, 7),
  readyProgress: optional(share),
  fightTicks: tick,
  unchangedParty: flag,
  noRecord: optional(oneOf(NO_RECORD_REASONS)),
  noRecordSeat: count,
  againTick: tick,
  sky: object<Sky>({
    ...SKY,
    weather: oneOf(WEATHER_KINDS, ARENA_SKY.weather),
    season: oneOf(SEASONS, ARENA_SKY.season),
  }),
  machineTick: tick,
  yeti,
  heroes: list(hero, MAX_HEROES),
  departed: list(object<ScoreboardRow>(score), MAX_HEROES),
  creatures: list(creature, 2 * MAX_CREATURES),
  runes: list(object<Rune>({ ...place, seat, startTick: tick }), 4 * MAX_HEROES),
  telegraphs: list(telegraph, 128),
});
