import type { Side } from "../battle/fighter.ts";
import { callBattleWeather } from "../battle/weather.ts";
import type { MessageRefusal } from "../protocol/refusals.ts";
import { weathersForMachineLevel, type MachineWeather } from "../weather/machine.ts";
import { sideOfSeat, type Duel } from "./state.ts";

/** The level of a side's weather machine, or 0 if there is none left to use in this battle. */
export function usableMachineLevel(duel: Duel, side: Side): number {
  const { currentRound } = duel;
  if (!currentRound || duel.stage !== "battle" || !duel.policy.allowsWeatherMachines) return 0;
  return currentRound.calls.some((call) => call.side === side)
    ? 0
    : (currentRound.fighters[side].machine ?? 0);
}

export function callDuelWeather(
  duel: Duel,
  seat: number,
  weather: MachineWeather,
): MessageRefusal | undefined {
  const { currentRound } = duel;
  const side = sideOfSeat(duel, seat);
  if (
    !currentRound ||
    side === undefined ||
    !weathersForMachineLevel(usableMachineLevel(duel, side)).includes(weather)
  )
    return "not-now";
  const logLength = currentRound.battle.log.length;
  if (!callBattleWeather(currentRound.battle, side, weather)) return "not-now";
  currentRound.calls.push({ side, weather, logLength });
  return undefined;
}
