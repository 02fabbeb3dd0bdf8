import * as z from "zod/mini";
import { AI_LEVEL_NAMES } from "../../battle/ai/levels.ts";
import type { BattleEvent, Outcome } from "../../battle/events.ts";
import { SIDES } from "../../battle/fighter.ts";
import type { PartyEntry } from "../../battle/party-entry.ts";
import {
  MAX_PARTY_SIZE,
  MAX_SLOTS,
  type BattleRules,
  type BattleSky,
  type SlotChoice,
} from "../../battle/state.ts";
import type { BattleView, FighterView, TeamView } from "../../battle/view.ts";
import { EFFECTIVENESS_PERCENT } from "../../content/bestiary/affinities.ts";
import { STATUSES } from "../../content/bestiary/statuses.ts";
import { TEAM_CHOICES, DUEL_FORMAT_NAMES } from "../../duel/formats.ts";
import { DUEL_POLICIES } from "../../duel/policy.ts";
import type { DuellistSnapshot, DuelSnapshot } from "../../duel/snapshot.ts";
import type { ChoiceTimeout, DuelEnding, RoundSetup, WeatherCall } from "../../duel/state.ts";
import { MACHINE_WEATHERS } from "../../weather/machine.ts";
import {
  arrayOf,
  booleanSchema,
  enumOf,
  enumOfKeys,
  integerIn,
  objectOf,
  optionalOf,
  recordOf,
  tupleOf,
  uint32Schema,
  unionByType,
  type ReplaySchema,
} from "../file/schema.ts";
import {
  ID_PATTERN,
  idSchema,
  LOOK_FIELDS,
  nameSchema,
  seatSchema,
  seedSchema,
  SKY_FIELDS,
  statSchema,
  statusSchema,
} from "../schemas.ts";

/** Sudden death ends any duel long before these. */
export const DUEL_REPLAY_LIMITS = { events: 10_000, views: 500, answers: 1000 } as const;

const pair = <Item>(item: ReplaySchema<Item>) => tupleOf<[Item, Item]>(item, 2);

const side = enumOf(SIDES);
const fighter = integerIn(0, 2 * MAX_PARTY_SIZE - 1);
const member = integerIn(0, MAX_PARTY_SIZE - 1);
const slot = integerIn(0, MAX_SLOTS - 1);
const turn = integerIn(0, 10_000);
const stage = integerIn(-20, 20);
const level = integerIn(1, 10_000);
const health = integerIn(0, 1e7);
const outcome = enumOfKeys<Outcome>({ DRAW: 0, PLAYER_WON: 0, PLAYER_LOST: 0, FLED: 0 });

const moveUse = { fighter, move: idSchema, targets: arrayOf(fighter, 2 * MAX_SLOTS) };
type HarmCause = Extract<BattleEvent, { type: "harm" }>["cause"];

/** A new event, or a new field of one, is recorded by itself. It needs a line here to be read back. */
export const eventSchema = unionByType<BattleEvent>({
  turn: { turn },
  suddenDeath: {},
  sky: { sky: objectOf(SKY_FIELDS) },
  forecast: { weather: SKY_FIELDS.weather, by: optionalOf(side) },
  weather: { weather: SKY_FIELDS.weather },
  marked: { fighter },
  bolt: { fighter },
  enter: { fighter, slot },
  withdraw: { fighter },
  guard: { fighter },
  takeOff: { fighter },
  land: { fighter },
  faint: { fighter },
  stunned: { fighter },
  interrupted: { fighter },
  dispelled: { fighter },
  windUp: moveUse,
  move: moveUse,
  hit: {
    fighter,
    by: fighter,
    damage: health,
    health,
    effectiveness: enumOfKeys(EFFECTIVENESS_PERCENT),
    lucky: booleanSchema,
    boosted: optionalOf(booleanSchema),
  },
  avoided: { fighter, cause: enumOf(["guard", "flight"]) },
  harm: {
    fighter,
    cause: enumOfKeys<HarmCause>({ recoil: 0, suddenDeath: 0, lightning: 0, heat: 0, ...STATUSES }),
    damage: health,
    health,
  },
  heal: { fighter, amount: health, health },
  afflicted: { fighter, status: statusSchema },
  immune: { fighter, status: statusSchema },
  recovered: { fighter, status: statusSchema },
  stage: { fighter, stat: statSchema, by: stage },
  spoils: { fighter, health, lvl: level, xp: uint32Schema },
  end: { outcome },
});

const fighterView = objectOf<FighterView>({
  species: idSchema,
  nickname: nameSchema,
  level,
  race: optionalOf(LOOK_FIELDS.race),
  health,
  maxHealth: integerIn(1, 1e7),
  flying: booleanSchema,
  attacksMade: turn,
  moves: arrayOf(idSchema, 8),
  nature: optionalOf(idSchema),
  stages: objectOf({ strength: stage, defence: stage, speed: stage }),
  statuses: arrayOf(objectOf({ name: statusSchema, turns: turn }), 16),
  stunned: booleanSchema,
  windUp: optionalOf(objectOf({ move: idSchema, target: slot })),
  used: recordOf(ID_PATTERN, turn),
  hasFought: booleanSchema,
});

const sky = objectOf<BattleSky>({
  ...SKY_FIELDS,
  turnsLeft: optionalOf(turn),
  next: optionalOf(SKY_FIELDS.weather),
  marked: optionalOf(arrayOf(fighter, 2 * MAX_SLOTS)),
  called: optionalOf(arrayOf(side, 2)),
});

export const viewSchema = objectOf<BattleView>({
  // A replay has only the spectator's view.
  side: z.catch(z.undefined(), undefined),
  rules: objectOf<BattleRules>({ canFlee: booleanSchema, suddenDeathTurn: turn, raceBonus: booleanSchema }),
  turn,
  phase: enumOf(["replacing", "acting", "over"]),
  outcome: optionalOf(outcome),
  sky: optionalOf(sky),
  teams: pair(
    objectOf<TeamView>({
      party: arrayOf(fighterView, MAX_PARTY_SIZE),
      slots: arrayOf(optionalOf(member), MAX_SLOTS),
    }),
  ),
});

const endingSchema = objectOf<DuelEnding>({
  winner: optionalOf(side),
  reason: enumOfKeys<DuelEnding["reason"]>({
    ...{ abandoned: 0, "no-show": 0, knockout: 0, draw: 0 },
    ...{ forfeit: 0, missed: 0, away: 0 },
  }),
});

export interface EndedDuel extends DuelSnapshot {
  players: [DuellistSnapshot, DuellistSnapshot];
  ending: DuelEnding;
}

export const duelSchema = objectOf<EndedDuel>({
  kind: enumOfKeys(DUEL_POLICIES),
  format: enumOf(DUEL_FORMAT_NAMES),
  teams: enumOf(TEAM_CHOICES),
  stage: enumOf(["over"]),
  round: uint32Schema,
  step: uint32Schema,
  rated: booleanSchema,
  deadline: optionalOf(uint32Schema),
  timeouts: arrayOf(objectOf<ChoiceTimeout>({ side, logLength: uint32Schema }), DUEL_REPLAY_LIMITS.answers),
  ending: endingSchema,
  players: pair(
    objectOf<DuellistSnapshot>({
      seat: seatSchema,
      name: nameSchema,
      look: objectOf(LOOK_FIELDS),
      rating: optionalOf(uint32Schema),
      bot: optionalOf(enumOf(AI_LEVEL_NAMES)),
      ready: booleanSchema,
      choosing: booleanSchema,
      missed: uint32Schema,
      machine: uint32Schema,
      awaySince: optionalOf(uint32Schema),
      gone: booleanSchema,
    }),
  ),
});

export interface DuelInputLog {
  opening: RoundSetup;
  answers: { side: 0 | 1; choices: readonly SlotChoice[] }[];
  calls: WeatherCall[];
  /** A forfeit is an input like any other: it does not follow from the choices. */
  concession: DuelEnding | undefined;
}

const entry = objectOf<PartyEntry>({
  species: idSchema,
  level,
  nickname: optionalOf(nameSchema),
  nature: optionalOf(idSchema),
  moves: optionalOf(arrayOf(idSchema, 8)),
  race: optionalOf(LOOK_FIELDS.race),
  health: optionalOf(health),
});

const choice = unionByType<SlotChoice>({
  move: { slot, move: idSchema, target: slot },
  switch: { slot, member },
  flee: { slot },
});

export const duelInputLogSchema = objectOf<DuelInputLog>({
  opening: objectOf<RoundSetup>({ seed: seedSchema, parties: pair(arrayOf(entry, MAX_PARTY_SIZE)) }),
  answers: arrayOf(objectOf({ side, choices: arrayOf(choice, MAX_SLOTS) }), DUEL_REPLAY_LIMITS.answers),
  calls: arrayOf(
    objectOf<WeatherCall>({ side, weather: enumOf(MACHINE_WEATHERS), logLength: uint32Schema }),
    SIDES.length,
  ),
  concession: optionalOf(endingSchema),
});
