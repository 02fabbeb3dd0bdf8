import { useEffect } from "preact/hooks";
import { currentHistoryEntry, replaceHistoryEntry } from "../../platform/history.ts";
import { toast } from "../../ui/toast.tsx";
import type { WildsSession } from "./session.ts";
import { Speech } from "./speech.tsx";
import { wildsTexts } from "./texts.ts";

/** Longer than any id, and short enough for a message. */
const LONGEST_ID = 64;

const bare = (typed: string): string => typed.slice(0, LONGEST_ID).replace(/^[\s"“«]+|[^\p{L}\d-]+$/gu, "");

/** What an author's link, `/wilds?try=ID&level=N`, asks for. A chat may have added punctuation to it. */
export function trialAsked(): { encounter: string; level?: number } | undefined {
  const query = new URLSearchParams(location.search);
  const [encounter, level] = [query.get("try"), query.get("level")];
  if (encounter === null) return undefined;
  return {
    encounter: bare(encounter).toLowerCase(),
    ...(level !== null && { level: /^\d{1,3}$/.test(bare(level)) ? Number(bare(level)) : 0 }),
  };
}

export const forgetTrial = (): void => replaceHistoryEntry(currentHistoryEntry(), location.pathname);

/** Starts the link's trial whenever there is no battle, as after a restart. Returns what to show if that fails. */
export function useTrial(session: WildsSession) {
  const refusal = session.declined.value?.reason;
  const asked = trialAsked();
  const isDue = asked !== undefined && !session.battle.value && !session.reconnecting.value;
  useEffect(() => {
    if (!isDue) return;
    session.declined.value = undefined;
    session.roomSession.send("trial", asked);
  }, [isDue]);
  const mustWait = asked !== undefined && session.battle.value?.target !== undefined;
  useEffect(() => (mustWait ? toast(wildsTexts().trial.waits) : undefined), [mustWait]);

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
