import type { Sky } from "../../../shared/weather/climate.ts";
import { WEATHER_RULES } from "../../../shared/weather/rules.ts";
import { WeatherIcon } from "./icon.tsx";
import { weatherTexts } from "./texts.ts";

/** The weather's effect on the gold won, shown beside it. */
export function WeatherGoldModifier({ sky }: { sky: Sky }) {
  const { crowd } = WEATHER_RULES[sky.weather];
  if (crowd === 0) return null;
  return (
    <span class="row crowd-share" data-testid="crowd-share">
      <WeatherIcon {...sky} /> {weatherTexts().crowdShare(crowd)}
    </span>
  );
}
