import { secondsToTicks } from "../math/units.ts";
import type { WeatherKind } from "./rules.ts";

/** Each level of the weather machine, from 1: what it adds, its price in gold, and the hero's level that it takes. */
export const MACHINE_LEVELS = [
  { calls: "rain", price: 1200, level: 5 },
  { calls: "sunny", price: 3000, level: 10 },
] as const satisfies readonly { calls: WeatherKind; price: number; level: number }[];

/** How long a call lasts in a raid. */
export const MACHINE_RAID_TICKS = secondsToTicks(40);

export type MachineWeather = (typeof MACHINE_LEVELS)[number]["calls"];

export const weathersForMachineLevel = (machine: number): MachineWeather[] =>
  MACHINE_LEVELS.slice(0, machine).map(({ calls }) => calls);

export const MACHINE_WEATHERS = weathersForMachineLevel(MACHINE_LEVELS.length);
