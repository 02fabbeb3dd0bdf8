import type { Content } from "../../../shared/content/wilds/types.ts";
import type { Journey } from "../../../shared/protocol/wilds-schema.ts";
import type { Outlook } from "./outlook.ts";
import type { WildsSession } from "./session.ts";

/** What every part of the valley's interface is given. */
export interface Scope {
  session: WildsSession;
  content: Content;
  journey: Journey;
  outlook: Outlook;
}
