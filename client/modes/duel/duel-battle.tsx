import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { SlotChoice } from "../../../shared/battle/state.ts";
import type { BattleView } from "../../../shared/battle/view.ts";
import { DUEL_TIMING } from "../../../shared/duel/formats.ts";
import { leaveRoom } from "../../net/current-room.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import type { RoomMembership } from "../../net/room-session.ts";
import { useBack } from "../../platform/back-button.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { DialogNoteContext } from "../../ui/dialog.tsx";
import { AudienceButtonSlot } from "../../widgets/audience/audience-slot.tsx";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { BattleHud } from "../../widgets/battle/battle-hud.tsx";
import type { LiveBattlePlayback } from "../../widgets/battle/battle-playback.ts";
import type { ChoiceRequest } from "../../widgets/battle/use-choice-draft.ts";
import { invitationOf } from "../../widgets/room/invitation.ts";
import { InviteDialog } from "../../widgets/room/invite-dialog.tsx";
import { PartyButton } from "../../widgets/room/party-button.tsx";
import { SwitchToWatchingButton } from "../../widgets/room/room-buttons.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { TeamDialog } from "../../widgets/team/team-builder.tsx";
import { SecondsLeft, TurnCountdown } from "./countdowns.tsx";
import { EmoteBubbles, EmoteMenu } from "./emotes.tsx";
import { ForfeitDialog } from "./forfeit-dialog.tsx";
import { AbsenceNotices, liveDuelHudProps } from "./live-duel-hud.tsx";
import { DuelResult } from "./result.tsx";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";
import { WaitingForPlayer } from "./waiting-for-player.tsx";
import { duelWeatherMachine } from "./weather-machine.ts";

interface Props {
  session: DuelSession;
  membership: RoomMembership;
  view: DuelView;
  battle: BattleView;
  playback: LiveBattlePlayback;
}

/** A refusal or a new socket asks for the choices again, unless the server already has them. */
function choiceRequestOf(
  { roomSession, sockets }: DuelSession,
  { duel, battle, pending }: DuelView,
): ChoiceRequest | undefined {
  const side = battle?.side;
  if (side === undefined || !duel.players[side]?.choosing || pending || roomSession.reconnecting.value)
    return undefined;
  return {
    side,
    key: `${duel.step} ${sockets.value} ${roomSession.refusals.value.count}`,
    onAnswer(all: SlotChoice[]) {
      roomSession.send("choose", {
        step: duel.step,
        choices: all.filter((choice) => choice.type !== "flee"),
      });
    },
  };
}

/** A player's battle, from the line-up to the result. */
export function DuelBattle({ session, membership, view, battle, playback }: Props) {
  const t = duelTexts();
  const { roomSession } = session;
  const { duel, side } = view;
  const { players, ending } = duel;
  const me = side === undefined ? null : players[side];
  const canForfeit = me !== null && !ending;
  const isOver = session.isOver.value;
  const request = choiceRequestOf(session, view);
  const isChoosing = request !== undefined && !playback.isPlaying;

  const [dialog, setDialog] = useState<"menu" | "invite" | "forfeit" | "team">();
  const close = () => setDialog(undefined);
  const askToForfeit = () => setDialog("forfeit");
  useLayoutEffect(close, [duel.stage, roomSession.reconnecting.value]);
  // During the final turn there is nothing left to forfeit, and a result still to see.
  useBack(canForfeit ? askToForfeit : () => playback.catchUp(), !isOver && !roomSession.reconnecting.value);
  useEffect(() => (isChoosing ? playBattleCue("yourTurn") : undefined), [isChoosing, duel.step]);

  const { code } = invitationOf(membership);
  const menuActions = (
    <>
      <Button icon="qr" label={texts.value.invite.title} testId="invite" onPress={() => setDialog("invite")}>
        {code && <b data-testid="room-code">{code}</b>}
      </Button>
      {membership.grant.party && <PartyButton />}
      {canForfeit ? (
        <Button class="danger" icon="flag" testId="forfeit" onPress={askToForfeit}>
          {t.forfeit.action}
        </Button>
      ) : (
        <>
          {/* Once a rematch is asked for, it could start under the move, and be forfeited. */}
          {!me?.ready && <SwitchToWatchingButton roomSession={roomSession} />}
          <Button onPress={leaveRoom}>{t.leave}</Button>
        </>
      )}
    </>
  );

  return (
    <DialogNoteContext.Provider
      value={<SecondsLeft session={session} isMine={isChoosing} testId="dialog-countdown" />}
    >
      <main class="ring" data-testid="duel-hud" data-stage={duel.stage}>
        <BattleHud
          {...{ playback, side, request }}
          {...liveDuelHudProps(session, view)}
          view={battle}
          choiceTestId="duel-choice"
          clock={<TurnCountdown session={session} isMine={isChoosing} />}
          machine={duelWeatherMachine(view, battle, roomSession)}
          idle={<WaitingForPlayer view={view} />}
          onMenu={() => setDialog("menu")}
          tools={
            <>
              <Button icon="menu" label={texts.value.menu} testId="menu" onPress={() => setDialog("menu")} />
              <EmoteMenu {...{ roomSession, view }} />
            </>
          }
        >
          <div class="notices" role="status">
            {canForfeit && me.missed > 0 && (
              <p class="pill warning" data-testid="missed">
                {t.missed(DUEL_TIMING.missedChoices - me.missed)}
              </p>
            )}
            <AbsenceNotices session={session} view={view} />
          </div>
          {ending && isOver && (
            <DuelResult {...{ session, view, ending, membership }} onTeam={() => setDialog("team")} />
          )}
          <AudienceButtonSlot roomSession={roomSession} />
          <EmoteBubbles roomSession={roomSession} view={view} />
        </BattleHud>
        {dialog === "menu" && <SettingsDialog onClose={close} action={menuActions} />}
        {dialog === "team" && <TeamDialog onClose={close} />}
        {dialog === "invite" && <InviteDialog membership={membership} onClose={close} />}
        {dialog === "forfeit" && (
          <ForfeitDialog isRated={duel.rated} onForfeit={() => roomSession.send("forfeit")} onClose={close} />
        )}
      </main>
    </DialogNoteContext.Provider>
  );
}
