import type { BattleView } from "../../../shared/battle/view.ts";
import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import type { MessageSender } from "../../net/room-connection.ts";
import type { WeatherMachine } from "../../widgets/weather/machine.tsx";
import { weatherTexts } from "../../widgets/weather/texts.ts";

/** A duellist's weather machine, or why there is none. Undefined if there is nothing to say of it. */
export function duelWeatherMachine(
  { duel, side }: DuelView,
  battle: BattleView,
  sender: MessageSender,
): WeatherMachine | undefined {
  if (side === undefined || duel.ending) return undefined;
  const { sky, phase } = battle;
  const machine: WeatherMachine = {
    level: duel.players[side]?.machine ?? 0,
    obstacle: phase !== "acting" ? "lineUp" : sky?.next ? "busy" : undefined,
    help: weatherTexts().machine.duel,
    onCall: (weather) => sender.send("callWeather", { weather }),
  };
  if (!duelPolicyOf(duel).allowsWeatherMachines) return { ...machine, obstacle: "ranked" };
  if (sky?.called?.includes(side)) return { ...machine, obstacle: "used" };
  return machine.level > 0 ? machine : undefined;
}
