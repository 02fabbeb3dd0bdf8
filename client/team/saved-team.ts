import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Profile } from "../../shared/protocol/profile.ts";
import { guestToken } from "../app/guest.ts";
import { ask, syncProfile } from "../profile/profile.ts";
import { complain } from "../profile/wording.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import type { LineUp } from "./line-up.ts";

interface Draft {
  token: string;
  lineUp: LineUp;
  state: "saving" | "saved" | "failed";
}

/** The latest edit. It outlives the builder, so that closing it loses nothing that is still unsaved. */
const latest = signal<Draft>();
let isSending = false;

/** Taps that come while a request is out go together in the next. */
async function send(): Promise<void> {
  const draft = latest.peek();
  if (isSending || draft?.state !== "saving" || draft.token !== guestToken()) return;
  isSending = true;
  const state = await ask("/change", { changes: draft.lineUp }).then(
    () => "saved" as const,
    (error: unknown) => {
      complain(error);
      return "failed" as const;
    },
  );
  isSending = false;
  if (latest.peek() === draft) latest.value = { ...draft, state };
  else await send();
}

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
  useEffect(() => {
    if (draft?.state === "failed") saveLineUp(draft.lineUp);
  }, []);

  const saved: SavedTeam | undefined = value && {
    profile: value.profile,
    lineUp: draft?.lineUp ?? { team: value.profile.team, heroClass: value.profile.look.heroClass },
    state: draft?.state,
  };
  return { saved, failure, retry };
}
