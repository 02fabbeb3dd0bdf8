import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import type { WildsPlayerState } from "../../../shared/protocol/wilds-schema.ts";
import type { WildsSession } from "./session.ts";
import type { ValleyStatus } from "./valley-status.ts";

/** The props that every part of the Wilds' UI takes. */
export interface WildsProps {
  session: WildsSession;
  content: WildsContent;
  journey: WildsPlayerState;
  status: ValleyStatus;
}
