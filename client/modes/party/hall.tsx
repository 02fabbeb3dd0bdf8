import "./hall.css";
import { useContext, useEffect, useState } from "preact/hooks";
import { HALL } from "../../../shared/party/state.ts";
import { podiumOf } from "../../../shared/party/tournament/ranking.ts";
import type { Tournament } from "../../../shared/party/tournament/state.ts";
import { watchPath } from "../../../shared/protocol/pages.ts";
import { PartySession } from "../../net/party-session.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { changeRoleOrExplain } from "../../widgets/room/announcements.ts";
import {
  ConnectingOverlay,
  LeaveRoomContext,
  ReconnectingOverlay,
} from "../../widgets/room/connection-overlays.tsx";
import { invitationOf } from "../../widgets/room/invitation.ts";
import { InviteDialog } from "../../widgets/room/invite-dialog.tsx";
import { PartyButton } from "../../widgets/room/party-button.tsx";
import { ResultCardButton } from "../../widgets/room/result-card.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { TeamDialog } from "../../widgets/team/team-builder.tsx";
import { ActivityPicker } from "./dialog/activity-picker.tsx";
import { DuelCards } from "./duel-cards.tsx";
import type { PartyProps } from "./members.tsx";
import { TonightsPoints } from "./standings.tsx";
import { partyTexts } from "./texts.ts";
import { Bracket, MatchBox } from "./tournament/bracket.tsx";
import { MatchDialog } from "./tournament/match-dialog.tsx";
import { OwnStatus } from "./tournament/own-status.tsx";
import { Podium } from "./tournament/podium.tsx";

const Points = ({ party, view }: PartyProps) => (
  <>
    <h3>{partyTexts().tonight}</h3>
    <TonightsPoints view={view} me={party.me.value?.id} />
  </>
);

function Tables({ party, view }: PartyProps) {
  const t = partyTexts().duels;
  return (
    <>
      <div class="hall-main">
        {view.duels.length > 0 ? (
          <DuelCards {...{ party, view }} />
        ) : (
          <div class="notice">
            <h2>{t.none}</h2>
            {party.me.value && <p class="quiet">{t.noneHelp}</p>}
          </div>
        )}
      </div>
      <div class="hall-side">
        {party.me.value && (
          <Button look="gold" icon="daggers" testId="open-table" onPress={() => party.send("table", {})}>
            {t.open}
          </Button>
        )}
        <Points {...{ party, view }} />
      </div>
    </>
  );
}

function TournamentHall({ party, view, tournament }: PartyProps & { tournament: Tournament }) {
  const { tournament: t, duels } = partyTexts();
  const [opened, open] = useState<number>();
  const [showsBracket, showBracket] = useState(false);
  const [me, isHost] = [party.me.value, party.isHost.value];
  const { matches, format, isPaused } = tournament;
  const podium = podiumOf(tournament);
  const isOver = podium.length > 0;
  const shown = { view, tournament, me: me?.id, onOpen: open };
  const results =
    format === "league" ? matches.filter(({ result, calledAt }) => result ?? calledAt).reverse() : [];
  const watchKey = party.roomSession.membership.value?.grant.watchKey ?? "";
  return (
    <>
      <div class="hall-main">
        {isOver && !showsBracket ? <Podium view={view} steps={podium} /> : <Bracket {...shown} />}
        {results.length > 0 && (!isOver || showsBracket) && (
          <>
            <h3>{t.results}</h3>
            <div class="match-list">
              {results.map((match) => (
                <MatchBox key={matches.indexOf(match)} {...shown} match={match} />
              ))}
            </div>
          </>
        )}
      </div>
      <div class="hall-side">
        {isOver ? (
          <>
            {isHost && <ActivityPicker {...{ party, view }} />}
            <div class="row centred">
              <Button testId="podium-or-bracket" onPress={() => showBracket(!showsBracket)}>
                {showsBracket ? t.podium : t.bracket}
              </Button>
              <ResultCardButton pagePath={watchPath(watchKey)} />
            </div>
          </>
        ) : (
          <>
            {me && <OwnStatus {...{ party, view, tournament, me }} />}
            {isPaused && <p class="pill">{t.paused}</p>}
            <DuelCards {...{ party, view }} />
            {isHost && (
              <>
                <Button
                  look={isPaused ? "gold" : "plain"}
                  icon={isPaused ? "play" : "pause"}
                  testId="pause"
                  onPress={() => party.send("pauseTournament", { paused: !isPaused })}
                >
                  {isPaused ? t.resume : t.pause}
                </Button>
                <Toggle
                  label={duels.hallOnTv}
                  value={view.featured.picked === HALL}
                  onChange={(is) => party.send("feature", is ? { duel: HALL } : {})}
                />
              </>
            )}
          </>
        )}
        <Points {...{ party, view }} />
      </div>
      {opened !== undefined && (
        <MatchDialog {...{ party, view, tournament }} index={opened} onClose={() => open(undefined)} />
      )}
    </>
  );
}

/** For those who are in none of their party's matches. */
export default function Hall({ roomSession }: { roomSession: RoomSession }) {
  const t = partyTexts();
  const party = PartySession.of(roomSession);
  const [view, membership] = [party.view.value, roomSession.membership.value];
  const [dialog, setDialog] = useState<"invite" | "team" | "settings">();
  const close = () => setDialog(undefined);
  const leave = useContext(LeaveRoomContext);
  useEffect(close, [roomSession.reconnecting.value]);
  if (!view || !membership) return <ConnectingOverlay />;

  const { activity } = view.settings;
  const tournament = activity === "tournament" ? view.tournament : null;
  const { code } = invitationOf(membership);
  const isMember = party.me.value !== undefined;
  const actions = (
    <div class="row">
      {!isMember && membership.grant.code && (
        <Button look="gold" testId="take-seat" onPress={() => void changeRoleOrExplain(roomSession, "join")}>
          {t.join}
        </Button>
      )}
      {isMember && tournament?.teams !== "random" && (
        <Button icon="quill" label={t.myTeam} testId="edit-team" onPress={() => setDialog("team")} />
      )}
      <Button icon="qr" label={texts.value.invite.title} testId="invite" onPress={() => setDialog("invite")}>
        {code && <b data-testid="room-code">{code}</b>}
      </Button>
      <PartyButton />
      <Button icon="menu" label={texts.value.menu} onPress={() => setDialog("settings")} />
    </div>
  );
  return (
    <>
      <Page
        title={t.activities[activity]}
        onBack={leave}
        coversScene
        class="hall"
        testId="hall"
        action={actions}
      >
        {tournament ? <TournamentHall {...{ party, view, tournament }} /> : <Tables {...{ party, view }} />}
      </Page>
      {dialog === "invite" && <InviteDialog membership={membership} onClose={close} />}
      {dialog === "team" && <TeamDialog onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      <ReconnectingOverlay roomSession={roomSession} leaveLabel={t.leave} />
    </>
  );
}
