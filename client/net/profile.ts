import type { Profile } from "../../shared/protocol/profile.ts";
import { isRevocation } from "../../shared/protocol/refusals.ts";
import { guestName, isNameUnsaved, storeName, loadGuestToken, becomeNewGuest } from "./guest.ts";
import { setRecoveryKeyOffer } from "../platform/recovery-key-offer.ts";
import { showProblem } from "../platform/navigation.ts";
import { failureOf, apiPost } from "./api.ts";

export const PROFILE_TIMEOUT_MS = 12_000;

let line: Promise<unknown> = Promise.resolve();

/** One request at a time, so that the last tap is the one that stays. A lost profile ends any screen. */
export function ask<Answer>(route: string, fields: object = {}): Promise<Answer> {
  const asker = loadGuestToken();
  const answer = Promise.all([asker, line]).then(([token]) =>
    apiPost<Answer>(
      location.origin,
      `/profile${route}`,
      { token, name: guestName.peek(), ...fields },
      PROFILE_TIMEOUT_MS,
    ),
  );
  line = answer.catch(async (error: unknown) => {
    const failure = failureOf(error);
    if (!isRevocation(failure)) return;
    becomeNewGuest(await asker);
    showProblem(failure);
  });
  return answer;
}

/** A banned hero keeps its name, and its screen must still open: its data is downloaded and deleted from there. */
const saveName = (name: string): Promise<Profile> =>
  ask<Profile>("/change", { changes: { name } }).catch((error: unknown) => {
    if (failureOf(error) !== "banned") throw error;
    return ask<Profile>("");
  });

/** Also brings the two copies of the name together: one that was typed here wins. */
export async function syncProfile(): Promise<Profile> {
  await loadGuestToken();
  const name = guestName.peek();
  const profile = await (isNameUnsaved() ? saveName(name) : ask<Profile>(""));
  if (guestName.peek() === name) storeName(profile.name, "saved");
  setRecoveryKeyOffer(profile.hasRecoveryKey ? "closed" : profile.level > 1 || profile.xp > 0 ? "due" : null);
  return profile;
}

/** If it cannot be saved now, it goes with the next request for a seat. */
export function rename(name: string): void {
  storeName(name, "unsaved");
  void syncProfile().catch(() => undefined);
}
