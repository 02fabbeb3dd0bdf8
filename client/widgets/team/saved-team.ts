import { computed, effect, signal } from "@preact/signals";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { guestToken } from "../../net/guest.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import { failureOf, isTransient } from "../../net/api.ts";
import { ask, syncProfile } from "../../net/profile.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { LineUp } from "./line-up.ts";
import { toastProfileError } from "../../ui/profile-error.ts";

const RETRY_MS = 2000;

interface Draft {
  token: string;
  lineUp: LineUp;
  /** One that has failed is being tried again. */
  state: "saving" | "saved" | "failed";
}

/** The latest edit. Until it is saved it outlives the builder, and the page. */
const latest = signal((loadStored("unsavedTeam") as Draft | null) ?? undefined);
effect(() => saveStored("unsavedTeam", latest.value?.state === "saved" ? null : (latest.value ?? null)));

export const saveState = computed(() => latest.value?.state);
export const isTeamUnsaved = computed(() => (saveState.value ?? "saved") !== "saved");

let isSending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Taps that come while a request is out go together in the next. */
async function send(): Promise<void> {
  clearTimeout(retry);
  const draft = latest.peek();
  if (isSending || !draft || draft.state === "saved") return;
  if (draft.token !== guestToken()) return forgetTeamEdits();
  isSending = true;
  const outcome = await ask("/change", { changes: draft.lineUp }).then(
    (): Draft => ({ ...draft, state: "saved" }),
    (error: unknown): Draft | undefined => {
      const failure = failureOf(error);
      if (isTransient(failure) || failure === "storage-down") return { ...draft, state: "failed" };
      toastProfileError(error);
      return undefined;
    },
  );
  isSending = false;
  if (latest.peek() !== draft) return send();
  latest.value = outcome;
  retry = setTimeout(() => void send(), RETRY_MS);
}
void send();

export function saveLineUp(lineUp: LineUp): void {
  latest.value = { token: guestToken(), lineUp, state: "saving" };
  void send();
}

/** For when another profile takes this one's place: an edit that is still unsaved is not meant for it. */
export function forgetTeamEdits(): void {
  latest.value = undefined;
}

export interface SavedTeam {
  profile: Profile;
  lineUp: LineUp;
  /** Undefined until something is changed. */
  state: Draft["state"] | undefined;
}

/** The player's team with their latest edits, the same in every component that shows it. */
export function useSavedTeam() {
  const { value, failure, retry } = useLoaded(async () => {
    const before = latest.peek();
    // What was saved before this read is in its answer, unless something newer has replaced it.
    return { profile: await syncProfile(), outdated: before?.state === "saved" ? before : undefined };
  });
  const edit = latest.value;
  const draft = edit?.token === guestToken() && edit !== value?.outdated ? edit : undefined;

  const saved: SavedTeam | undefined = value && {
    profile: value.profile,
    lineUp: draft?.lineUp ?? {
      team: value.profile.team,
      heroClass: value.profile.look.heroClass,
      spareCreatures: value.profile.spareCreatures,
    },
    state: draft?.state,
  };
  return { saved, failure, retry };
}
