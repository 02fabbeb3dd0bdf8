import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Choice } from "../../../shared/battle/state.ts";
import type { BattleView } from "../../../shared/battle/view.ts";
import { DUEL_TIMING } from "../../../shared/duel/formats.ts";
import { useBack } from "../../platform/back-button.ts";
import { battleCue } from "../../widgets/battle/battle-canvas.tsx";
import { BattleHud } from "../../widgets/battle/battle-hud.tsx";
import type { BattleShow } from "../../widgets/battle/battle-show.ts";
import type { Question } from "../../widgets/battle/use-draft.ts";
import { texts } from "../../platform/language/index.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { AudienceSlot } from "../../widgets/audience/audience-slot.tsx";
import { invitationOf } from "../../widgets/room/invitation.ts";
import { InviteDialog } from "../../widgets/room/invite-dialog.tsx";
import { StayToWatch } from "../../widgets/room/room-buttons.tsx";
import type { RoomMembership } from "../../net/room-session.ts";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { TeamDialog } from "../../widgets/team/team-builder.tsx";
import { Button } from "../../ui/button.tsx";
import { DialogNote } from "../../ui/dialog.tsx";
import { Countdown, TimeLeft } from "./clocks.tsx";
import { EmoteBubbles, EmoteMenu } from "./emotes.tsx";
import { ForfeitDialog } from "./forfeit-dialog.tsx";
import { machineIn } from "./machine.ts";
import { Result } from "./result.tsx";
import { Absences, ringsideOf } from "./ringside.tsx";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";
import { WaitingFor } from "./waiting-for.tsx";
import { leaveRoom } from "../../net/current-room.ts";

interface Props {
  session: DuelSession;
  membership: RoomMembership;
  view: DuelView;
  battle: BattleView;
  show: BattleShow;
}

/** A refusal or a new socket puts the question again, unless the server holds an answer. */
function questionOf(
  { roomSession, sockets }: DuelSession,
  { duel, battle, pending }: DuelView,
): Question | undefined {
  const side = battle?.side;
  if (side === undefined || !duel.players[side]?.choosing || pending || roomSession.reconnecting.value)
    return undefined;
  return {
    side,
    key: `${duel.step} ${sockets.value} ${roomSession.refusals.value.count}`,
    onAnswer(all: Choice[]) {
      roomSession.send("choose", { step: duel.step, choices: all.filter((choice) => choice.type !== "flee") });
    },
  };
}

/** A player's battle, from the line-up to the result. */
export function Ring({ session, membership, view, battle, show }: Props) {
  const t = duelTexts();
  const { roomSession } = session;
  const { duel, side } = view;
  const { players, ending } = duel;
  const me = side === undefined ? null : players[side];
  const canForfeit = me !== null && !ending;
  const isOver = session.isOver.value;
  const question = questionOf(session, view);
  const isChoosing = question !== undefined && !show.isPlaying;

  const [dialog, setDialog] = useState<"menu" | "invite" | "forfeit" | "team">();
  const close = () => setDialog(undefined);
  const askToForfeit = () => setDialog("forfeit");
  useLayoutEffect(close, [duel.stage, roomSession.reconnecting.value]);
  // During the final turn there is nothing left to forfeit, and a result still to see.
  useBack(canForfeit ? askToForfeit : () => show.catchUp(), !isOver && !roomSession.reconnecting.value);
  useEffect(() => (isChoosing ? battleCue("yourTurn") : undefined), [isChoosing, duel.step]);

  const { code } = invitationOf(membership);
  const menuActions = (
    <>
      <Button icon="qr" label={texts.value.invite.title} testId="invite" onPress={() => setDialog("invite")}>
        {code && <b data-testid="room-code">{code}</b>}
      </Button>
      {canForfeit ? (
        <Button class="danger" icon="flag" testId="forfeit" onPress={askToForfeit}>
          {t.forfeit.action}
        </Button>
      ) : (
        <>
          {/* Once a rematch is asked for, it could start under the move, and be forfeited. */}
          {!me?.ready && <StayToWatch roomSession={roomSession} />}
          <Button onPress={leaveRoom}>{t.leave}</Button>
        </>
      )}
    </>
  );

  return (
    <DialogNote.Provider value={<TimeLeft session={session} isMine={isChoosing} testId="dialog-countdown" />}>
      <main class="ring" data-testid="duel-hud" data-stage={duel.stage}>
        <BattleHud
          {...{ show, side, question }}
          {...ringsideOf(session, view)}
          view={battle}
          choiceTestId="duel-choice"
          clock={<Countdown session={session} isMine={isChoosing} />}
          machine={machineIn(view, battle, roomSession)}
          idle={<WaitingFor view={view} />}
          onMenu={() => setDialog("menu")}
          tools={
            <>
              <Button icon="menu" label={texts.value.menu} testId="menu" onPress={() => setDialog("menu")} />
              <EmoteMenu roomSession={roomSession} />
            </>
          }
        >
          <div class="notices" role="status">
            {canForfeit && me.missed > 0 && (
              <p class="pill warning" data-testid="missed">
                {t.missed(DUEL_TIMING.missedChoices - me.missed)}
              </p>
            )}
            <Absences session={session} view={view} />
          </div>
          {ending && isOver && (
            <Result {...{ session, view, ending, membership }} onTeam={() => setDialog("team")} />
          )}
          <AudienceSlot roomSession={roomSession} />
          <EmoteBubbles roomSession={roomSession} view={view} />
        </BattleHud>
        {dialog === "menu" && <SettingsDialog onClose={close} action={menuActions} />}
        {dialog === "team" && <TeamDialog onClose={close} />}
        {dialog === "invite" && <InviteDialog membership={membership} onClose={close} />}
        {dialog === "forfeit" && (
          <ForfeitDialog isRated={duel.rated} onForfeit={() => roomSession.send("forfeit")} onClose={close} />
        )}
      </main>
    </DialogNote.Provider>
  );
}
