import type { BattleEvent } from "../battle/events.ts";
import { NEUTRAL_STAT_STAGES } from "../battle/fighter.ts";
import { STATS, type Bestiary } from "../content/bestiary/types.ts";
import type { BattleFrame, BattleLineup, FighterFrame, MoveUse } from "./battle-frame.ts";

/** A battle as its log has told it so far. */
export interface BattleLogState extends Omit<BattleFrame, "beat"> {
  /** The move being played out. */
  deed: MoveUse | undefined;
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
  deed: undefined,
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
  board: BattleLogState,
  id: number,
  changes: (fighter: FighterFrame) => Partial<FighterFrame>,
): BattleLogState {
  return {
    ...board,
    fighters: board.fighters.map((each) => (each.id === id ? { ...each, ...changes(each) } : each)),
  };
}

const isOutsideAMove = (event: FighterEvent): boolean =>
  ["enter", "withdraw", "stunned", "marked", "bolt"].includes(event.type) ||
  (event.type === "harm" && event.cause !== "recoil");

/** The board as an event's beat starts. */
export function applyEventStart(board: BattleLogState, event: BattleEvent): BattleLogState {
  if (event.type === "turn") return { ...clearGuards(board), turn: event.turn };
  if (event.type === "suddenDeath") return { ...board, suddenDeath: true };
  if (event.type === "sky") return { ...board, sky: event.sky };
  if (event.type === "forecast") return { ...board, deed: undefined, forecast: event.weather };
  if (event.type === "weather")
    return {
      ...board,
      deed: undefined,
      forecast: undefined,
      sky: board.sky && { ...board.sky, weather: event.weather },
    };
  if (event.type === "end") return { ...board, deed: undefined, outcome: event.outcome };
  const deed = "move" in event ? moveUseOf(event) : isOutsideAMove(event) ? undefined : board.deed;
  return withChanges({ ...board, deed }, event.fighter, (fighter) => changesTo(fighter, event, board));
}

/** The board once that beat is over. */
export function applyEventEnd(board: BattleLogState, event: BattleEvent): BattleLogState {
  if (event.type === "withdraw") return withChanges(board, event.fighter, () => BENCHED);
  if (event.type === "bolt") return withChanges(board, event.fighter, () => ({ marked: false }));
  if (event.type !== "faint") return board;
  return withChanges(board, event.fighter, () => ({ ...BENCHED, stunned: false, statuses: [] }));
}

/** No event tells of a turn's end, and a guard lasts no longer. */
export const clearGuards = (board: BattleLogState): BattleLogState => ({
  ...board,
  deed: undefined,
  fighters: board.fighters.map((fighter) => ({ ...fighter, guarding: false })),
});
