import { SIDES } from "../../../../shared/battle/fighter.ts";
import { isPlaceOpen } from "../../../../shared/party/tournament/places.ts";
import { playersOf, type Tournament } from "../../../../shared/party/tournament/state.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ConfirmedButton } from "../dialog/confirmed-button.tsx";
import { attends, MemberName, nameIn, type PartyProps } from "../members.tsx";
import { partyTexts } from "../texts.ts";
import { MatchBox } from "./bracket.tsx";

interface Props extends PartyProps {
  tournament: Tournament;
  index: number;
  onClose: () => void;
}

/** How a match was decided, and for the host the ways to change it. */
export function MatchDialog({ party, view, tournament, index, onClose }: Props) {
  const t = partyTexts().tournament;
  const match = tournament.matches[index];
  if (!match) return null;
  const { result, room, sides, replays } = match;
  const players = playersOf(tournament, match);
  const spare = view.members.filter((member) => attends(member) && !tournament.entrants.includes(member.id));
  const notes = [result && t.decidedBy[result.by], replays > 0 && t.replayed].filter(Boolean);
  const canCorrect = party.isHost.value && !players.includes(null);

  function hostTools(side: 0 | 1) {
    const [place, id] = [sides[side], players[side] ?? null];
    const name = id === null ? t.bye : bidiIsolate(nameIn(view, id));
    const canReplace = place !== null && spare.length > 0 && isPlaceOpen(tournament, place);
    return (
      <div key={side} class="stack">
        {canCorrect && result?.winner !== side && (
          <ConfirmedButton
            testId="correct"
            onPress={() => party.send("correct", { match: index, winner: side }) && onClose()}
          >
            {t.giveTo(name)}
          </ConfirmedButton>
        )}
        {canReplace && <p class="quiet">{t.substitute(name)}</p>}
        {canReplace &&
          spare.map(({ id: seat }) => (
            <ConfirmedButton
              key={seat}
              testId="substitute"
              onPress={() => party.send("substitute", { place, seat }) && onClose()}
            >
              <MemberName view={view} id={seat} />
            </ConfirmedButton>
          ))}
      </div>
    );
  }

  const watch = room && party.me.value && (
    <Button look="gold" icon="eye" onPress={() => party.send("watch", { duel: room.key })}>
      {texts.value.watch}
    </Button>
  );
  return (
    <Dialog title={t.match} action={watch} onClose={onClose}>
      <div class="stack">
        <MatchBox {...{ view, tournament, match }} />
        {notes.length > 0 && <p class="quiet">{notes.join(" · ")}</p>}
        {party.isHost.value && <div class="columns">{SIDES.map(hostTools)}</div>}
        {canCorrect && <p class="quiet">{t.correctionHelp}</p>}
      </div>
    </Dialog>
  );
}
