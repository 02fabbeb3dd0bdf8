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
import { DUEL_FORMAT_NAMES } from "../../duel/formats.ts";
import { DUEL_POLICIES } from "../../duel/policy.ts";
import type { DuellistSnapshot, DuelSnapshot } from "../../duel/snapshot.ts";
import type { ChoiceTimeout, DuelEnding, RoundSetup, WeatherCall } from "../../duel/state.ts";
import { MACHINE_WEATHERS } from "../../weather/machine.ts";
import {
  byType,
  count,
  flag,
  keyOf,
  list,
  object,
  oneOf,
  optional,
  pair,
  table,
  whole,
} from "../file/shape.ts";
import { id, ID, LOOK, name, seat, seed, SKY, stat, status } from "../schemas.ts";

/** Sudden death ends any duel long before these. */
export const DUEL_REPLAY_LIMITS = { events: 10_000, views: 500, answers: 1000 } as const;

const side = oneOf(SIDES);
const fighter = whole(0, 2 * MAX_PARTY_SIZE - 1);
const member = whole(0, MAX_PARTY_SIZE - 1);
const slot = whole(0, MAX_SLOTS - 1);
const turn = whole(0, 10_000);
const stage = whole(-20, 20);
const level = whole(1, 10_000);
const health = whole(0, 1e7);
const outcome = keyOf<Outcome>({ DRAW: 0, PLAYER_WON: 0, PLAYER_LOST: 0, FLED: 0 });

const deed = { fighter, move: id, targets: list(fighter, 2 * MAX_SLOTS) };
type HarmCause = Extract<BattleEvent, { type: "harm" }>["cause"];

/** A new event, or a new field of one, is recorded by itself. It needs a line here to be read back. */
export const eventShape = byType<BattleEvent>({
  turn: { turn },
  suddenDeath: {},
  sky: { sky: object(SKY) },
  forecast: { weather: SKY.weather, by: optional(side) },
  weather: { weather: SKY.weather },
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
  windUp: deed,
  move: deed,
  hit: {
    fighter,
    by: fighter,
    damage: health,
    health,
    effectiveness: keyOf(EFFECTIVENESS_PERCENT),
    lucky: flag,
    boosted: optional(flag),
  },
  avoided: { fighter, cause: oneOf(["guard", "flight"]) },
  harm: {
    fighter,
    cause: keyOf<HarmCause>({ recoil: 0, suddenDeath: 0, lightning: 0, heat: 0, ...STATUSES }),
    damage: health,
    health,
  },
  heal: { fighter, amount: health, health },
  afflicted: { fighter, status },
  immune: { fighter, status },
  recovered: { fighter, status },
  stage: { fighter, stat, by: stage },
  spoils: { fighter, health, lvl: level, xp: count },
  end: { outcome },
});

const fighterView = object<FighterView>({
  species: id,
  nickname: name,
  level,
  race: optional(LOOK.race),
  health,
  maxHealth: whole(1, 1e7),
  flying: flag,
  attacksMade: turn,
  moves: list(id, 8),
  nature: optional(id),
  stages: object({ strength: stage, defence: stage, speed: stage }),
  statuses: list(object({ name: status, turns: turn }), 16),
  stunned: flag,
  windUp: optional(object({ move: id, target: slot })),
  used: table(ID, turn),
  hasFought: flag,
});

const sky = object<BattleSky>({
  ...SKY,
  turnsLeft: optional(turn),
  next: optional(SKY.weather),
  marked: optional(list(fighter, 2 * MAX_SLOTS)),
  called: optional(list(side, 2)),
});

export const viewShape = object<BattleView>({
  side: { read: () => undefined },
  rules: object<BattleRules>({ canFlee: flag, suddenDeathTurn: turn, raceBonus: flag }),
  turn,
  phase: oneOf(["replacing", "acting", "over"]),
  outcome: optional(outcome),
  sky: optional(sky),
  teams: pair(
    object<TeamView>({ party: list(fighterView, MAX_PARTY_SIZE), slots: list(optional(member), MAX_SLOTS) }),
  ),
});

const endingShape = object<DuelEnding>({
  winner: optional(side),
  reason: keyOf<DuelEnding["reason"]>({
    ...{ abandoned: 0, "no-show": 0, knockout: 0, draw: 0 },
    ...{ forfeit: 0, missed: 0, away: 0 },
  }),
});

export interface EndedDuel extends DuelSnapshot {
  players: [DuellistSnapshot, DuellistSnapshot];
  ending: DuelEnding;
}

export const duelShape = object<EndedDuel>({
  kind: keyOf(DUEL_POLICIES),
  format: oneOf(DUEL_FORMAT_NAMES),
  stage: oneOf(["over"]),
  round: count,
  step: count,
  rated: flag,
  deadline: optional(count),
  timeouts: list(object<ChoiceTimeout>({ side, logLength: count }), DUEL_REPLAY_LIMITS.answers),
  ending: endingShape,
  players: pair(
    object<DuellistSnapshot>({
      seat,
      name,
      look: object(LOOK),
      rating: optional(count),
      bot: optional(oneOf(AI_LEVEL_NAMES)),
      ready: flag,
      choosing: flag,
      missed: count,
      machine: count,
      awaySince: optional(count),
      gone: flag,
    }),
  ),
});

export interface DuelInputLog {
  opening: RoundSetup;
  answers: { side: 0 | 1; choices: readonly SlotChoice[] }[];
  calls: WeatherCall[];
  /** A forfeit is an input like any other: no battle could work it out. */
  concession: DuelEnding | undefined;
}

const entry = object<PartyEntry>({
  species: id,
  level,
  nickname: optional(name),
  nature: optional(id),
  moves: optional(list(id, 8)),
  race: optional(LOOK.race),
  health: optional(health),
});

const choice = byType<SlotChoice>({
  move: { slot, move: id, target: slot },
  switch: { slot, member },
  flee: { slot },
});

export const proofShape = object<DuelInputLog>({
  opening: object<RoundSetup>({ seed, parties: pair(list(entry, MAX_PARTY_SIZE)) }),
  answers: list(object({ side, choices: list(choice, MAX_SLOTS) }), DUEL_REPLAY_LIMITS.answers),
  calls: list(
    object<WeatherCall>({ side, weather: oneOf(MACHINE_WEATHERS), logLength: count }),
    SIDES.length,
  ),
  concession: optional(endingShape),
});
