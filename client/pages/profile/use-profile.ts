import { useEffect, useRef, useState } from "preact/hooks";
import type { HeroLook } from "../../../shared/content/looks.ts";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { profileRequest, syncProfile } from "../../net/profile-api.ts";
import { onStoredByOtherTab } from "../../platform/storage.ts";
import { toastProfileError } from "../../ui/profile-error.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

export interface ProfileTabProps {
  profile: Profile;
  /** Takes the profile that the server has just returned. */
  onProfile: (profile: Profile) => void;
  /** Applied optimistically, and reverted if the server refuses it. */
  onLook: (changes: Partial<HeroLook>) => void;
}

/** The player's profile, read again whenever another tab may have changed it. */
export function useProfile() {
  const { value: first, failure, retry } = useLoaded(syncProfile);
  const [latest, onProfile] = useState<Profile>();
  const [pendingLook, setPendingLook] = useState<Partial<HeroLook>>({});
  const requestsInFlight = useRef(0);

  useEffect(() => {
    const refresh = () =>
      document.hidden || void profileRequest<Profile>("").then(onProfile, () => undefined);
    const stop = onStoredByOtherTab(refresh);
    addEventListener("focus", refresh);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      stop();
      removeEventListener("focus", refresh);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  function onLook(changes: Partial<HeroLook>): void {
    setPendingLook((before) => ({ ...before, ...changes }));
    requestsInFlight.current++;
    void profileRequest<Profile>("/change", { changes })
      .then(onProfile, toastProfileError)
      .finally(() => --requestsInFlight.current === 0 && setPendingLook({}));
  }

  const saved = latest ?? first;
  const profile = saved && { ...saved, look: { ...saved.look, ...pendingLook } };
  return { profile, failure, retry, onProfile, onLook };
}
