import type { Sky } from "../../../shared/weather/climate.ts";
import type { WeatherDrawOptions } from "../weather/weather-renderer.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";

const SUDDEN_DEATH = { wind: 0.8, density: 0.075 };

/** The sky over the ring. A battle without weather gets a winter night, with no snow on the paving. */
export const ringSkyOptions = (
  sky: Sky | undefined,
  suddenDeathFade: number,
): Pick<WeatherDrawOptions, "sky" | "snowScenery" | "overrides"> => ({
  sky: sky ?? DEFAULT_ENCOUNTER.sky,
  snowScenery: (sky ?? DEFAULT_ENCOUNTER.sky).climate === "polar",
  overrides: { ...(!sky && { cover: 0 }), ...(suddenDeathFade > 0 && SUDDEN_DEATH) },
});
