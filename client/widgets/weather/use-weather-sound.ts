import { useEffect } from "preact/hooks";
import { isNight, type Sky } from "../../../shared/weather/climate.ts";
import { sound } from "../../audio/sound.ts";

/** Plays this sky's sound in place of the raid's, for as long as the component is mounted. */
export function useWeatherSound(sky: Sky | undefined): void {
  useEffect(() => (sky ? sound.overrideSky(sky) : undefined), [sky?.weather, sky && isNight(sky.hour)]);
}
