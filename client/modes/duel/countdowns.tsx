import { useEffect } from "preact/hooks";
import { DUEL_TIMING } from "../../../shared/duel/formats.ts";
import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import { vibrateIfEnabled } from "../../platform/haptics.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";

const LOW_SECONDS = 10;
const LAST_SECONDS = 5;

interface CountdownProps {
  session: DuelSession;
  /** It is this player who is being waited for. */
  isMine: boolean;
}

/**
 * A deadline includes the last turn's playback, so the countdown stays at its maximum until that is over. It stays
 * there through the final turn too, which has no deadline after it, or it would reveal the ending.
 */
function useSecondsLeft(session: DuelSession): number | undefined {
  const duel = session.view.value?.duel;
  const choiceMs = duel && !session.isOver.value ? duelPolicyOf(duel).choiceMs : undefined;
  return useSampledValue(
    () => choiceMs && Math.min(choiceMs / 1000, session.secondsUntil(duel?.deadline ?? Infinity)),
  );
}

/** The number alone. Nothing is shown without a time limit. */
export function SecondsLeft({ session, isMine, testId }: CountdownProps & { testId: string }) {
  const seconds = useSecondsLeft(session);
  if (seconds === undefined) return null;
  return (
    <b
      class={`countdown ${!isMine ? "" : seconds <= LOW_SECONDS ? "low" : "mine"}`}
      role="timer"
      aria-label={duelTexts().secondsLeft(seconds)}
      data-testid={testId}
    >
      {seconds}
    </b>
  );
}

/** The number, with its sound and vibration. */
export function TurnCountdown({ session, isMine }: CountdownProps) {
  const seconds = useSecondsLeft(session) ?? Infinity;
  useEffect(() => {
    if (!isMine || seconds > LAST_SECONDS || seconds === 0) return;
    playBattleCue("countdown");
    vibrateIfEnabled(20);
  }, [seconds]);
  return (
    <>
      <SecondsLeft {...{ session, isMine }} testId="countdown" />
      {/* A screen reader is told once a turn at most. */}
      <span class="spoken" role="status">
        {isMine && seconds <= LOW_SECONDS && duelTexts().hurry(LOW_SECONDS)}
      </span>
    </>
  );
}

export function AbsenceCountdown({
  session,
  name,
  since,
}: {
  session: DuelSession;
  name: string;
  since: number;
}) {
  const read = () => session.secondsUntil(since + DUEL_TIMING.awayMs);
  const away = (seconds: number) => duelTexts().away(bidiIsolate(name), seconds);
  return (
    <p class="pill warning" data-testid="away">
      <span aria-hidden="true">{away(useSampledValue(read))}</span>
      <span class="spoken">{away(DUEL_TIMING.awayMs / 1000)}</span>
    </p>
  );
}
