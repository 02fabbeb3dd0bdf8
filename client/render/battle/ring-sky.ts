import type { Sky } from "../../../shared/weather/climate.ts";
import type { WeatherDrawOptions } from "../weather/weather-renderer.ts";

const WINTER_NIGHT: Sky = { climate: "polar", season: "winter", hour: 0, weather: "snow" };
const SUDDEN_DEATH = { wind: 0.8, density: 0.075 };

/** The sky over the ring. A battle without weather gets a winter night, with no snow on the paving. */
export const ringSkyOptions = (
  sky: Sky | undefined,
  suddenDeathFade: number,
): Pick<WeatherDrawOptions, "sky" | "snowScenery" | "overrides"> => ({
  sky: sky ?? WINTER_NIGHT,
  snowScenery: (sky ?? WINTER_NIGHT).climate === "polar",
  overrides: { ...(!sky && { cover: 0 }), ...(suddenDeathFade > 0 && SUDDEN_DEATH) },
});
