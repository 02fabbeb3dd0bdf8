import "./tv-party.css";
import { useState } from "preact/hooks";
import { podiumOf } from "../../../shared/party/tournament/ranking.ts";
import { isTournamentOver, type Tournament } from "../../../shared/party/tournament/state.ts";
import type { PartyView } from "../../../shared/party/view.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { RaidVote } from "../../modes/party/bench.tsx";
import { DuelCards } from "../../modes/party/duel-cards.tsx";
import { attends, MemberName } from "../../modes/party/members.tsx";
import { TonightsPoints } from "../../modes/party/standings.tsx";
import { partyTexts } from "../../modes/party/texts.ts";
import { Bracket, MatchBox } from "../../modes/party/tournament/bracket.tsx";
import { Podium } from "../../modes/party/tournament/podium.tsx";
import { ActivityVote } from "../../modes/party/vote.tsx";
import { PartySession } from "../../net/party-session.ts";
import type { RoomMembership, RoomSession } from "../../net/room-session.ts";
import { useSceneCover } from "../../platform/scene-cover.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SmallInvitation } from "./invitation.tsx";
import { anonymisePartyView } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";

/** As many as fit beside a bracket, and in a strip under a raid. */
const LISTED = { aside: 16, inStrip: 4 };

function partyOnTv(roomSession: RoomSession) {
  const party = PartySession.of(roomSession);
  const view = party.view.value;
  return { party, view: view && anonymisePartyView(view) };
}

function TvTournament({ view, tournament }: { view: PartyView; tournament: Tournament }) {
  const podium = podiumOf(tournament);
  if (podium.length > 0) return <Podium view={view} steps={podium} />;
  const { format, matches } = tournament;
  if (format === "knockout") return <Bracket {...{ view, tournament }} />;
  return (
    <div class="tv-league">
      <Bracket {...{ view, tournament }} />
      <div class="match-list">
        {matches.map(
          (match, index) =>
            (match.room ?? match.calledAt) && <MatchBox key={index} {...{ view, tournament, match }} />,
        )}
      </div>
    </div>
  );
}

/** Between a party's duels: its bracket or its tables, and the evening's points. */
export function TvHall({
  roomSession,
  membership,
}: {
  roomSession: RoomSession;
  membership: RoomMembership;
}) {
  const t = partyTexts();
  const { party, view } = partyOnTv(roomSession);
  useSceneCover(true);
  if (!view) return null;
  const tournament = view.settings.activity === "tournament" ? view.tournament : null;
  return (
    <div class="tv-hall" data-testid="hall">
      <section>
        {tournament ? (
          <TvTournament {...{ view, tournament }} />
        ) : (
          <>
            <h1>{t.duels.noneOnTv}</h1>
            <DuelCards {...{ party, view }} />
          </>
        )}
      </section>
      <aside>
        <SmallInvitation membership={membership} />
        <h2>{t.tonight}</h2>
        <TonightsPoints view={view} most={LISTED.aside} />
      </aside>
      {tournament?.isPaused && !isTournamentOver(tournament) && <p class="pill">{t.tournament.paused}</p>}
    </div>
  );
}

/** Under a party's raid: the audience's vote, or else who is on the bench and who leads. */
export function TvRaidFooter({ roomSession, frame }: { roomSession: RoomSession; frame: RaidFrame }) {
  const t = partyTexts();
  const { party, view } = partyOnTv(roomSession);
  if (party.raidPoll.value) return <RaidVote {...{ party, frame }} isTv />;
  if (!view || (frame.stage !== "sleeping" && frame.stage !== "fighting")) return null;
  const { bench } = view.raid;
  const showsPoints = frame.stage === "sleeping" && view.members.some(({ points }) => points.tonight > 0);
  return (
    <div class="tv-strips">
      {showsPoints && (
        <div class="tv-strip">
          <b>{t.tonight}</b> <TonightsPoints view={view} most={LISTED.inStrip} />
        </div>
      )}
      {bench.length > 0 && (
        <div class="tv-strip" data-testid="bench">
          <b>{t.bench}</b>
          {bench.slice(0, LISTED.inStrip).map((id) => (
            <MemberName key={id} view={view} id={id} />
          ))}
          {bench.length > LISTED.inStrip && <b>+{bench.length - LISTED.inStrip}</b>}
        </div>
      )}
    </div>
  );
}

export function TvActivityVote({ roomSession }: { roomSession: RoomSession }) {
  const { party, view } = partyOnTv(roomSession);
  return view?.poll ? (
    <div class="tv-vote">
      <ActivityVote {...{ party, view }} />
    </div>
  ) : null;
}

/** For the TV that opened the party. */
export function NameHostButton({ roomSession }: { roomSession: RoomSession }) {
  const { nameHost } = tvTexts();
  const { party, view } = partyOnTv(roomSession);
  const [isOpen, setOpen] = useState(false);
  const members = view?.members.filter(attends) ?? [];
  if (!view || members.length < 2) return null;
  return (
    <>
      <Button icon="crown" testId="name-host" onPress={() => setOpen(true)}>
        {nameHost}
      </Button>
      {isOpen && (
        <Dialog title={nameHost} onClose={() => setOpen(false)}>
          <div class="tabs host-choices">
            {members.map(({ id }) => (
              <Button
                key={id}
                pressed={id === view.settings.owner}
                onPress={() => party.send("makeHost", { seat: id }) && setOpen(false)}
              >
                <MemberName view={view} id={id} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
