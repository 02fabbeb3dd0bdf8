import type { Profile } from "../../shared/protocol/profile.ts";
import { isTokenRevocation } from "../../shared/protocol/refusals.ts";
import { showProblem } from "../platform/navigation.ts";
import { setRecoveryKeyOffer } from "../platform/recovery-key-offer.ts";
import { apiPost, failureOf } from "./api.ts";
import { becomeNewGuest, guestName, isNameUnsaved, loadGuestToken, storeName } from "./guest.ts";

export const PROFILE_TIMEOUT_MS = 12_000;

let requestQueue: Promise<unknown> = Promise.resolve();

/** One request at a time, so that the last tap is the one that stays. A lost profile ends any screen. */
export function profileRequest<Answer>(route: string, fields: object = {}): Promise<Answer> {
  const asker = loadGuestToken();
  const answer = Promise.all([asker, requestQueue]).then(([token]) =>
    apiPost<Answer>(
      location.origin,
      `/profile${route}`,
      { token, name: guestName.peek(), ...fields },
      PROFILE_TIMEOUT_MS,
    ),
  );
  requestQueue = answer.catch(async (error: unknown) => {
    const failure = failureOf(error);
    if (!isTokenRevocation(failure)) return;
    becomeNewGuest(await asker);
    showProblem(failure);
  });
  return answer;
}

/** A banned hero keeps its name, and its screen must still open: its data is downloaded and deleted from there. */
const saveName = (name: string): Promise<Profile> =>
  profileRequest<Profile>("/change", { changes: { name } }).catch((error: unknown) => {
    if (failureOf(error) !== "banned") throw error;
    return profileRequest<Profile>("");
  });

/** Also syncs the local and the saved name: one that was typed here wins. */
export async function syncProfile(): Promise<Profile> {
  await loadGuestToken();
  const name = guestName.peek();
  const profile = await (isNameUnsaved() ? saveName(name) : profileRequest<Profile>(""));
  if (guestName.peek() === name) storeName(profile.name, "saved");
  setRecoveryKeyOffer(profile.hasRecoveryKey ? "closed" : profile.level > 1 || profile.xp > 0 ? "due" : null);
  return profile;
}

/** If it cannot be saved now, it goes with the next request for a seat. */
export function renameHero(name: string): void {
  storeName(name, "unsaved");
  void syncProfile().catch(() => undefined);
}
