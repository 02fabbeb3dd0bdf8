import type { BattleEvent } from "../battle/events.ts";
import { NEUTRAL_STAT_STAGES } from "../battle/fighter.ts";
import { STATS, type Bestiary } from "../content/bestiary/types.ts";
import type { BattleFrame, BattleLineup, FighterFrame, MoveUse } from "./battle-frame.ts";

/** A battle's state after the events of its log so far. */
export interface BattleLogState extends Omit<BattleFrame, "beat"> {
  /** The move being played out. */
  moveUse: MoveUse | undefined;
}

const BENCHED = {
  slot: undefined,
  flying: false,
  guarding: false,
  marked: false,
  windUp: undefined,
  stages: NEUTRAL_STAT_STAGES,
};

export const initialLogState = ({ slots, members }: BattleLineup, bestiary: Bestiary): BattleLogState => ({
  bestiary,
  slots,
  fighters: members.map((member) => ({ ...member, ...BENCHED, stunned: false, statuses: [] })),
  turn: 0,
  suddenDeath: false,
  sky: undefined,
  forecast: undefined,
  outcome: undefined,
  moveUse: undefined,
});

type FighterEvent = Extract<BattleEvent, { fighter: number }>;

const moveUseOf = ({ move, fighter, targets }: Extract<BattleEvent, { move: string }>): MoveUse => ({
  move,
  user: fighter,
  targets,
});

function changesTo(
  { stages, statuses }: FighterFrame,
  event: FighterEvent,
  { turn, fighters }: BattleLogState,
): Partial<FighterFrame> {
  switch (event.type) {
    case "enter":
      return { slot: event.slot };
    case "windUp": {
      const slot = fighters.find(({ id }) => id === event.targets[0])?.slot ?? 0;
      return { windUp: { ...moveUseOf(event), turn, slot } };
    }
    case "move":
    case "interrupted":
      return { windUp: undefined };
    case "guard":
      return { guarding: true };
    case "takeOff":
    case "land":
      return { flying: event.type === "takeOff" };
    case "marked":
      return { marked: true };
    case "hit":
    case "harm":
    case "heal":
      return { health: event.health };
    case "afflicted":
      if (event.status === "stun") return { stunned: true };
      return { statuses: [...statuses.filter((name) => name !== event.status), event.status] };
    case "recovered":
      return { statuses: statuses.filter((name) => name !== event.status) };
    case "stunned":
      return { stunned: false };
    case "stage":
      return { stages: { ...stages, [event.stat]: stages[event.stat] + event.by } };
    case "dispelled":
      return {
        stages: STATS.reduce((left, stat) => ({ ...left, [stat]: Math.min(0, stages[stat]) }), stages),
      };
    default:
      return {};
  }
}

function withChanges(
  state: BattleLogState,
  id: number,
  changes: (fighter: FighterFrame) => Partial<FighterFrame>,
): BattleLogState {
  return {
    ...state,
    fighters: state.fighters.map((each) => (each.id === id ? { ...each, ...changes(each) } : each)),
  };
}

const isOutsideAMove = (event: FighterEvent): boolean =>
  ["enter", "withdraw", "stunned", "marked", "bolt"].includes(event.type) ||
  (event.type === "harm" && event.cause !== "recoil");

/** The board as an event's beat starts. */
export function applyEventStart(state: BattleLogState, event: BattleEvent): BattleLogState {
  if (event.type === "turn") return { ...clearGuards(state), turn: event.turn };
  if (event.type === "suddenDeath") return { ...state, suddenDeath: true };
  if (event.type === "sky") return { ...state, sky: event.sky };
  if (event.type === "forecast") return { ...state, moveUse: undefined, forecast: event.weather };
  if (event.type === "weather")
    return {
      ...state,
      moveUse: undefined,
      forecast: undefined,
      sky: state.sky && { ...state.sky, weather: event.weather },
    };
  if (event.type === "end") return { ...state, moveUse: undefined, outcome: event.outcome };
  const moveUse = "move" in event ? moveUseOf(event) : isOutsideAMove(event) ? undefined : state.moveUse;
  return withChanges({ ...state, moveUse }, event.fighter, (fighter) => changesTo(fighter, event, state));
}

/** The board once that beat is over. */
export function applyEventEnd(state: BattleLogState, event: BattleEvent): BattleLogState {
  if (event.type === "withdraw") return withChanges(state, event.fighter, () => BENCHED);
  if (event.type === "bolt") return withChanges(state, event.fighter, () => ({ marked: false }));
  if (event.type !== "faint") return state;
  return withChanges(state, event.fighter, () => ({ ...BENCHED, stunned: false, statuses: [] }));
}

/** A guard ends with its turn, and no event marks that. */
export const clearGuards = (state: BattleLogState): BattleLogState => ({
  ...state,
  moveUse: undefined,
  fighters: state.fighters.map((fighter) => ({ ...fighter, guarding: false })),
});
