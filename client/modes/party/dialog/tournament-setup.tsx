import { useState } from "preact/hooks";
import { TOURNAMENT_SIZE, type TournamentOptions } from "../../../../shared/party/options.ts";
import { isTournamentOver } from "../../../../shared/party/tournament/state.ts";
import { duelTerms } from "../../../platform/language/duels.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ChoiceField, Toggle } from "../../../ui/fields.tsx";
import { isReady, type PartyProps } from "../members.tsx";
import { partyTexts } from "../texts.ts";

interface Props extends PartyProps {
  /** What starting would cut short. */
  warning: string | undefined;
  onStart: () => void;
  onClose: () => void;
}

export function TournamentSetup({ party, view, warning, onStart, onClose }: Props) {
  const t = partyTexts().tournament;
  const [options, setOptions] = useState(view.settings.tournamentOptions);
  const change = (changes: Partial<TournamentOptions>) => setOptions({ ...options, ...changes });
  const { fewest, most } = TOURNAMENT_SIZE;
  const entrants = view.members.filter(isReady).length;
  const areTooFew = entrants < (options.bots ? 1 : fewest);
  const notes = [
    t.entrants(Math.min(entrants, most)),
    areTooFew && t.tooFew(fewest),
    entrants > most && t.tooMany(most),
    view.tournament && !isTournamentOver(view.tournament) ? t.replaces : warning,
  ];
  const start = (
    <Button
      look="gold"
      testId="start-tournament"
      disabled={areTooFew}
      onPress={() => party.send("tournament", options) && onStart()}
    >
      {t.start}
    </Button>
  );
  return (
    <Dialog title={t.create} action={start} onClose={onClose}>
      <div class="columns">
        <ChoiceField
          label={t.format}
          names={t.formats}
          value={options.format}
          onChange={(format) => change({ format })}
        />
        <Toggle
          label={duelTerms().randomTeams}
          value={options.teams === "random"}
          onChange={(is) => change({ teams: is ? "random" : "own" })}
        />
        <ChoiceField
          label={t.tempo}
          names={t.tempos}
          value={options.tempo}
          onChange={(tempo) => change({ tempo })}
        />
        <Toggle label={t.bots} value={options.bots} onChange={(bots) => change({ bots })} />
      </div>
      <p class="quiet" role="status">
        {notes.filter(Boolean).join(" · ")}
      </p>
    </Dialog>
  );
}
