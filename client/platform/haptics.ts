import { vibrate } from "./device.ts";
import { settings } from "./settings.ts";

/** Vibrates, unless the player has turned that off. */
export function vibrateIfEnabled(ms: number | readonly number[]): void {
  if (settings.peek().haptics) vibrate(ms);
}
