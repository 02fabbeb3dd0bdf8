import "./weather.css";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import { Icon } from "../../ui/icon.tsx";
import { isClearNight } from "./words.ts";
import type { IconName } from "../../platform/icon-paths.ts";

const NOON = 12;

/** In its weather's colour. A clear sky has a moon if `hour` is at night. */
export function WeatherIcon({ weather, hour = NOON }: { weather: WeatherKind; hour?: number }) {
  const name: IconName = isClearNight({ weather, hour }) ? "moon" : weather;
  return (
    <span class="weather-icon" data-icon={name}>
      <Icon name={name} />
    </span>
  );
}
