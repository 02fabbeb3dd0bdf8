import { WILDS_RULES } from "../content/wilds/rules.ts";
import { HOURS_PER_DAY } from "../weather/climate.ts";
import { weathersForMachineLevel, type MachineWeather } from "../weather/machine.ts";
import { GAME_HOUR_MS, skyAt, type WorldClock, type WorldSky } from "../weather/world-clock.ts";
import type { WildsProgress } from "./progress.ts";
import type { TimeAndSky, WildsActionResult, WildsState } from "./state.ts";

type Called = Pick<WildsProgress, "called">;

/** One player's sky: the world's, but for the weather that their machine has called. */
export function playerSky(world: WorldClock, { called }: Called, now: number): WorldSky {
  const sky = skyAt(world, WILDS_RULES.climate, now);
  const until = (called?.at ?? -Infinity) + WILDS_RULES.calledHours * GAME_HOUR_MS;
  if (!called || now >= until) return sky;
  const after = skyAt(world, WILDS_RULES.climate, until);
  const end =
    after.weather === called.weather
      ? { until: after.until, next: after.next }
      : { until, next: after.weather };
  return { ...sky, weather: called.weather, ...end };
}

/** The machine works once a game day. */
export const machineReadyAt = ({ called }: Called): number =>
  called ? called.at + HOURS_PER_DAY * GAME_HOUR_MS : 0;

export function callWildsWeather(
  wilds: WildsState,
  machine: number,
  weather: MachineWeather,
  { now, sky }: TimeAndSky,
): WildsActionResult {
  if (wilds.fight) return { refusal: "in-battle" };
  if (!weathersForMachineLevel(machine).includes(weather)) return { refusal: "no-machine" };
  if (now < machineReadyAt(wilds.progress)) return { refusal: "machine-resting" };
  if (sky.weather === weather) return { refusal: "same-weather" };
  wilds.progress.called = { weather, at: now };
  return { events: [] };
}
