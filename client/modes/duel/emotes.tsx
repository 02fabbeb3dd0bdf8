import "../../widgets/room/signal-menu.css";
import { useState } from "preact/hooks";
import { EMOTES, type PlayerSignal } from "../../../shared/protocol/signals.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { useBack } from "../../platform/back-button.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useHudContext } from "../../widgets/battle/hud-context.ts";
import { MuteButton } from "../../widgets/room/mute-button.tsx";
import { duelTexts } from "./texts.ts";

export function EmoteMenu({
  roomSession,
  view: { duel, side },
}: {
  roomSession: RoomSession;
  view: DuelView;
}) {
  const opponent = duel.players[side === 0 ? 1 : 0];
  const [isOpen, setIsOpen] = useState(false);
  useBack(() => setIsOpen(false), isOpen);
  function send(signal: PlayerSignal): void {
    setIsOpen(false);
    roomSession.send("signal", { signal });
  }
  return (
    <div class="signal-menu">
      <Button
        icon={isOpen ? "close" : "speech"}
        label={duelTexts().emotes}
        onPress={() => setIsOpen(!isOpen)}
      />
      {isOpen && (
        <div class="panel">
          {EMOTES.map((emote) => (
            <Button key={emote} icon={emote} onPress={() => send(emote)}>
              {texts.value.signals[emote]}
            </Button>
          ))}
          {opponent && !opponent.bot && (
            <MuteButton roomSession={roomSession} seat={opponent.seat} name={opponent.name} hasText />
          )}
        </div>
      )}
    </div>
  );
}

/** Each under its sender's team status. */
export function EmoteBubbles({ roomSession, view }: { roomSession: RoomSession; view: DuelView }) {
  const { sideClass } = useHudContext();
  return (
    <div role="status">
      {roomSession.signals.value.map(({ seat, signal, at }) => {
        const side = view.duel.players[0]?.seat === seat ? 0 : 1;
        return (
          <p key={at} class={`pill row emote ${sideClass(side)}`} data-testid="emote">
            <span class="spoken">{view.duel.players[side]?.name}</span>
            <Icon name={signal} /> {texts.value.signals[signal]}
          </p>
        );
      })}
    </div>
  );
}
