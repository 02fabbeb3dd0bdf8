import { computed, effect, signal } from "@preact/signals";
import type { Profile } from "../../../shared/protocol/profile.ts";
import { failureOf, isTransient } from "../../net/api.ts";
import { guestToken } from "../../net/guest.ts";
import { profileRequest, syncProfile } from "../../net/profile-api.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import { toastProfileError } from "../../ui/profile-error.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { TeamDraft } from "./team-draft.ts";

const RETRY_MS = 2000;

interface PendingEdit {
  token: string;
  lineUp: TeamDraft;
  /** One that has failed is being tried again. */
  state: "saving" | "saved" | "failed";
}

/** The latest edit. Until it is saved it outlives the builder, and the page. */
const latestEdit = signal((loadStored("unsavedTeam") as PendingEdit | null) ?? undefined);
effect(() =>
  saveStored("unsavedTeam", latestEdit.value?.state === "saved" ? null : (latestEdit.value ?? null)),
);

export const teamSaveState = computed(() => latestEdit.value?.state);
export const isTeamUnsaved = computed(() => (teamSaveState.value ?? "saved") !== "saved");

let isSending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Taps that come while a request is out go together in the next. */
async function sendLatestEdit(): Promise<void> {
  clearTimeout(retry);
  const draft = latestEdit.peek();
  if (isSending || !draft || draft.state === "saved") return;
  if (draft.token !== guestToken()) {
    forgetTeamEdits();
    return;
  }
  isSending = true;
  const outcome = await profileRequest("/change", { changes: draft.lineUp }).then(
    (): PendingEdit => ({ ...draft, state: "saved" }),
    (error: unknown): PendingEdit | undefined => {
      const failure = failureOf(error);
      if (isTransient(failure) || failure === "storage-down") return { ...draft, state: "failed" };
      toastProfileError(error);
      return undefined;
    },
  );
  isSending = false;
  if (latestEdit.peek() !== draft) return sendLatestEdit();
  latestEdit.value = outcome;
  retry = setTimeout(() => void sendLatestEdit(), RETRY_MS);
}
void sendLatestEdit();

export function saveTeamDraft(lineUp: TeamDraft): void {
  latestEdit.value = { token: guestToken(), lineUp, state: "saving" };
  void sendLatestEdit();
}

/** For when another profile takes this one's place: an edit that is still unsaved is not meant for it. */
export function forgetTeamEdits(): void {
  latestEdit.value = undefined;
}

export interface SavedTeam {
  profile: Profile;
  lineUp: TeamDraft;
  /** Undefined until something is changed. */
  state: PendingEdit["state"] | undefined;
}

/** The player's team with their latest edits, the same in every component that shows it. */
export function useSavedTeam() {
  const { value, failure, retry } = useLoaded(async () => {
    const before = latestEdit.peek();
    // What was saved before this read is in its answer, unless something newer has replaced it.
    return { profile: await syncProfile(), outdated: before?.state === "saved" ? before : undefined };
  });
  const edit = latestEdit.value;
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
