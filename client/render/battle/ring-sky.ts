import { ARENA_SKY } from "../../../shared/content/arena.ts";
import type { Sky } from "../../../shared/weather/climate.ts";
import type { WeatherDrawOptions } from "../weather/atmosphere.ts";

const SUDDEN_DEATH = { wind: 0.8, density: 0.075 };

/** The sky over the ring. A battle that has none is fought on a winter's night, on swept paving. */
export const ringSkyOptions = (
  sky: Sky | undefined,
  dread: number,
): Pick<WeatherDrawOptions, "sky" | "wintry" | "touches"> => ({
  sky: sky ?? ARENA_SKY,
  wintry: (sky ?? ARENA_SKY).climate === "polar",
  touches: { ...(!sky && { cover: 0 }), ...(dread > 0 && SUDDEN_DEATH) },
});
