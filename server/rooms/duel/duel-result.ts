import { randomUUID } from "node:crypto";
import { otherSide, type Side } from "../../../shared/battle/fighter.ts";
import { wasRealFight } from "../../../shared/duel/real-fight.ts";
import { WIN_GOLD } from "../../../shared/duel/rewards.ts";
import {
  isCalledOff,
  isRated,
  type Duel,
  type DuelEnding,
  type DuelRound,
} from "../../../shared/duel/state.ts";
import type { DuelOutcome } from "../../../shared/protocol/profile.ts";
import { scaleByWeatherTurnout } from "../../../shared/weather/effects.ts";
import type { DuelResult, DuelSideResult } from "../../store/duels.ts";
import { isoTimestamp } from "../../store/tables.ts";

function outcomeFor(side: Side, ending: DuelEnding): DuelOutcome {
  if (isCalledOff(ending)) return "called-off";
  if (ending.winner === undefined) return "draw";
  return ending.winner === side ? "won" : "lost";
}

/** What to save of a duel that has just ended. `seats` goes from guest ids to seat numbers. */
export function duelResultOf(
  duel: Duel & { currentRound: DuelRound; ending: DuelEnding },
  seats: ReadonlyMap<string, number>,
  startedAt: string,
): DuelResult {
  const { format, players, currentRound, ending } = duel;
  function sideOf(side: Side): DuelSideResult {
    const { name, rating } = currentRound.fighters[side];
    const [id] = [...seats].find(([, seat]) => seat === players[side]?.seat) ?? [];
    const outcome = outcomeFor(side, ending);
    const purse = WIN_GOLD[players[otherSide(side)]?.bot ?? "player"];
    return {
      guest: id === undefined ? undefined : { id, name },
      bot: players[side]?.bot,
      outcome,
      gold:
        outcome === "won" ? scaleByWeatherTurnout(purse, currentRound.battle.sky?.weather ?? "cloudy") : 0,
      species: currentRound.opening.parties[side].map(({ species }) => species),
      rating,
    };
  }
  const seconds = Math.max(1, Math.floor((Date.now() - Date.parse(startedAt)) / 1000));
  const isReal = !duel.policy.requiresRealFight || wasRealFight(currentRound, seconds);
  return {
    id: randomUUID(),
    kind: "duel",
    startedAt,
    endedAt: isoTimestamp(),
    format,
    rated: isRated(duel),
    reason: ending.reason,
    fightSeconds: isReal ? seconds : 0,
    players: [sideOf(0), sideOf(1)],
  };
}
