import { useEffect } from "preact/hooks";
import type { WildsSession } from "./session.ts";
import { Speech } from "./speech.tsx";
import { wildsTexts } from "./texts.ts";

/** Longer than any id, and short enough for a message. */
const LONGEST_ID = 64;

/** What an author's link, `/wilds?try=ID&level=N`, asks for. */
export function trialAsked(): { encounter: string; level?: number } | undefined {
  const query = new URLSearchParams(location.search);
  const [encounter, level] = [query.get("try"), query.get("level")];
  if (encounter === null) return undefined;
  return {
    encounter: encounter.slice(0, LONGEST_ID),
    ...(level !== null && { level: /^\d{1,3}$/.test(level) ? Number(level) : 0 }),
  };
}

export const forgetTrial = (): void => history.replaceState(history.state, "", location.pathname);

/** Starts the link's trial whenever there is no battle, as after a restart. Returns what to show if that fails. */
export function useTrial(session: WildsSession) {
  const refusal = session.declined.value?.reason;
  const asked = trialAsked();
  const isDue = asked !== undefined && !session.battle.value && !session.reconnecting.value;
  useEffect(() => {
    if (!isDue) return;
    session.declined.value = undefined;
    session.link.send("trial", asked);
  }, [isDue]);

  if (!asked || !refusal) return undefined;
  const t = wildsTexts();
  const giveUp = () => {
    forgetTrial();
    session.declined.value = undefined;
  };
  return (
    <Speech
      title={t.trial.of(asked.encounter)}
      text={t.refusals[refusal]}
      action={t.toValley}
      onDone={giveUp}
    />
  );
}
