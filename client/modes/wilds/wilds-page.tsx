import "./wilds.css";
import { useEffect, useState } from "preact/hooks";
import { enterFullScreenAtFirstTouch, keepAwake } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { useLeaveQuestion } from "../../widgets/room/leave-question.tsx";
import { Stopped, Waiting } from "./interruptions.tsx";
import { WildsSession, THE_WILDS, UNTIL_SERVER_IS_BACK } from "./session.ts";
import { wildsTexts } from "./texts.ts";
import { ValleyScreen } from "./valley-screen.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { explain } from "../../platform/language/refusals.ts";
import { useRoomSession } from "../../widgets/room/use-room-session.ts";

function Visit({ onBack, onRetry }: PageProps & { onRetry: () => void }) {
  const roomSession = useRoomSession(THE_WILDS, UNTIL_SERVER_IS_BACK);
  const [session] = useState(() => new WildsSession(roomSession));
  useEffect(keepAwake, []);
  useEffect(enterFullScreenAtFirstTouch, []);
  useEffect(() => () => session.close(), []);

  const t = wildsTexts();
  const [content, journey, failure] = [session.content.value, session.journey.value, session.failure.value];
  const isInside = content && journey && !failure;
  const { ask, question } = useLeaveQuestion({ onLeave: onBack, detail: t.isKept, isActive: !!isInside });
  if (failure) return <Stopped {...{ failure, onRetry, onBack }} />;
  if (roomSession.isWaiting.value) {
    const [title, detail] = explain("busy");
    return <Waiting testId="busy" {...{ title, detail, onBack }} />;
  }
  if (!isInside) return <Waiting testId="connecting" title={t.arriving} onBack={onBack} />;
  return (
    <>
      <ValleyScreen {...{ session, content, journey, onBack }} isCovered={!!question} />
      {session.reconnecting.value && (
        <Waiting testId="reconnecting" title={texts.value.reconnecting} detail={t.isKept} onBack={ask} />
      )}
      {question}
    </>
  );
}

export default function WildsPage({ onBack }: PageProps) {
  const [tries, setTries] = useState(0);
  return <Visit key={tries} onBack={onBack} onRetry={() => setTries(tries + 1)} />;
}
