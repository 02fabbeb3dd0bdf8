import "./hud.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { texts } from "../../../platform/language/index.ts";
import { goHome } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { toast } from "../../../ui/toast.tsx";
import { AudienceButtonSlot } from "../../../widgets/audience/audience-slot.tsx";
import { OnScreenControls } from "../../../widgets/controls/on-screen.tsx";
import { InviteDialog } from "../../../widgets/room/invite-dialog.tsx";
import { PartyButton } from "../../../widgets/room/party-button.tsx";
import { SwitchToWatchingButton } from "../../../widgets/room/room-buttons.tsx";
import { SettingsDialog } from "../../../widgets/settings/settings-dialog.tsx";
import { FrostMeter } from "../../../widgets/weather/frost-meter.tsx";
import { WeatherNotice } from "../../../widgets/weather/notice.tsx";
import { RaidWeather } from "../../../widgets/weather/raid-weather.tsx";
import { HeroButton, HeroDialog } from "../dialogs/hero-dialog.tsx";
import { BotNotice } from "../first-fight/bot-notice.tsx";
import { isNewcomer, NewcomerOffer } from "../first-fight/newcomer-offer.tsx";
import { HintLine } from "../hints/hint-line.tsx";
import { type RaidSession, type RaidView, isPractice } from "../session.ts";
import { BossBar } from "./boss-bar.tsx";
import { RaidEventFeedback } from "./feedback.tsx";
import { IdleWarning } from "./idle-warning.tsx";
import { HeroMarkers } from "./markers.tsx";
import { AwaitedCode, RaidOutcomeSlot } from "./outcome-slot.tsx";
import { PartyFrames } from "./party-frames.tsx";
import { InviteCard, RoomCodeButton } from "./room-corner.tsx";
import { SignalMenu } from "./signal-menu.tsx";
import { useWeatherMachine } from "./use-weather-machine.ts";
import { bossName } from "../../../widgets/raid/mechanic-texts.ts";
import { deferUntilAsked } from "../../../platform/deferred.ts";
import { DeferredDialog } from "../../../ui/deferred-dialog.tsx";
import { DeferredBossPicker } from "../../../widgets/bosses/deferred-picker.tsx";

const playersCode = deferUntilAsked("players", () => import("../dialogs/players-dialog.tsx"));
const practiceCode = deferUntilAsked("practice", () => import("../practice/practice-hud.tsx"));
const descentCode = deferUntilAsked("descent", () => import("../descent/run-hud.tsx"));

interface Props {
  session: RaidSession;
  view: RaidView;
  /** The socket is being replaced: nothing here can be used. */
  frozen: boolean;
}

export function RaidHud({ session, view, frozen }: Props) {
  const [dialog, setDialog] = useState<"settings" | "invite" | "players" | "boss">();
  const close = () => setDialog(undefined);
  useEffect(close, [frozen]);

  const t = texts.value;
  const { frame, room, grant } = view;
  const { roomSession } = session;
  const me = frame.heroes.find((hero) => hero.seat === grant.seat);
  const isHost = me?.seat === room.hostSeat;
  const asleep = frame.stage === "sleeping";
  const { run } = frame;
  const isGathering = asleep && !run?.depth;
  const isChoosing = run?.stage === "voting" || (!!me && !!run?.offers[me.seat]);
  const choosesBoss = isHost && asleep && !run;
  useEffect(() => setDialog((open) => (open === "boss" ? undefined : open)), [choosesBoss]);
  const hasCompany = frame.heroes.some((hero) => hero !== me && !hero.bot);
  const players = !grant.party && (isHost || hasCompany || dialog === "players") && playersCode();
  const practice = isPractice(view.plan) && practiceCode().module.value;
  const descent = run && descentCode().module.value;
  const underway = (asleep || frame.stage === "fighting") && !isChoosing;
  // A host needs the invitation, whose place the card takes.
  const offersCard = isNewcomer.value && !isHost && !isChoosing && !run?.depth;
  const standIns = room.private ? 0 : frame.heroes.filter((hero) => hero.bot).length;
  const machineProps = useWeatherMachine(frame, roomSession);
  const votesAgainstOthers = Object.keys(room.votesOut).filter((seat) => Number(seat) !== grant.seat).length;
  useEffect(() => (votesAgainstOthers > 0 ? toast(t.voteOutBegun) : undefined), [votesAgainstOthers > 0]);
  const pingMs = session.pingMs.value;

  const cornerButtons = [true, me, grant.party ?? players].filter(Boolean).length;
  // The HUD renders ten times a second, and this part seldom changes.
  const corner = useMemo(
    () => (
      <nav class="room-corner">
        <RoomCodeButton view={{ room, grant }} pingMs={pingMs} onOpen={() => setDialog("invite")} />
        <div class="stack">
          <Button icon="menu" label={t.menu} onPress={() => setDialog("settings")} />
          {me && <SignalMenu onSignal={(signal) => roomSession.send("signal", { signal })} />}
          {grant.party && <PartyButton />}
          {players && (
            <Button icon="party" label={t.host.title} testId="party" onPress={() => setDialog("players")} />
          )}
        </div>
      </nav>
    ),
    [room, grant, roomSession, pingMs, me?.seat, players, t],
  );

  return (
    <main
      class="hud"
      data-testid="raid-hud"
      data-stage={frame.stage}
      style={{ "--corner-buttons": cornerButtons }}
    >
      {me && underway && <FrostMeter percent={me.health > 0 ? me.frost : 0} />}
      {/* They stay through a drop, so that a thumb which is still down goes on steering. */}
      {me && underway && (
        <OnScreenControls seat={me.seat} heroClass={me.heroClass} charges={me.kit.dash.charges} />
      )}
      <HeroMarkers frame={frame} seat={grant.seat} signals={roomSession.signals.value} />
      <RaidEventFeedback seat={grant.seat} />
      {run ? (
        descent ? (
          <descent.RunHud {...{ session, view, run }} />
        ) : (
          <AwaitedCode failure={descentCode().failure.value} />
        )
      ) : (
        <RaidOutcomeSlot {...{ session, view }} />
      )}

      {underway && <PartyFrames frame={frame} seat={grant.seat} room={room} />}
      {underway && <BossBar frame={frame} me={me} />}
      {underway && <RaidWeather frame={frame} {...(!run && machineProps)} />}
      {underway && <WeatherNotice sky={frame.sky} />}
      {me && underway && <IdleWarning stage={frame.stage} me={me} />}
      {practice && <practice.PracticeHud {...{ session, view, frozen }} />}
      {isGathering && underway && !offersCard && !isPractice(view.plan) && (
        <InviteCard view={view} onOpen={() => setDialog("invite")} />
      )}
      {me && offersCard && <NewcomerOffer frame={frame} me={me} />}
      {asleep && standIns > 0 && (
        <BotNotice count={standIns} onDismiss={() => roomSession.send("dismissBots")} />
      )}
      <AudienceButtonSlot roomSession={roomSession} />
      {corner}

      {me && underway && (
        <footer class="hud-footer">
          <HintLine frame={frame} me={me} />
          {isGathering && <HeroButton />}
          {isHost && isGathering && descent && <descent.RunChoiceButton run={run} sender={roomSession} />}
          {choosesBoss && (
            <Button icon="swap" testId="choose-boss" class="choose-boss" onPress={() => setDialog("boss")}>
              {t.otherBosses}
            </Button>
          )}
          {isHost && isGathering && (
            <Button look="primary" onPress={() => roomSession.send("start")}>
              <span class="clipped">{t.host.start(t.midSentence(bossName(frame)))}</span>
            </Button>
          )}
        </footer>
      )}
      <p class="rotate-hint pill">
        <Icon name="rotate" /> {t.rotate}
      </p>

      {dialog === "settings" && (
        <SettingsDialog
          onClose={close}
          action={
            <>
              <SwitchToWatchingButton roomSession={roomSession} />
              <Button onPress={goHome}>{t.leave}</Button>
            </>
          }
        />
      )}
      <HeroDialog isAllowed={frame.stage !== "fighting" && !frozen} />
      {dialog === "invite" && <InviteDialog membership={view} onClose={close} />}
      {dialog === "players" && players && (
        <DeferredDialog code={players} title={t.host.title} onClose={close}>
          {({ PlayersDialog }) => <PlayersDialog {...{ view, roomSession }} onClose={close} />}
        </DeferredDialog>
      )}
      {dialog === "boss" && (
        <DeferredBossPicker
          chosen={frame.encounter.id}
          onChoose={(boss) => boss !== frame.encounter.id && roomSession.send("boss", { boss })}
          onClose={close}
        />
      )}
    </main>
  );
}
