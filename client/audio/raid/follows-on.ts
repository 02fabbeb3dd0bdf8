import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";

/** False after a jump, such as a seek or another raid: what differs between the two frames did not just happen. */
export const followsOn = (before: RaidFrame | undefined, now: RaidFrame): before is RaidFrame =>
  before?.encounter === now.encounter &&
  before.round === now.round &&
  Math.abs(now.tick - before.tick) < TICKS_PER_SECOND;
