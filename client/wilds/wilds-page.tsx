import "./wilds.css";
import { useEffect, useState } from "preact/hooks";
import { fillScreenAtFirstTouch, keepAwake } from "../app/device.ts";
import type { PageProps } from "../app/pages.ts";
import { texts } from "../i18n/index.ts";
import { useLeaveQuestion } from "../room/leave-question.tsx";
import { Stopped, Waiting } from "./interruptions.tsx";
import { WildsSession } from "./session.ts";
import { wildsTexts } from "./texts.ts";
import { ValleyScreen } from "./valley-screen.tsx";

function Visit({ onBack, onRetry }: PageProps & { onRetry: () => void }) {
  const [session] = useState(() => new WildsSession());
  useEffect(keepAwake, []);
  useEffect(fillScreenAtFirstTouch, []);
  useEffect(() => {
    const check = () => document.hidden || session.link.wake();
    document.addEventListener("visibilitychange", check);
    return () => {
      document.removeEventListener("visibilitychange", check);
      session.close();
    };
  }, []);

  const t = wildsTexts();
  const [content, journey, failure] = [session.content.value, session.journey.value, session.failure.value];
  const isInside = content && journey && !failure;
  const { ask, question } = useLeaveQuestion({ onLeave: onBack, detail: t.isKept, isActive: !!isInside });
  if (failure) return <Stopped {...{ failure, onRetry, onBack }} />;
  if (session.isWaiting.value) {
    const [title = "", detail] = texts.value.failures.busy;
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
