import { useEffect } from "preact/hooks";
import { isNight, type Sky } from "../../../shared/weather/climate.ts";
import { sound } from "../../audio/sound.ts";

/** Makes this sky the one that is heard, in place of the raid's, for as long as its screen is open. */
export function useWeatherSound(sky: Sky | undefined): void {
  useEffect(() => (sky ? sound.openSky(sky) : undefined), [sky?.weather, sky && isNight(sky.hour)]);
}
