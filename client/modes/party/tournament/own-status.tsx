import { useEffect } from "preact/hooks";
import { isBotEntrant, PARTY_TIMING } from "../../../../shared/party/options.ts";
import { placeForLatecomer } from "../../../../shared/party/tournament/places.ts";
import {
  loserOf,
  playersOf,
  type Tournament,
  type TournamentMatch,
} from "../../../../shared/party/tournament/state.ts";
import type { MemberView } from "../../../../shared/party/view.ts";
import { sound } from "../../../audio/sound.ts";
import { vibrateIfEnabled } from "../../../platform/haptics.ts";
import { bidiIsolate } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { useSampledValue } from "../../../ui/use-sampled-value.ts";
import { isReady, memberIn, nameIn, type PartyProps } from "../members.tsx";
import { partyTexts } from "../texts.ts";

interface Props extends PartyProps {
  tournament: Tournament;
  me: MemberView;
}

function YouAreNext({ party, view, tournament, me, match }: Props & { match: TournamentMatch }) {
  const { tournament: t, playAgain } = partyTexts();
  const opponent = playersOf(tournament, match).find((id) => id !== me.id) ?? 0;
  const name = bidiIsolate(nameIn(view, opponent));
  const seconds = useSampledValue(() => party.secondsUntil((match.calledAt ?? 0) + PARTY_TIMING.noShowMs));
  const isThere = isBotEntrant(opponent) || isReady(memberIn(view, opponent)) || match.room;
  useEffect(() => {
    sound.cue("ping");
    vibrateIfEnabled([120, 80, 120]);
  }, []);
  return (
    <div class="panel you-are-next" role="alert" data-testid="you-are-next">
      <h2>{t.youAreNext}</h2>
      <p>{me.sitsOut ? t.comeBack(seconds) : isThere ? t.against(name) : t.waitsFor(name, seconds)}</p>
      {me.sitsOut && (
        <Button look="gold" onPress={() => party.send("sitOut", { out: false })}>
          {playAgain}
        </Button>
      )}
    </div>
  );
}

/** Where a member stands in a tournament that is under way. */
export function OwnStatus(props: Props) {
  const t = partyTexts().tournament;
  const { party, tournament, me } = props;
  const place = tournament.entrants.indexOf(me.id);
  const own = tournament.matches.filter(({ sides }) => sides.includes(place));
  const called = own.find(({ calledAt, room, result }) => !result && (calledAt !== undefined || room));
  if (called) return <YouAreNext {...props} match={called} />;
  if (place < 0 && placeForLatecomer(tournament) !== undefined)
    return (
      <Button look="gold" testId="enter" onPress={() => party.send("enter")}>
        {t.enter}
      </Button>
    );
  const isOut = tournament.format === "knockout" && own.some((match) => loserOf(match) === place);
  const status = place < 0 ? t.notIn : isOut ? t.out : own.every(({ result }) => result) ? t.done : t.waiting;
  return (
    <p role="status" data-testid="own-status">
      {status}
    </p>
  );
}
