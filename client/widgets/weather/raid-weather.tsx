import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { WeatherBadge } from "./badge.tsx";
import type { WeatherMachine } from "./machine.tsx";

interface Props {
  frame: RaidFrame;
  machine?: WeatherMachine;
  onOpen?: () => void;
  isTv?: boolean;
}

/** In a raid, only a weather that the machine called has a known end. */
export function RaidWeather({ frame: { sky, stage, tick, machineTick }, ...props }: Props) {
  const seconds = (machineTick - tick) / TICKS_PER_SECOND;
  const left = stage === "fighting" && seconds > 0 ? { seconds } : undefined;
  return <WeatherBadge {...props} sky={sky} mode="raid" left={left} />;
}
