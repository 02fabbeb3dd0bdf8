import type { Intent } from "../../../shared/raid/hero-body.ts";

export interface IntentSource {
  /** What the player wants now. */
  peek(): Intent;
  /** The same, for a tick that is being sent: it uses up any tap that was waiting. */
  take(): Intent;
}
