import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Choice } from "../../shared/battle/state.ts";
import type { BattleView } from "../../shared/battle/view.ts";
import { DUEL_TIMING } from "../../shared/duel/formats.ts";
import { useBack } from "../app/back.ts";
import { leaveRoom } from "../app/navigation.ts";
import { battleCue } from "../battle/battle-canvas.tsx";
import { BattleHud } from "../battle/battle-hud.tsx";
import type { BattleShow } from "../battle/battle-show.ts";
import type { Question } from "../battle/use-draft.ts";
import { texts } from "../i18n/index.ts";
import type { DuelView } from "../net/duel-feed.ts";
import { AudienceSlot } from "../room/audience-slot.tsx";
import { invitationOf } from "../room/invitation.ts";
import { InviteDialog } from "../room/invite-dialog.tsx";
import { StayToWatch } from "../room/room-buttons.tsx";
import type { Presence } from "../room/stay.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { TeamDialog } from "../team/team-builder.tsx";
import { Button } from "../ui/button.tsx";
import { DialogNote } from "../ui/dialog.tsx";
import { Countdown, TimeLeft } from "./clocks.tsx";
import { EmoteBubbles, EmoteMenu } from "./emotes.tsx";
import { ForfeitDialog } from "./forfeit-dialog.tsx";
import { machineIn } from "./machine.ts";
import { Result } from "./result.tsx";
import { Absences, ringsideOf } from "./ringside.tsx";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";
import { WaitingFor } from "./waiting-for.tsx";

interface Props {
  session: DuelSession;
  presence: Presence;
  view: DuelView;
  battle: BattleView;
  show: BattleShow;
}

/** A refusal or a new socket puts the question again, unless the server holds an answer. */
function questionOf(
  { stay, sockets }: DuelSession,
  { duel, battle, pending }: DuelView,
): Question | undefined {
  const side = battle?.side;
  if (side === undefined || !duel.players[side]?.choosing || pending || stay.reconnecting.value)
    return undefined;
  return {
    side,
    key: `${duel.step} ${sockets.value} ${stay.refusals.value}`,
    onAnswer(all: Choice[]) {
      stay.link.send("choose", { step: duel.step, choices: all.filter((choice) => choice.type !== "flee") });
    },
  };
}

/** A player's battle, from the line-up to the result. */
export function Ring({ session, presence, view, battle, show }: Props) {
  const t = duelTexts();
  const { stay } = session;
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
  useLayoutEffect(close, [duel.stage, stay.reconnecting.value]);
  // During the final turn there is nothing left to forfeit, and a result still to see.
  useBack(canForfeit ? askToForfeit : () => show.catchUp(), !isOver && !stay.reconnecting.value);
  useEffect(() => (isChoosing ? battleCue("yourTurn") : undefined), [isChoosing, duel.step]);

  const { code } = invitationOf(presence);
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
          {!me?.ready && <StayToWatch stay={stay} />}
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
          machine={machineIn(view, battle, stay.link)}
          idle={<WaitingFor view={view} />}
          onMenu={() => setDialog("menu")}
          tools={
            <>
              <Button icon="menu" label={texts.value.menu} testId="menu" onPress={() => setDialog("menu")} />
              <EmoteMenu stay={stay} />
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
            <Result {...{ session, view, ending, presence }} onTeam={() => setDialog("team")} />
          )}
          <AudienceSlot stay={stay} />
          <EmoteBubbles stay={stay} view={view} />
        </BattleHud>
        {dialog === "menu" && <SettingsDialog onClose={close} action={menuActions} />}
        {dialog === "team" && <TeamDialog onClose={close} />}
        {dialog === "invite" && <InviteDialog presence={presence} onClose={close} />}
        {dialog === "forfeit" && (
          <ForfeitDialog isRated={duel.rated} onForfeit={() => stay.link.send("forfeit")} onClose={close} />
        )}
      </main>
    </DialogNote.Provider>
  );
}
