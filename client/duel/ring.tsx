import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { SIDES } from "../../shared/battle/fighter.ts";
import type { Choice } from "../../shared/battle/state.ts";
import type { BattleView } from "../../shared/battle/view.ts";
import { DUEL_TIMING } from "../../shared/duel/formats.ts";
import type { DuellistSnapshot } from "../../shared/duel/snapshot.ts";
import { guardBackButton, leaveRoom } from "../app/navigation.ts";
import { battleCue } from "../battle/battle-canvas.tsx";
import { BattleHud } from "../battle/battle-hud.tsx";
import type { BattleShow } from "../battle/battle-show.ts";
import type { Line } from "../battle/narration.ts";
import type { Question } from "../battle/use-draft.ts";
import { duelTerms } from "../i18n/duels.ts";
import { isolated, texts } from "../i18n/index.ts";
import type { DuelView } from "../net/duel-feed.ts";
import { invitationOf } from "../room/invitation.ts";
import { InviteDialog } from "../room/invite-dialog.tsx";
import type { Presence } from "../room/stay.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { TeamDialog } from "../team/team-builder.tsx";
import { Button } from "../ui/button.tsx";
import { Absence, Countdown } from "./clocks.tsx";
import { EmoteBubbles, EmoteMenu } from "./emotes.tsx";
import { ForfeitDialog } from "./forfeit-dialog.tsx";
import { Result } from "./result.tsx";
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

/** Each comes just after the heading of the turn that it brought on. */
function notesOf({ timeouts }: DuelSession, view: DuelView): Line[] {
  const t = duelTexts();
  return timeouts.value.map(({ side, logLength }) => ({
    index: logLength + (side + 1) / 4,
    side,
    text:
      side === view.side ? t.timeRanOut : t.theirTimeRanOut(isolated(view.duel.players[side]?.name ?? "")),
  }));
}

function Standing({ player, presence }: { player: DuellistSnapshot; presence: Presence }) {
  const { ratingAfter = 0 } = presence.room.rewards[player.seat] ?? {};
  const rating = ratingAfter > 0 ? ratingAfter : player.rating;
  if (player.bot)
    return <span class="standing">{`${texts.value.bot} · ${duelTerms().botLevels[player.bot]}`}</span>;
  return rating === undefined ? null : <span class="standing">{duelTexts().rating(rating)}</span>;
}

/** A duel's battle, from the line-up to the result. */
export function Ring({ session, presence, view, battle, show }: Props) {
  const t = duelTexts();
  const { stay } = session;
  const { duel, side, log } = view;
  const { players, ending, deadline } = duel;
  const me = side === undefined ? null : players[side];
  const canForfeit = me !== null && !ending;
  const question = questionOf(session, view);
  const isChoosing = question !== undefined && !show.isPlaying;

  const [dialog, setDialog] = useState<"menu" | "invite" | "forfeit" | "team">();
  const close = () => setDialog(undefined);
  const askToForfeit = () => setDialog("forfeit");
  useLayoutEffect(close, [duel.stage, stay.reconnecting.value]);
  useLayoutEffect(() => (canForfeit ? guardBackButton(askToForfeit) : undefined), [canForfeit]);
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
        <Button onPress={leaveRoom}>{t.leave}</Button>
      )}
    </>
  );

  return (
    <main class="ring" data-testid={me ? "duel-hud" : "spectating"} data-stage={duel.stage}>
      <BattleHud
        {...{ show, log, side, question }}
        view={battle}
        owners={[players[0]?.name ?? "", players[1]?.name ?? ""]}
        notes={notesOf(session, view)}
        choiceTestId="duel-choice"
        details={players.map((player) => player && <Standing player={player} presence={presence} />)}
        clock={deadline !== undefined && <Countdown {...{ session, deadline }} isMine={isChoosing} />}
        idle={<WaitingFor view={view} spectators={presence.room.spectators} />}
        verdict={ending && { winner: ending.winner }}
        onMenu={() => setDialog("menu")}
        tools={
          <>
            <Button icon="menu" label={texts.value.menu} testId="menu" onPress={() => setDialog("menu")} />
            {me && <EmoteMenu stay={stay} />}
          </>
        }
      >
        <div class="notices" role="status">
          {canForfeit && me.missed > 0 && (
            <p class="pill warning" data-testid="missed">
              {t.missed(DUEL_TIMING.missedChoices - me.missed)}
            </p>
          )}
          {SIDES.map((of) => {
            const { name = "", awaySince: since } = players[of] ?? {};
            const isAway = since !== undefined && of !== side && !ending;
            return isAway && <Absence key={of} {...{ session, name, since }} />;
          })}
        </div>
        {ending && !show.isPlaying && (
          <Result {...{ view, ending, presence }} link={stay.link} onTeam={() => setDialog("team")} />
        )}
        <EmoteBubbles stay={stay} view={view} />
      </BattleHud>
      {dialog === "menu" && <SettingsDialog onClose={close} action={menuActions} />}
      {dialog === "team" && <TeamDialog onClose={close} />}
      {dialog === "invite" && <InviteDialog presence={presence} onClose={close} />}
      {dialog === "forfeit" && (
        <ForfeitDialog isRated={duel.rated} onForfeit={() => stay.link.send("forfeit")} onClose={close} />
      )}
    </main>
  );
}
