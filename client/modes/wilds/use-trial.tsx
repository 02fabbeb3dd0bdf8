import { useEffect } from "preact/hooks";
import { currentHistoryEntry, replaceHistoryEntry } from "../../platform/history.ts";
import { toast } from "../../ui/toast.tsx";
import { DialoguePanel } from "./dialogue.tsx";
import type { WildsSession } from "./session.ts";
import { wildsTexts } from "./texts.ts";

/** Longer than any id, and short enough for a message. */
const LONGEST_ID = 64;

const stripPunctuation = (typed: string): string =>
  typed.slice(0, LONGEST_ID).replace(/^[\s"“«]+|[^\p{L}\d-]+$/gu, "");

/** What an author's link, `/wilds?try=ID&level=N`, asks for. A chat may have added punctuation to it. */
export function trialInAddress(): { encounter: string; level?: number } | undefined {
  const query = new URLSearchParams(location.search);
  const [encounter, level] = [query.get("try"), query.get("level")];
  if (encounter === null) return undefined;
  return {
    encounter: stripPunctuation(encounter).toLowerCase(),
    ...(level !== null && {
      level: /^\d{1,3}$/.test(stripPunctuation(level)) ? Number(stripPunctuation(level)) : 0,
    }),
  };
}

export const removeTrialFromAddress = (): void =>
  replaceHistoryEntry(currentHistoryEntry(), location.pathname);

/** Starts the link's trial whenever there is no battle, as after a restart. Returns what to show if that fails. */
export function useTrial(session: WildsSession) {
  const refusal = session.declined.value?.reason;
  const asked = trialInAddress();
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
    removeTrialFromAddress();
    session.declined.value = undefined;
  };
  return (
    <DialoguePanel
      title={t.trial.of(asked.encounter)}
      text={t.refusals[refusal]}
      action={t.toValley}
      onDone={giveUp}
    />
  );
}
