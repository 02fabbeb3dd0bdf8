import { TEAM_PRESETS, type TeamPresetName } from "../../../shared/duel/presets.ts";
import type { TeamCreature } from "../../../shared/duel/team.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { saveTeamDraft, type SavedTeam } from "./saved-team.ts";
import { teamTexts } from "./texts.ts";

const PRESET_NAMES = Object.keys(TEAM_PRESETS) as TeamPresetName[];

const keyOf = (creatures: TeamCreature[]): string =>
  creatures.map(({ species, nature, moves }) => [species, nature, ...moves].join()).join(" ");

/** A preset replaces the creatures, and leaves the hero as it is. The player's own are kept beside the presets. */
export function PresetButtons({ lineUp }: SavedTeam) {
  const t = teamTexts();
  const { team, spareCreatures: spare } = lineUp;
  const current = PRESET_NAMES.find((name) => keyOf(TEAM_PRESETS[name].creatures) === keyOf(team.creatures));
  function take(creatures: TeamCreature[]): void {
    saveTeamDraft({
      ...lineUp,
      team: { ...team, creatures },
      spareCreatures: current ? spare : team.creatures,
    });
  }
  return (
    <div class="tabs presets" role="group" aria-label={t.presetsLabel}>
      {PRESET_NAMES.map((name) => (
        <Button
          key={name}
          testId={`preset-${name}`}
          pressed={name === current}
          onPress={() => take(TEAM_PRESETS[name].creatures)}
        >
          {t.presets[name]}
        </Button>
      ))}
      <Button
        icon="undo"
        label={t.undo}
        testId="undo-preset"
        disabled={!spare || keyOf(spare) === keyOf(team.creatures)}
        onPress={() => spare && take(spare)}
      >
        {t.own}
      </Button>
    </div>
  );
}

export function SaveIndicator({ lineUp, state }: SavedTeam) {
  const t = teamTexts();
  return (
    <div class="save-state row" role="status" data-testid="team-state" data-state={state}>
      {state === "failed" ? (
        <Button class="danger" testId="team-retry" onPress={() => saveTeamDraft(lineUp)}>
          {t.retry}
        </Button>
      ) : (
        state && (
          <>
            {state === "saved" ? <Icon name="check" /> : <span class="spinner small" />}
            {t[state]}
          </>
        )
      )}
    </div>
  );
}
