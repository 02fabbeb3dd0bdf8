import { useRef } from "preact/hooks";
import type { Sky } from "../../../shared/weather/climate.ts";
import { settings } from "../../platform/settings.ts";
import { WeatherIcon } from "./icon.tsx";
import { weatherTexts } from "./texts.ts";
import { weatherName } from "./words.ts";

/** Announces each change of the sky that it is given, and not the sky that it opens under. */
export function WeatherNotice({ sky }: { sky: Sky }) {
  const { weather } = sky;
  const seen = useRef({ weather, changes: 0 });
  if (seen.current.weather !== weather) seen.current = { weather, changes: seen.current.changes + 1 };
  const { changes } = seen.current;
  return (
    <div class="weather-notice" aria-live="polite">
      {changes > 0 && (
        <p key={changes} class="row" data-testid="weather-notice">
          <WeatherIcon {...sky} /> {weatherTexts().change(weatherName(sky, settings.value.language))}
        </p>
      )}
    </div>
  );
}
