import { isTeamUnsaved, teamSaveState } from "./saved-team.ts";
import { teamTexts } from "./texts.ts";

/** Beside whatever starts a duel, which waits meanwhile: it would be fought with the old team. */
export function TeamSaveNotice() {
  const t = teamTexts();
  if (!isTeamUnsaved.value) return null;
  const hasFailed = teamSaveState.value === "failed";
  return (
    <p class={`row ${hasFailed ? "field-error" : "quiet"}`} role="status" data-testid="team-unsaved">
      <span class="spinner small" />
      {hasFailed ? t.retrying : t.savingTeam}
    </p>
  );
}
