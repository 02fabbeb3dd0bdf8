import type { Profile } from "../../shared/protocol/profile.ts";
import { isRevocation } from "../../shared/protocol/refusals.ts";
import { guestName } from "../app/guest.ts";
import { sound } from "../app/sound.ts";
import { explain } from "../i18n/failures.ts";
import { formatNumber, isolated } from "../i18n/index.ts";
import { failureOf, type Failure } from "../net/api.ts";
import { toast } from "../ui/toast.tsx";
import { profileTexts } from "./texts.ts";

export function reasonFor(failure: Failure): string {
  const refusals: Partial<Record<Failure, string>> = profileTexts().refusals;
  return refusals[failure] ?? explain(failure)[0] ?? "";
}

/** A lost profile has a screen of its own. */
export function complain(error: unknown): void {
  const failure = failureOf(error);
  if (isRevocation(failure)) return;
  toast(reasonFor(failure));
  sound.cue("refused");
}

export const summaryOf = ({ level, gold }: Profile): string =>
  profileTexts().summary(isolated(guestName.value), level, formatNumber(gold));
