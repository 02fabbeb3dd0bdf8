import "./tournament.css";
import { leagueTable } from "../../../../shared/party/tournament/ranking.ts";
import {
  playersOf,
  type Tournament,
  type TournamentMatch,
} from "../../../../shared/party/tournament/state.ts";
import type { PartyView } from "../../../../shared/party/view.ts";
import { Button } from "../../../ui/button.tsx";
import { Standing } from "../duel-cards.tsx";
import { MemberName } from "../members.tsx";
import { partyTexts } from "../texts.ts";

export interface BracketProps {
  view: PartyView;
  tournament: Tournament;
  me?: number;
  /** With a match's place in the tournament. The TV has none. */
  onOpen?: (index: number) => void;
}

export function MatchBox({ view, tournament, me, onOpen, match }: BracketProps & { match: TournamentMatch }) {
  const t = partyTexts().tournament;
  const { result, room, calledAt, round } = match;
  const duel = view.duels.find(({ key }) => key === room?.key);
  const isLive = !result && (room !== undefined || calledAt !== undefined);
  const sides = playersOf(tournament, match).map((id, side) => {
    const outcome = result && (result.winner === side ? "won" : "lost");
    return (
      <span key={side} class={`match-side ${outcome ?? ""} ${id === me ? "own" : ""}`}>
        {id === null ? <i>{round === 0 && t.bye}</i> : <MemberName view={view} id={id} />}
        {id !== null && !result && <Standing duel={duel} id={id} />}
        {outcome === "lost" && result?.by === "no-show" && <small>{t.decidedBy["no-show"]}</small>}
      </span>
    );
  });
  const look = `match ${isLive ? "live" : ""}`;
  return onOpen ? (
    <Button class={look} testId="match" onPress={() => onOpen(tournament.matches.indexOf(match))}>
      {sides}
    </Button>
  ) : (
    <div class={look} data-testid="match">
      {sides}
    </div>
  );
}

function Knockout(props: BracketProps) {
  const { matches } = props.tournament;
  const rounds = Array.from({ length: (matches.at(-1)?.round ?? 0) + 1 }, (_, round) => round);
  return (
    <div class="bracket" style={{ "--rounds": rounds.length }} data-testid="bracket">
      {rounds.map((round) => (
        <section key={round}>
          <h3>{partyTexts().tournament.rounds[rounds.length - 1 - round]}</h3>
          {matches.map(
            (match, index) =>
              match.round === round && (
                <div key={index} class="bracket-slot">
                  <MatchBox {...props} match={match} />
                </div>
              ),
          )}
        </section>
      ))}
    </div>
  );
}

function League({ view, tournament, me }: BracketProps) {
  const t = partyTexts().tournament;
  return (
    <table class="party-table league" data-testid="bracket">
      <thead>
        <tr>
          <td />
          <th>{t.wins}</th>
          <th>{t.losses}</th>
        </tr>
      </thead>
      <tbody>
        {leagueTable(tournament).map(({ place, wins, losses }) => {
          const id = tournament.entrants[place] ?? 0;
          return (
            <tr key={place} class={id === me ? "own" : ""}>
              <th>
                <MemberName view={view} id={id} />
              </th>
              <td>{wins}</td>
              <td>{losses}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A knockout's tree, or a league's table. */
export const Bracket = (props: BracketProps) =>
  props.tournament.format === "knockout" ? <Knockout {...props} /> : <League {...props} />;
