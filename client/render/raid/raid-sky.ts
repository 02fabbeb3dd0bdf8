import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { Environment } from "../primitives/environment.ts";
import { lerp } from "../primitives/maths.ts";
import { hexToRgb } from "../primitives/palette.ts";
import { isBossEnraged } from "./render-context.ts";

/** The weather machine's sun gives rays in the night, not daylight. */
const SUNBREAK: Partial<Environment> = {
  ambient: hexToRgb("#4f66a8"),
  light: hexToRgb("#ffd98f"),
  lightFrom: [22, 26, 10],
  glow: hexToRgb("#ffc247"),
  rays: 1.7,
  motes: 1,
};

/** From 0 to 1: the wind rises with each phase. */
function windStrengthOf(frame: RaidFrame): number {
  if (frame.stage === "won") return 0;
  return isBossEnraged(frame) ? 1 : 0.1 + 0.2 * frame.phase;
}

/** How the plateau's weather differs from anywhere else's. Its snow is already painted on. */
export function raidEnvironmentOverrides(frame: RaidFrame): Partial<Environment> {
  const windStrength = windStrengthOf(frame);
  const always = { cover: 0, density: lerp(0.068, 0.09, windStrength) };
  switch (frame.sky.weather) {
    case "sunny":
      return { ...always, ...SUNBREAK };
    case "snow":
      return { ...always, wind: windStrength };
    case "storm":
      // Sleet, which stops once the boss is beaten.
      return frame.stage === "won"
        ? { ...always, wind: 0, thunder: 0, rain: 0, wet: 0, snow: 1, overcast: 0 }
        : { ...always, snow: 0.3, rain: 0.6, wet: 0.55 };
    default:
      return always;
  }
}
