import type { Side } from "../battle/fighter.ts";
import { callWeather } from "../battle/sky.ts";
import type { MessageRefusal } from "../protocol/refusals.ts";
import { callsOf, type MachineCall } from "../weather/machine.ts";
import { allowsMachines, sideOf, type Duel } from "./state.ts";

/** The level of a side's weather machine, or 0 if there is none left to use in this battle. */
export function machineOf(duel: Duel, side: Side): number {
  const { bout } = duel;
  if (!bout || duel.stage !== "battle" || !allowsMachines(duel)) return 0;
  return bout.calls.some((call) => call.side === side) ? 0 : (bout.fighters[side].machine ?? 0);
}

export function useMachine(duel: Duel, seat: number, weather: MachineCall): MessageRefusal | undefined {
  const { bout } = duel;
  const side = sideOf(duel, seat);
  if (!bout || side === undefined || !callsOf(machineOf(duel, side)).includes(weather)) return "not-now";
  const logLength = bout.battle.log.length;
  if (!callWeather(bout.battle, side, weather)) return "not-now";
  bout.calls.push({ side, weather, logLength });
  return undefined;
}
