import type { HeroFrame, RaidStage } from "../../../../shared/view/raid-frame.ts";
import { texts } from "../../../platform/language/index.ts";

/** Says that the player is about to stop counting, and then that they have. */
export function IdleWarning({ stage, me }: { stage: RaidStage; me: HeroFrame }) {
  const { idleness } = texts.value;
  const isAsleep = stage === "sleeping";
  if (me.idle ? isAsleep : me.idleIn === 0) return null;
  return (
    <p class="idle-warning pill" data-testid="idle-warning">
      <b role="alert">{me.idle ? idleness.idle : isAsleep ? idleness.othersReady : idleness.stillThere}</b>
      {me.idle ? idleness.comeBack : (isAsleep ? idleness.startsIn : idleness.idleIn)(me.idleIn)}
    </p>
  );
}
