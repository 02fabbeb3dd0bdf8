import { useEffect } from "preact/hooks";
import { DUEL_TIMING } from "../../shared/duel/formats.ts";
import { battleCue } from "../battle/battle-canvas.tsx";
import { isolated } from "../i18n/index.ts";
import { buzz } from "../settings/haptics.ts";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";
import { useReading } from "./use-reading.ts";

const LOW_SECONDS = 10;
const LAST_SECONDS = 5;

interface CountdownProps {
  session: DuelSession;
  deadline: number;
  /** It is this player who is being waited for. */
  isMine: boolean;
}

/** A deadline includes the last turn's playback, so the figure holds at the top until that has passed. */
export function Countdown({ session, deadline, isMine }: CountdownProps) {
  const t = duelTexts();
  const seconds = useReading(() => Math.min(DUEL_TIMING.choiceMs / 1000, session.secondsUntil(deadline)));
  const isLow = isMine && seconds <= LOW_SECONDS;
  useEffect(() => {
    if (!isMine || seconds > LAST_SECONDS || seconds === 0) return;
    battleCue("countdown");
    buzz(20);
  }, [seconds]);
  return (
    <>
      <b
        class={`countdown ${isLow ? "low" : isMine ? "mine" : ""}`}
        role="timer"
        aria-label={t.secondsLeft(seconds)}
        data-testid="countdown"
      >
        {seconds}
      </b>
      {/* A screen reader is told once a turn at most. */}
      <span class="spoken" role="status">
        {isLow && t.hurry(LOW_SECONDS)}
      </span>
    </>
  );
}

export function Absence({ session, name, since }: { session: DuelSession; name: string; since: number }) {
  const read = () => session.secondsUntil(since + DUEL_TIMING.awayMs);
  const away = (seconds: number) => duelTexts().away(isolated(name), seconds);
  return (
    <p class="pill warning" data-testid="away">
      <span aria-hidden="true">{away(useReading(read))}</span>
      <span class="spoken">{away(DUEL_TIMING.awayMs / 1000)}</span>
    </p>
  );
}
