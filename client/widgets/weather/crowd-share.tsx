import type { Sky } from "../../../shared/weather/climate.ts";
import { WEATHERS } from "../../../shared/weather/table.ts";
import { WeatherIcon } from "./icon.tsx";
import { weatherTexts } from "./texts.ts";

/** What the weather did to a purse, beside that purse. */
export function CrowdShare({ sky }: { sky: Sky }) {
  const { crowd } = WEATHERS[sky.weather];
  if (crowd === 0) return null;
  return (
    <span class="row crowd-share" data-testid="crowd-share">
      <WeatherIcon {...sky} /> {weatherTexts().crowdShare(crowd)}
    </span>
  );
}
