import "./wilds.css";
import { useEffect, useState } from "preact/hooks";
import { enterFullScreenAtFirstTouch, keepAwake } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import type { PageProps } from "../../ui/page.tsx";
import { useLeaveConfirmation } from "../../widgets/room/leave-confirmation.tsx";
import { useRoomSession } from "../../widgets/room/use-room-session.ts";
import { WildsFailureOverlay, WildsWaitingOverlay } from "./overlays.tsx";
import { WILDS_DESTINATION, WILDS_RETRY_POLICY, WildsSession } from "./session.ts";
import { wildsTexts } from "./texts.ts";
import { ValleyScreen } from "./valley-screen.tsx";

function WildsVisit({ onBack, onRetry }: PageProps & { onRetry: () => void }) {
  const roomSession = useRoomSession(WILDS_DESTINATION, WILDS_RETRY_POLICY);
  const [session] = useState(() => new WildsSession(roomSession));
  useEffect(keepAwake, []);
  useEffect(enterFullScreenAtFirstTouch, []);
  useEffect(() => () => session.close(), []);

  const t = wildsTexts();
  const [content, journey, failure] = [session.content.value, session.journey.value, session.failure.value];
  const isInside = content && journey && !failure;
  const { confirmLeave, dialog } = useLeaveConfirmation({
    onLeave: onBack,
    detail: t.isKept,
    isActive: !!isInside,
  });
  if (failure) return <WildsFailureOverlay {...{ failure, onRetry, onBack }} />;
  if (roomSession.waiting.value) {
    const [title, detail] = explainFailure("busy");
    return <WildsWaitingOverlay testId="busy" {...{ title, detail, onBack }} />;
  }
  if (!isInside) return <WildsWaitingOverlay testId="connecting" title={t.arriving} onBack={onBack} />;
  return (
    <>
      <ValleyScreen {...{ session, content, journey, onBack }} isCovered={!!dialog} />
      {session.reconnecting.value && (
        <WildsWaitingOverlay
          testId="reconnecting"
          title={texts.value.reconnecting}
          detail={t.isKept}
          onBack={confirmLeave}
        />
      )}
      {dialog}
    </>
  );
}

export default function WildsPage({ onBack }: PageProps) {
  const [tries, setTries] = useState(0);
  return <WildsVisit key={tries} onBack={onBack} onRetry={() => setTries(tries + 1)} />;
}
