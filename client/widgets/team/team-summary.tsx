import "./team-summary.css";
import { useState } from "preact/hooks";
import { SPECIES } from "../../../shared/content/bestiary/species.ts";
import type { DuelFormatName } from "../../../shared/duel/formats.ts";
import { duelParty } from "../../../shared/duel/team.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { AffinityIcon } from "../battle/affinity.tsx";
import { useSavedTeam, type SavedTeam } from "./saved-team.ts";
import { TeamDialog } from "./team-builder.tsx";
import { membersOf } from "./team-draft.ts";
import { teamTexts } from "./texts.ts";

function Party({ profile, lineUp, state, format }: SavedTeam & { format: DuelFormatName }) {
  const t = teamTexts();
  const { length } = duelParty(lineUp.team, profile.look, format, false);
  return (
    <span class="team-party">
      <small class="row">
        {state === "failed" ? <span class="field-error">{t.failed}</span> : t.edit}
        <span data-testid="own-rating">
          {t.rating} <b>{profile.rating}</b>
        </span>
      </small>
      <span class="row">
        {membersOf(lineUp)
          .slice(0, length)
          .map(({ species }) => (
            <span key={species} class="row">
              <AffinityIcon affinity={SPECIES[species].affinity} />
              <span class="clipped">{inLanguage(SPECIES[species].names)}</span>
            </span>
          ))}
      </span>
    </span>
  );
}

/** The player's rating and those whom `format` takes, as one button that opens the builder. */
export function TeamSummary({ format = "singles" }: { format?: DuelFormatName }) {
  const { saved, failure, retry } = useSavedTeam();
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      <Button class="team-summary" testId="team-summary" onPress={failure ? retry : () => setEditing(true)}>
        {saved && <Party {...saved} format={format} />}
        {failure && <span class="quiet">{`${teamTexts().unloaded}. ${texts.value.retry}`}</span>}
        {!saved && !failure && <span class="spinner small" role="status" aria-label={teamTexts().title} />}
        {!failure && <Icon name="quill" />}
      </Button>
      {isEditing && <TeamDialog onClose={() => setEditing(false)} />}
    </>
  );
}
