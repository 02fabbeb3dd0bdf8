import { isTokenRevocation } from "../../shared/protocol/refusals.ts";
import { sound } from "../audio/sound.ts";
import { failureOf } from "../net/api.ts";
import { profileRefusalText } from "../platform/language/profile-refusal-texts.ts";
import { toast } from "./toast.tsx";

/** A lost profile has a screen of its own, and needs no toast. */
export function toastProfileError(error: unknown): void {
  const failure = failureOf(error);
  if (isTokenRevocation(failure)) return;
  toast(profileRefusalText(failure));
  sound.cue("refused");
}
