import "./next-round.css";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { RaidFrame, RaidStage } from "../../../../shared/view/raid-frame.ts";
import { outcomeTexts } from "./texts.ts";

export function NextFightCountdown({ frame }: { frame: RaidFrame }) {
  if (frame.againTick === 0) return null;
  const left = Math.max(0, Math.ceil((frame.againTick - frame.tick) / TICKS_PER_SECOND));
  return <p>{outcomeTexts().againIn(left)}</p>;
}

/** For somebody who is still reading about an earlier round. */
export const NextRoundSign = ({ stage }: { stage: RaidStage }) => (
  <p class="next-round" role="status" data-testid="next-round">
    {outcomeTexts().nextRound[stage === "won" || stage === "lost" ? "over" : stage]}
  </p>
);
