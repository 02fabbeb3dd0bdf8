import { PLATEAU } from "../../../shared/content/arena.ts";
import type { Sky } from "../../../shared/weather/climate.ts";
import type { Conditions } from "../weather/atmosphere.ts";

const SUDDEN_DEATH = { wind: 0.8, density: 0.075 };

/** The sky over the ring. A battle that has none is fought on a winter's night, on swept paving. */
export const ringSky = (
  sky: Sky | undefined,
  dread: number,
): Pick<Conditions, "sky" | "wintry" | "touches"> => ({
  sky: sky ?? PLATEAU,
  wintry: (sky ?? PLATEAU).climate === "polar",
  touches: { ...(!sky && { cover: 0 }), ...(dread > 0 && SUDDEN_DEATH) },
});
