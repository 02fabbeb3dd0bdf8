import type { HeroInput } from "../../../shared/raid/hero-movement.ts";

export interface IntentSource {
  /** What the player wants now. */
  peek(): HeroInput;
  /** The same, for a tick that is being sent: it uses up any tap that was waiting. */
  take(): HeroInput;
}
