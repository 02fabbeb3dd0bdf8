import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import type { WildsPlayerState } from "../../../shared/protocol/wilds-schema.ts";
import type { WildsSession } from "./session.ts";
import type { ValleyStatus } from "./valley-status.ts";

/** What every part of the valley's interface is given. */
export interface WildsProps {
  session: WildsSession;
  content: WildsContent;
  journey: WildsPlayerState;
  outlook: ValleyStatus;
}
